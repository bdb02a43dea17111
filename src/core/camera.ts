// The rays of a frame's columns and rows.

import * as C from './constants.ts';
import { mulShift } from './fixed.ts';
import type { Ray } from './ray.ts';
import type { Tables } from './tables.ts';
import type { FilteredRay } from './trace.ts';

/** Aims a ray as seen from above, which with no pitch is the same all down a column. */
export function aimAtColumn(tables: Tables, ray: Ray, column: number): void {
  ray.originX = tables.eyeX;
  ray.originY = tables.eyeY;
  ray.originZ = tables.eyeZ;
  ray.facingX = tables.forwardX;
  ray.facingY = tables.forwardY;
  ray.dirX = tables.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
  ray.dirY = tables.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
}

/** Gives a ray the direction of one column on its row, as seen from above. */
export function turnToColumn({ columns, rows, forwardX, forwardY }: Tables, ray: Ray, column: number): void {
  const lean = rows[ray.row * C.TEXEL_SIZE + C.ROW_LEAN];
  ray.column = column;
  ray.dirX = columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X] + mulShift(forwardX, lean, C.UNIT_BITS);
  ray.dirY = columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y] + mulShift(forwardY, lean, C.UNIT_BITS);
}

export function aimAtPixel(tables: Tables, ray: FilteredRay, column: number, row: number): void {
  aimAtColumn(tables, ray, column);
  ray.row = row;
  turnToColumn(tables, ray, column);
  ray.dirZ = tables.rows[row * C.TEXEL_SIZE + C.ROW_SLOPE];
  ray.maxDepth = tables.rows[row * C.TEXEL_SIZE + C.ROW_MAX_DEPTH];
  ray.skipFlags = C.SHADOW_ONLY;
  ray.near = C.NEAR_SPRITE;
  ray.logFocal = tables.logFocal;
  ray.afterDepth = ray.afterEntry = ray.bounces = ray.orientation = 0;
  ray.strength = C.FULL;
}
