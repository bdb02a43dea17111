// The rays of a frame's columns and rows.

import * as C from './constants.ts';
import type { Ray } from './ray.ts';
import type { Tables } from './tables.ts';
import type { FilteredRay } from './trace.ts';

/** Aims a ray as seen from above, which is the same all down a column. */
export function aimAtColumn(tables: Tables, ray: Ray, column: number): void {
  ray.originX = tables.eyeX;
  ray.originY = tables.eyeY;
  ray.originZ = tables.eyeZ;
  ray.facingX = tables.forwardX;
  ray.facingY = tables.forwardY;
  ray.dirX = tables.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
  ray.dirY = tables.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
}

export function aimAtPixel(tables: Tables, ray: FilteredRay, column: number, row: number): void {
  aimAtColumn(tables, ray, column);
  ray.dirZ = tables.rows[row * C.TEXEL_SIZE + C.ROW_SLOPE];
  ray.maxDepth = tables.rows[row * C.TEXEL_SIZE + C.ROW_MAX_DEPTH];
  ray.skipFlags = C.SHADOW_ONLY;
  ray.near = C.NEAR_SPRITE;
  ray.logFocal = tables.logFocal;
  ray.afterDepth = ray.afterEntry = 0;
}

export function skyAddress({ rows, columns }: Tables, column: number, row: number): number {
  return rows[row * C.TEXEL_SIZE + C.ROW_SKY] + columns[column * C.TEXEL_SIZE + C.COLUMN_SKY];
}
