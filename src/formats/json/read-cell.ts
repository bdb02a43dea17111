// One entry of a level's legend.

import {
  SKY,
  snapHeight,
  type CellType,
  type Door,
  type TextureName,
  type WallCell,
} from '../../level/level.ts';
import { DEFAULT_DOOR, DEFAULT_OPEN_CELL, plainWall } from '../default-cells.ts';
import type { LevelError } from '../level-error.ts';
import type { CellJson } from '../level-schema.ts';
import type { JsonPath } from './validate.ts';

const WALL_KEYS = ['top', 'height', 'push'] as const;
const OPEN_KEYS = [
  'floor',
  'ceiling',
  'side',
  'floorHeight',
  'ceilingHeight',
  'door',
  'pane',
  'lift',
] as const;

/** Collects what is found while a level file is read. `path` leads to the value that a message is about. */
export interface Reporter {
  /** Makes an error to throw, for a fault after which reading cannot go on. */
  fault(path: JsonPath, cause: string): LevelError;
  /** Records a fault and goes on, so that all of them can be listed. */
  error(path: JsonPath, cause: string): void;
  warn(path: JsonPath, cause: string): void;
  /** Records that the level uses a texture. */
  use(path: JsonPath, name: TextureName | undefined): void;
}

export function readCell(cell: CellJson, path: JsonPath, reporter: Reporter): CellType {
  const { wall } = cell;
  const ignored = (wall ? OPEN_KEYS : WALL_KEYS).find((key) => cell[key] !== undefined);
  if (ignored)
    reporter.warn([...path, ignored], `has no effect on a cell ${wall ? 'with' : 'without'} "wall"`);
  if (wall) return readWall(cell, wall, path, reporter);

  const { floor = DEFAULT_OPEN_CELL.floor, side, pane } = cell;
  const ceiling = cell.ceiling?.toLowerCase() === SKY ? SKY : (cell.ceiling ?? DEFAULT_OPEN_CELL.ceiling);
  const stops = cell.lift?.map(snapHeight);
  const floorHeight = snapHeight(cell.floorHeight ?? stops?.[0] ?? DEFAULT_OPEN_CELL.floorHeight);
  const ceilingHeight = snapHeight(cell.ceilingHeight ?? DEFAULT_OPEN_CELL.ceilingHeight);
  const door = cell.door && readDoor(cell.door, [...path, 'door'], reporter);
  for (const [key, name] of Object.entries({ floor, ceiling, side, pane }))
    reporter.use([...path, key], name);
  if (ceiling !== SKY && floorHeight > ceilingHeight)
    reporter.warn(path, `the floor (${floorHeight}) is above the ceiling (${ceilingHeight})`);
  else if ((door || pane) && floorHeight >= ceilingHeight)
    reporter.warn(
      [...path, door ? 'door' : 'pane'],
      `has no height; set "ceilingHeight" (${ceilingHeight}) above the floor (${floorHeight})`,
    );
  if (door && pane) reporter.warn([...path, 'pane'], 'has no effect on a cell with "door"');
  return {
    kind: 'open',
    floor,
    ceiling,
    ...(side && { side }),
    floorHeight,
    ceilingHeight,
    ...(door && { door }),
    ...(pane && { pane }),
    ...(stops && { lift: [Math.min(...stops), Math.max(...stops)] as const }),
  };
}

function readWall(
  { top, height, push }: CellJson,
  wall: NonNullable<CellJson['wall']>,
  path: JsonPath,
  reporter: Reporter,
): WallCell {
  const isPlain = typeof wall === 'string';
  if (isPlain) reporter.use([...path, 'wall'], wall);
  else for (const [face, name] of Object.entries(wall)) reporter.use([...path, 'wall', face], name);
  reporter.use([...path, 'top'], top);
  return {
    ...(isPlain ? plainWall(wall) : { ...plainWall(wall.north), ...wall }),
    ...(top !== undefined && { top }),
    ...(height !== undefined && { height: snapHeight(height) }),
    ...(push !== undefined && { push }),
  };
}

function readDoor(
  {
    kind = DEFAULT_DOOR.kind,
    texture = DEFAULT_DOOR.texture,
    open = DEFAULT_DOOR.open,
    frame,
    key,
  }: NonNullable<CellJson['door']>,
  path: JsonPath,
  reporter: Reporter,
): Door {
  reporter.use([...path, 'texture'], texture);
  reporter.use([...path, 'frame'], frame);
  return { kind, texture, open, ...(frame && { frame }), ...(key !== undefined && { key }) };
}
