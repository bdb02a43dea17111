// Changes to a level in play. Nearly all cost the same on any size of map, and each shows in the next frame.
// A change that is refused leaves the level as it was.

import { checked } from './checked.ts';
import { cached } from './cached.ts';
import { changesOf } from './changes.ts';
import * as L from './level.ts';
import {
  canHold,
  completeEntry,
  FINISH_KEYS,
  MEMBER_KEYS,
  namesItself,
  NESTING_RULE,
  type TextureEntry,
} from './texture-entries.ts';
import { bitmapOf, membersOf, picturesOf, textureSetOf, texturesOfCell } from './textures.ts';
import { typesInUse } from './types-in-use.ts';

function checkWord<Word extends string>(name: string, word: Word, words: readonly Word[]): Word {
  if (!words.includes(word))
    throw new RangeError(`The ${name} must be one of ${words.join(', ')}, not ${word}`);
  return word;
}

function checkedDoor({ kind = 'slide', texture = 'door', open = 0, ...rest }: L.Door): L.Door {
  return {
    kind: checkWord("door's kind", kind, L.DOOR_KINDS),
    texture,
    open: checked("door's opening", open, 0, 1),
    ...rest,
  };
}

/** A caller without types may have left the name out. */
export function checkTexture(level: L.Level, name: L.TextureName = ''): void {
  for (const picture of picturesOf(level, name)) bitmapOf(level, picture);
}

/** The index of the cell that holds a point. */
function cellIndex({ width, height }: L.Level, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < width && y < height))
    throw new RangeError(`(${x}, ${y}) is outside the ${width}x${height} map`);
  return Math.floor(y) * width + Math.floor(x);
}

const checkedHeight = (name: string, value: number): number =>
  L.snapHeight(checked(name, value, -L.MAX_HEIGHT, L.MAX_HEIGHT));

function checkPush(push: number): void {
  if (!Number.isInteger(checked('push', push, 1, L.MAX_MAP_SIDE)))
    throw new RangeError(`The push must be a whole number, not ${push}`);
}

function checkedLift(lift: readonly number[]): L.OpenCell['lift'] {
  if (lift.length !== 2) throw new RangeError('The lift must be the two heights at which it stops');
  const stops = lift.map((stop) => checkedHeight("lift's stops", stop));
  return [Math.min(...stops), Math.max(...stops)];
}

