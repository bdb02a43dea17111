// A secret wall slides as a box of four segments, and becomes a cell again where it stops.

import { addSegment, removeSegment, setCell } from '../../level/edit.ts';
import {
  cellTypeAt,
  type CellType,
  type Level,
  type OpenCell,
  type Segment,
  type WallCell,
} from '../../level/level.ts';
import { floorAt } from '../../level/solids.ts';
import { thinWallsIn } from '../../level/thin-wall-grid.ts';
import { overlapsBox, type Body } from './body.ts';

export interface Push {
  readonly wall: WallCell;
  /** The north-west corner of the box. */
  x: number;
  y: number;
  readonly east: number;
  readonly south: number;
  /** How far it may still go, in cells. */
  left: number;
  faces: Segment[];
}

/** A power of two, so that the box lands exactly on each cell. */
const CELLS_PER_TICK = 1 / 128;

/** Starts the secret wall at a cell moving along an axis, unless something stands behind it. */
export function startPush(level: Level, x: number, y: number, east: number, south: number): Push | undefined {
  const wall = cellTypeAt(level, x, y);
  const behind = cellTypeAt(level, x + east, y + south);
  if (wall?.kind !== 'wall' || !wall.push || !behind) return undefined;
  const push = { wall, x, y, east, south, left: wall.push, faces: [] };
  if (!canEnter(level, push, floorAt(level, x - east, y - south))) return undefined;
  setCell(level, x, y, behind);
  placeFaces(level, push);
  return push;
}

/** One tick. Returns whether the wall has further to go. It waits for anyone in its way. */
export function stepPush(level: Level, push: Push, bodies: readonly Body[]): boolean {
  const stops =
    Number.isInteger(push.left) &&
    (push.left === 0 || !canEnter(level, push, floorAt(level, push.x, push.y)));
  const x = push.x + (stops ? 0 : push.east * CELLS_PER_TICK);
  const y = push.y + (stops ? 0 : push.south * CELLS_PER_TICK);
  if (bodies.some((body) => overlapsBox(body, x, y, x + 1, y + 1))) return true;
  for (const face of push.faces) removeSegment(level, face);
  if (stops) {
    setCell(level, x, y, { ...push.wall, push: undefined });
    return false;
  }
  push.x = x;
  push.y = y;
  push.left -= CELLS_PER_TICK;
  placeFaces(level, push);
  return true;
}

export function placeFaces(level: Level, push: Push): void {
  const { wall, x, y } = push;
  const top = wall.height;
  const lid = top !== undefined && { lid: wall.top };
  // Each runs from left to right as seen from outside, so that its texture lies as it did on the cell.
  push.faces = [
    addSegment(level, { from: [x + 1, y], to: [x, y], wall: wall.north, top }),
    addSegment(level, { from: [x, y + 1], to: [x + 1, y + 1], wall: wall.south, top, ...lid }),
    addSegment(level, { from: [x + 1, y + 1], to: [x + 1, y], wall: wall.east, top }),
    addSegment(level, { from: [x, y], to: [x, y + 1], wall: wall.west, top }),
  ];
}

/** Whether a secret wall can slide into a cell of this type: no door, pane or lift, and no higher than `floor`. */
export function isBareFloor(type: CellType | undefined, floor: number): type is OpenCell {
  return type?.kind === 'open' && !(type.door ?? type.pane ?? type.lift) && type.floorHeight <= floor;
}

function canEnter(level: Level, { x, y, east, south, faces }: Push, floor: number): boolean {
  const next = cellTypeAt(level, x + east, y + south);
  if (!isBareFloor(next, floor)) return false;
  return thinWallsIn(level, x + east, y + south).every(
    ({ kind, source }) => kind === 'decal' || faces.includes(source as Segment),
  );
}
