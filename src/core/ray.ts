// A ray seen from above, and the DDA that steps it from cell to cell. It is the same all down a column.
//
//    +-------+-------+      The ray is in a cell that it entered at `depth`, through `face`.
//    |       |    _.-o      It meets the next upright grid line at `nextX` and the next level one at
//    |     _.o-'`    |      `nextY`, and steps across the nearer. Lines of one kind are `delta` apart.
//    +--o'`--+-------+

import {
  COLUMN_DELTA_X,
  COLUMN_DELTA_Y,
  COLUMN_DIR_X,
  COLUMN_DIR_Y,
  COLUMN_FIRST_X,
  COLUMN_FIRST_Y,
  FACE_EAST,
  FACE_NORTH,
  FACE_SKY,
  FACE_SOUTH,
  FACE_WEST,
  NEVER,
  RECORD_SIZE,
  UNIT_BITS,
} from './constants.ts';
import { fallsShort } from './fixed.ts';
import type { Tables } from './tables.ts';

/** Once the walk has ended, the cell, the depth and the face are those of the hit. */
export class Ray {
  dirX = 0;
  dirY = 0;
  deltaX = 0;
  deltaY = 0;
  cellX = 0;
  cellY = 0;
  nextX = 0;
  nextY = 0;
  depth = 0;
  face = 0;
}

/** Puts a column's ray at the eye. */
export function startRay(tables: Tables, ray: Ray, column: number): void {
  const { columns } = tables;
  const record = column * RECORD_SIZE;
  ray.dirX = columns[record + COLUMN_DIR_X];
  ray.dirY = columns[record + COLUMN_DIR_Y];
  ray.deltaX = columns[record + COLUMN_DELTA_X];
  ray.deltaY = columns[record + COLUMN_DELTA_Y];
  ray.cellX = tables.eyeX >> UNIT_BITS;
  ray.cellY = tables.eyeY >> UNIT_BITS;
  ray.nextX = columns[record + COLUMN_FIRST_X];
  ray.nextY = columns[record + COLUMN_FIRST_Y];
  ray.depth = 0;
  ray.face = FACE_SKY;
}

/** The crossing after the one at `depth`. `delta` is rounded down, so one more may be due: no error builds up. */
function nextCrossing(origin: number, rate: number, delta: number, depth: number): number {
  const guess = depth + delta;
  return Math.min(guess + fallsShort(origin, rate, guess), NEVER);
}

/** Through a corner, x goes first. One axis at a time means that no ray slips between two diagonal walls. */
export function stepRay(tables: Tables, ray: Ray): void {
  if (ray.nextX <= ray.nextY) {
    ray.depth = ray.nextX;
    ray.nextX = nextCrossing(tables.eyeX, ray.dirX, ray.deltaX, ray.depth);
    ray.cellX += ray.dirX < 0 ? -1 : 1;
    ray.face = ray.dirX < 0 ? FACE_EAST : FACE_WEST;
  } else {
    ray.depth = ray.nextY;
    ray.nextY = nextCrossing(tables.eyeY, ray.dirY, ray.deltaY, ray.depth);
    ray.cellY += ray.dirY < 0 ? -1 : 1;
    ray.face = ray.dirY < 0 ? FACE_SOUTH : FACE_NORTH;
  }
}

export function exitDepth(ray: Ray): number {
  return Math.min(ray.nextX, ray.nextY);
}

export function isInMap(tables: Tables, ray: Ray): boolean {
  return ray.cellX >= 0 && ray.cellY >= 0 && ray.cellX < tables.mapWidth && ray.cellY < tables.mapHeight;
}
