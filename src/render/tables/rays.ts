// The rays of a frame: one texel for each column and one for each row.
// Doubles hold all of this exactly, or round it the same in every engine.

import * as C from '../../core/constants.ts';
import { divide } from '../../core/fixed.ts';
import type { Placed } from './atlas.ts';
import type { FrameTables } from './frame.ts';
import { rightOf } from './projection.ts';
import { skyColumn, skyRowAddress } from './sky.ts';

export const MAX_SLOPE = 32 * C.UNIT - 1;
/** From any eye, a rise or fall of this many units clears every level and stays short of NO_CEILING. */
const FAR_RISE = 383 * C.UNIT;

export function fillColumns(frame: FrameTables, sky: Placed): void {
  const { columns, width, forwardX, forwardY } = frame;
  for (let column = 0, at = 0; column < width; column++, at += C.TEXEL_SIZE) {
    // The forward part stays 1, so depth is measured along the view axis: this is the fisheye correction.
    const right = rightOf(frame, column);
    const dirX = Math.round(forwardX - forwardY * right);
    const dirY = Math.round(forwardY + forwardX * right);
    columns[at + C.COLUMN_DIR_X] = dirX;
    columns[at + C.COLUMN_DIR_Y] = dirY;
    columns[at + C.COLUMN_SKY] = skyColumn(sky, dirX, dirY);
  }
}

/** Short of saturating, this is simple enough for the shader to repeat, which is quicker than fetching it. */
function slopeAt({ doubleHorizon, stepWhole, stepFraction }: FrameTables, row: number): number {
  const halfRows = doubleHorizon - 2 * row - 1;
  const slope = halfRows * stepWhole + ((halfRows * stepFraction + (1 << (C.STEP_BITS - 1))) >> C.STEP_BITS);
  return Math.max(-MAX_SLOPE, Math.min(slope, MAX_SLOPE));
}

export function fillRows(frame: FrameTables, sky: Placed): void {
  const { rows, height, horizon, focal } = frame;
  for (let row = 0, at = 0; row < height; row++, at += C.TEXEL_SIZE) {
    const slope = slopeAt(frame, row);
    rows[at + C.ROW_SLOPE] = slope;
    rows[at + C.ROW_MAX_DEPTH] = maxDepthOf(slope);
    rows[at + C.ROW_SKY] = skyRowAddress(sky, (horizon - row - 0.5) / focal);
  }
}

export function maxDepthOf(slope: number): number {
  return divide(FAR_RISE, Math.abs(slope), C.DEPTH_BITS);
}
