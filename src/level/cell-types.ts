// A level's palette of cell types. Each cell is an index into it, so equal cells share one entry.

import { cached } from './cached.ts';
import { checked, checkWord } from './checked.ts';
import {
  DOOR_KINDS,
  MAX_CELL_TYPES,
  MAX_HEIGHT,
  MAX_MAP_SIDE,
  snapHeight,
  type CellType,
  type Door,
  type Level,
  type OpenCell,
} from './level.ts';
import { checkTexture, texturesOfCell } from './textures.ts';

function checkedDoor({ kind = 'slide', texture = 'door', open = 0, ...rest }: Door): Door {
  return {
    kind: checkWord("door's kind", kind, DOOR_KINDS),
    texture,
    open: checked("door's opening", open, 0, 1),
    ...rest,
  };
}

const checkedHeight = (name: string, value: number): number =>
  snapHeight(checked(name, value, -MAX_HEIGHT, MAX_HEIGHT));

function checkPush(push: number): void {
  if (!Number.isInteger(checked('push', push, 1, MAX_MAP_SIDE)))
    throw new RangeError(`The push must be a whole number, not ${push}`);
}

function checkedLift(lift: readonly number[]): OpenCell['lift'] {
  if (lift.length !== 2) throw new RangeError('The lift must be the two heights at which it stops');
  const stops = lift.map((stop) => checkedHeight("lift's stops", stop));
  return [Math.min(...stops), Math.max(...stops)];
}

/** A validated copy of a cell type, with its defaults filled in and its heights snapped. */
export function checkedType(level: Level, type: CellType): CellType {
  checkWord("cell's kind", type.kind, ['open', 'wall']);
  for (const name of texturesOfCell(type)) checkTexture(level, name);
  if (type.kind === 'wall') {
    if (type.push !== undefined) checkPush(type.push);
    return type.height === undefined
      ? { ...type }
      : { ...type, height: checkedHeight('height', type.height) };
  }
  return {
    ...type,
    ...(type.door && { door: checkedDoor(type.door) }),
    ...(type.lift && { lift: checkedLift(type.lift) }),
    floorHeight: checkedHeight('floorHeight', type.floorHeight),
    ceilingHeight: checkedHeight('ceilingHeight', type.ceilingHeight),
  };
}

/** A key for comparing cell types, doors, segments or decals by value. */
export const keyOf = (type: object): string =>
  JSON.stringify(
    Object.entries(type)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** For each of a level's cell types, 1 if some cell has it. An unused type may name an image that is gone. */
export function typesInUse({ cells, cellTypes }: Level): Uint8Array {
  const used = new Uint8Array(cellTypes.length);
  for (let i = 0; i < cells.length; i++) used[cells[i]] = 1;
  return used;
}

/** Unused types are first collected when a level has this many. */
const FIRST_SWEEP = 4096;

const registryOf = /* @__PURE__ */ cached((level: Level) => ({
  indices: new Map(level.cellTypes.map((type, index) => [keyOf(type), index])),
  free: [] as number[],
  /** The number of types at which unused ones are next collected. */
  sweepAt: FIRST_SWEEP,
}));

/** Finds or adds a type. A moving floor makes one for each height, so the slots of unused types are reused. */
export function indexOfType(level: Level, type: CellType): number {
  const registry = registryOf(level);
  const { indices, free } = registry;
  const types = level.cellTypes as CellType[];
  const key = keyOf(type);
  if (indices.has(key)) return indices.get(key) as number;
  if (types.length >= registry.sweepAt && free.length === 0) {
    const used = typesInUse(level);
    for (const [unused, index] of indices) if (!used[index] && indices.delete(unused)) free.push(index);
    if (free.length === 0 && types.length === MAX_CELL_TYPES)
      throw new RangeError(`A level can have at most ${MAX_CELL_TYPES} different cells at one time`);
    registry.sweepAt = Math.min(Math.max(FIRST_SWEEP, 2 * indices.size), MAX_CELL_TYPES);
  }
  const index = free.pop() ?? types.length;
  types[index] = type;
  indices.set(key, index);
  return index;
}
