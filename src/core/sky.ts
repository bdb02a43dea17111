// Where a ray meets the panorama. Its left edge is east, and its middle row is the horizon.

import * as C from './constants.ts';
import { angleOf, lengthOf, mulShift } from './fixed.ts';
import type { Ray } from './ray.ts';
import { texelIndex } from './surface.ts';
import type { Tables } from './tables.ts';

export function skyColumnOf({ skyWidth }: Tables, dirX: number, dirY: number): number {
  return texelIndex(angleOf(dirY, dirX), skyWidth);
}

/** The address of the row of texels for a ray that rises so much over a run. */
export function skyRowOf({ skyAddress, skyWidth, skyHeight }: Tables, rise: number, run: number): number {
  const fromZenith = Math.min(2 * angleOf(run, rise), C.FRACTION_MASK);
  return skyAddress + Math.imul(texelIndex(fromZenith, skyHeight), skyWidth);
}

/** A frame's columns and rows have this ready for the rays of a level camera. */
export function skyOfPixel({ rows, columns }: Tables, column: number, row: number): number {
  return rows[row * C.TEXEL_SIZE + C.ROW_SKY] + columns[column * C.TEXEL_SIZE + C.COLUMN_SKY];
}

/** A level camera takes the run along its axis, which keeps the rows straight. Pitch brings in the true run. */
export function skyTexel(tables: Tables, { column, row, dirX, dirY, dirZ, bounces }: Ray): number {
  if (bounces === 0 && !tables.pitched) return skyOfPixel(tables, column, row);
  const ahead = Math.abs(C.UNIT + tables.rows[row * C.TEXEL_SIZE + C.ROW_LEAN]);
  const curve = tables.skyCurve << (C.UNIT_BITS - C.LIGHT_BITS);
  const run = Math.max(ahead + mulShift(lengthOf(dirX, dirY) - ahead, curve, C.UNIT_BITS), 0);
  return skyRowOf(tables, dirZ, run) + skyColumnOf(tables, dirX, dirY);
}