function checkedType(level: L.Level, type: L.CellType): L.CellType {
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

/** The same text for equal cell types, doors, segments or decals. */
export const keyOf = (type: object): string =>
  JSON.stringify(
    Object.entries(type)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

const FIRST_SWEEP = 4096;

const registryOf = /* @__PURE__ */ cached((level: L.Level) => ({
  indices: new Map(level.cellTypes.map((type, index) => [keyOf(type), index])),
  free: [] as number[],
  /** The number of types at which to look for those out of use. */
  sweepAt: FIRST_SWEEP,
}));

/** Finds or adds a type. A moving floor makes one per height, so those out of use are recycled as the list fills. */
function indexOfType(level: L.Level, type: L.CellType): number {
  const registry = registryOf(level);
  const { indices, free } = registry;
  const types = level.cellTypes as L.CellType[];
  const key = keyOf(type);
  if (indices.has(key)) return indices.get(key) as number;
  if (types.length >= registry.sweepAt && free.length === 0) {
    const used = typesInUse(level);
    for (const [unused, index] of indices) if (!used[index] && indices.delete(unused)) free.push(index);
    if (free.length === 0 && types.length === L.MAX_CELL_TYPES)
      throw new RangeError(`A level can have at most ${L.MAX_CELL_TYPES} different cells at one time`);
    registry.sweepAt = Math.min(Math.max(FIRST_SWEEP, 2 * indices.size), L.MAX_CELL_TYPES);
  }
  const index = free.pop() ?? types.length;
  types[index] = type;
  indices.set(key, index);
  return index;
}

const doorKeyOf = (type: L.CellType): string | undefined =>
  type.kind === 'open' && type.door ? keyOf(type.door) : undefined;

/** A door that stays the same stays as far open as it is. Any other starts at its own `open`. */
export function setCell(level: L.Level, x: number, y: number, type: L.CellType): void {
  const index = cellIndex(level, x, y);
  const door = doorKeyOf(level.cellTypes[level.cells[index]]);
  level.cells[index] = indexOfType(level, checkedType(level, type));
  if (doorKeyOf(level.cellTypes[level.cells[index]]) !== door)
    (level.openings as Map<number, number>).delete(index);
  changesOf(level).record({ kind: 'cell', x: Math.floor(x), y: Math.floor(y) });
}

/** Moves the floor or the ceiling of an open cell, or with `floor` the top of a wall. */
export function setHeights(
  level: L.Level,
  x: number,
  y: number,
  { floor, ceiling }: { floor?: number; ceiling?: number },
): void {
  const type = level.cellTypes[level.cells[cellIndex(level, x, y)]];
  if (type.kind === 'wall') setCell(level, x, y, { ...type, height: floor ?? type.height });
  else
    setCell(level, x, y, {
      ...type,
      floorHeight: floor ?? type.floorHeight,
      ceilingHeight: ceiling ?? type.ceilingHeight,
    });
}

/** How far open the door at a point is, from 0 to 1, or `undefined` where there is none. */
export function doorAt(level: L.Level, x: number, y: number): number | undefined {
  const type = L.cellTypeAt(level, x, y);
  return type?.kind === 'open' && type.door
    ? (level.openings.get(cellIndex(level, x, y)) ?? type.door.open)
    : undefined;
}

export function setDoor(level: L.Level, x: number, y: number, open: number): void {
  const before = doorAt(level, x, y);
  if (before === undefined) throw new RangeError(`There is no door at (${x}, ${y})`);
  if (checked("door's opening", open, 0, 1) === before) return;
  (level.openings as Map<number, number>).set(cellIndex(level, x, y), open);
  changesOf(level).record({ kind: 'door', x: Math.floor(x), y: Math.floor(y) });
}

/** For each name, the sets that hold it or once did. */
type Holders = Map<L.TextureName, Set<L.TextureName>>;

function noteHolder(holders: Holders, name: L.TextureName, set: L.TextureSet): void {
  for (const member of membersOf(set))
    holders.set(member, (holders.get(member) ?? new Set<L.TextureName>()).add(name));
}

const holdersOf = /* @__PURE__ */ cached((textures: L.Level['textures']): Holders => {
  const holders: Holders = new Map();
  for (const [name, set] of textures) noteHolder(holders, name, set);
  return holders;
});

/** The rule of nesting is that of a level file, so that the level can be written to one. */
function checkSet(level: L.Level, name: L.TextureName): void {
  const set = level.textures.get(name);
  if (!set) return;
  checkTexture(level, name);
  for (const member of membersOf(set)) {
    if (!canHold(name, set, member, textureSetOf(level, member)))
      throw new RangeError(`"${name}" cannot hold the set "${member}": ${NESTING_RULE}`);
  }
}

/** Checks only the set and those that hold it, so that the cost does not grow with the number of sets. */
function putSet(level: L.Level, name: L.TextureName, set: L.TextureSet): void {
  const textures = level.textures as Map<L.TextureName, L.TextureSet>;
  const holders = holdersOf(textures);
  const before = textures.get(name);
  textures.set(name, set);
  try {
    for (const each of [name, ...(holders.get(name) ?? [])]) checkSet(level, each);
  } catch (error) {
    if (before) textures.set(name, before);
    else textures.delete(name);
    throw error;
  }
  noteHolder(holders, name, set);
}

/** A picture, or an entry as in a level file's `textures`. */
export type TextureSource = L.Bitmap | TextureEntry;

export function checkTextureSource(name: L.TextureName, texture: TextureSource): void {
  if (['data', ...MEMBER_KEYS, ...FINISH_KEYS].some((key) => key in Object(texture))) return;
  const hint =
    texture instanceof Promise ? 'it is a promise, so await it' : 'for a file, use await loadImage(url)';
  throw new TypeError(
    `The texture "${name}" must be a picture, { image }, { frames } or { directions }; ${hint}`,
  );
}

/** Adds or replaces a picture or a set of them. Whatever shows that name follows. */
export function setTexture(level: L.Level, name: L.TextureName, texture: TextureSource): void {
  checkTextureSource(name, texture);
  if ('data' in texture) {
    const { width, height, data } = texture;
    const area =
      checked("image's width", width, 1, L.MAX_IMAGE_SIDE) *
      checked("image's height", height, 1, L.MAX_IMAGE_SIDE);
    if (data.length !== area * 4)
      throw new RangeError(`Expected ${area * 4} bytes of RGBA, found ${data.length}`);
    (level.images as Map<L.TextureName, L.Bitmap>).set(name, { width, height, data: new Uint8Array(data) });
    if (!namesItself(name, level.textures.get(name)))
      (level.textures as Map<L.TextureName, L.TextureSet>).delete(name);
  } else {
    const set = completeEntry(name, texture, textureSetOf(level, name));
    for (const key of ['reflect', 'ripple'] as const) checked(`texture's ${key}`, set[key] ?? 0, 0, 1);
    if (membersOf(set).length === 0) throw new RangeError(`The texture "${name}" needs at least one picture`);
    if ('frames' in set) checked('fps', set.fps, 0, 1000);
    putSet(level, name, set);
  }
  changesOf(level).record({ kind: 'texture', name });
}

function add<Thing extends L.Segment | L.Decal>(
  level: L.Level,
  things: ReadonlySet<Thing>,
  thing: Thing,
  numbers: number[],
): Thing {
  for (const value of numbers) checked('coordinates', value, -L.MAX_COORDINATE, L.MAX_COORDINATE);
  if (things.size >= L.MAX_THINGS)
    throw new RangeError(`A level can have at most ${L.MAX_THINGS} segments, and as many decals`);
  (things as Set<Thing>).add(thing);
  changesOf(level).record({ kind: 'added', thing });
  return thing;
}

function remove<Thing extends L.Segment | L.Decal>(
  level: L.Level,
  things: ReadonlySet<Thing>,
  thing: Thing,
): void {
  if ((things as Set<Thing>).delete(thing)) changesOf(level).record({ kind: 'removed', thing });
}

/** Returns the level's own copy, by which to remove it. To move a segment, remove it and add another. */
export function addSegment(level: L.Level, segment: L.Segment): L.Segment {
  const { from, to, bottom = 0, top = 0 } = segment;
  checkTexture(level, segment.wall);
  if (segment.lid !== undefined) checkTexture(level, segment.lid);
  if (segment.lid !== undefined && !L.takesLid(segment))
    throw new RangeError(`A segment with a lid ${L.LID_RULE}`);
  for (const height of [bottom, top]) checked("segment's heights", height, -L.MAX_HEIGHT, L.MAX_HEIGHT);
  return add(level, level.segments, { ...segment, from: [from[0], from[1]], to: [to[0], to[1]] }, [
    from[0],
    from[1],
    to[0],
    to[1],
  ]);
}

export function removeSegment(level: L.Level, segment: L.Segment): void {
  remove(level, level.segments, segment);
}

/** Returns the level's own copy, by which to remove it. */
export function addDecal(level: L.Level, decal: L.Decal): L.Decal {
  checkTexture(level, decal.texture);
  checkWord("decal's face", decal.face, L.SIDES);
  checked("decal's size", decal.size, L.MIN_SIZE, L.MAX_HEIGHT);
  checked("decal's z", decal.z, -L.MAX_HEIGHT, L.MAX_HEIGHT);
  return add(level, level.decals, { ...decal }, [decal.x, decal.y]);
}

export function removeDecal(level: L.Level, decal: L.Decal): void {
  remove(level, level.decals, decal);
}

/** A copy that can change without the original. The pictures themselves are shared. */
export function copyLevel(level: L.Level): L.Level {
  return {
    ...level,
    cells: level.cells.slice(),
    cellTypes: [...level.cellTypes],
    images: new Map(level.images),
    textures: new Map(level.textures),
    openings: new Map(level.openings),
    segments: new Set(level.segments),
    decals: new Set(level.decals),
    sprites: level.sprites.map((sprite) => ({ ...sprite })),
    lights: level.lights.map((light) => ({ ...light })),
    ...(level.sun && { sun: { ...level.sun } }),
  };
}
