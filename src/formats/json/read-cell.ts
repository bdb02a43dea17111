// One entry of a level's legend.

import {
  SKY,
  snapHeight,
  type CellType,
  type Door,
  type TextureName,
  type WallCell,
} from '../../level/level.ts';
import { DEFAULT_OPEN_CELL, plainWall } from '../default-cells.ts';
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

/** What reading one level collects, and how it speaks of a value. */
export interface Reading {
  fault(path: JsonPath, cause: string): LevelError;
  warn(path: JsonPath, cause: string): void;
  /** Notes that the level uses a texture. */
  use(path: JsonPath, name: TextureName | undefined): void;
}

export function readCell(cell: CellJson, path: JsonPath, reading: Reading): CellType {
  const { wall } = cell;
  const idle = (wall ? OPEN_KEYS : WALL_KEYS).find((key) => cell[key] !== undefined);
  if (idle) reading.warn([...path, idle], `has no effect on a cell ${wall ? 'with' : 'without'} "wall"`);
  if (wall) return readWall(cell, wall, path, reading);

  const { floor = DEFAULT_OPEN_CELL.floor, side, pane } = cell;
  const ceiling = cell.ceiling?.toLowerCase() === SKY ? SKY : (cell.ceiling ?? DEFAULT_OPEN_CELL.ceiling);
  const stops = cell.lift?.map(snapHeight);
  const floorHeight = snapHeight(cell.floorHeight ?? stops?.[0] ?? DEFAULT_OPEN_CELL.floorHeight);
  const ceilingHeight = snapHeight(cell.ceilingHeight ?? DEFAULT_OPEN_CELL.ceilingHeight);
  const door = cell.door && readDoor(cell.door, [...path, 'door'], reading);
  for (const [key, name] of Object.entries({ floor, ceiling, side, pane })) reading.use([...path, key], name);
  if (ceiling !== SKY && floorHeight > ceilingHeight)
    reading.warn(path, `the floor (${floorHeight}) is above the ceiling (${ceilingHeight})`);
  else if ((door || pane) && floorHeight >= ceilingHeight)
    reading.warn(
      [...path, door ? 'door' : 'pane'],
      `has no height; set "ceilingHeight" (${ceilingHeight}) above the floor (${floorHeight})`,
    );
  if (door && pane) reading.warn([...path, 'pane'], 'has no effect on a cell with "door"');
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
  reading: Reading,
): WallCell {
  const isPlain = typeof wall === 'string';
  if (isPlain) reading.use([...path, 'wall'], wall);
  else for (const [face, name] of Object.entries(wall)) reading.use([...path, 'wall', face], name);
  reading.use([...path, 'top'], top);
  return {
    ...(isPlain ? plainWall(wall) : { ...plainWall(wall.north), ...wall }),
    ...(top !== undefined && { top }),
    ...(height !== undefined && { height: snapHeight(height) }),
    ...(push !== undefined && { push }),
  };
}

function readDoor(
  { kind = 'slide', texture = 'door', open = 0, frame, key }: NonNullable<CellJson['door']>,
  path: JsonPath,
  reading: Reading,
): Door {
  reading.use([...path, 'texture'], texture);
  reading.use([...path, 'frame'], frame);
  return { kind, texture, open, ...(frame && { frame }), ...(key !== undefined && { key }) };
}
