// The rays of a frame: one record per column and one per row, which keeps every division out of the core.
// Doubles hold all of this exactly, or round it the same in every engine.

import * as C from '../../core/constants.ts';
import type { Placed } from './atlas.ts';
import type { Frame } from './frame.ts';
import { rightOf } from './projection.ts';
import { leavingDepth } from './seek.ts';
import { skyColumn, skyRowAddress } from './sky.ts';

export const MAX_SLOPE = 32 * C.UNIT - 1;
/** From any eye, a rise or fall of this many units clears every map and stays short of NO_CEILING. */
const FAR_RISE = 256 * C.UNIT;

export function fillColumns(frame: Frame, sky: Placed): void {
  const { columns, width, eyeX, eyeY, forwardX, forwardY } = frame;
  for (let column = 0, at = 0; column < width; column++, at += C.RECORD_SIZE) {
    // The forward part stays 1, so depth is measured along the view axis: this is the fisheye correction.
    const right = rightOf(frame, column);
    const dirX = Math.round(forwardX - forwardY * right);
    const dirY = Math.round(forwardY + forwardX * right);
    columns[at + C.COLUMN_DIR_X] = dirX;
    columns[at + C.COLUMN_DIR_Y] = dirY;
    columns[at + C.COLUMN_DELTA_X] = depthToCover(C.UNIT, dirX);
    columns[at + C.COLUMN_DELTA_Y] = depthToCover(C.UNIT, dirY);
    columns[at + C.COLUMN_FIRST_X] = leavingDepth(eyeX, dirX, eyeX >> C.UNIT_BITS, 0);
    columns[at + C.COLUMN_FIRST_Y] = leavingDepth(eyeY, dirY, eyeY >> C.UNIT_BITS, 0);
    columns[at + C.COLUMN_SKY] = skyColumn(sky, dirX, dirY);
  }
}

/** Short of saturating, this is simple enough for the shader to repeat, which is quicker than fetching it. */
function slopeAt({ doubleHorizon, stepWhole, stepFraction }: Frame, row: number): number {
  const halfRows = doubleHorizon - 2 * row - 1;
  const slope = halfRows * stepWhole + ((halfRows * stepFraction + (1 << (C.STEP_BITS - 1))) >> C.STEP_BITS);
  return Math.max(-MAX_SLOPE, Math.min(slope, MAX_SLOPE));
}

export function fillRows(frame: Frame, sky: Placed): void {
  const { rows, height, horizon, focal } = frame;
  for (let row = 0, at = 0; row < height; row++, at += C.RECORD_SIZE) {
    const slope = slopeAt(frame, row);
    const speed = Math.abs(slope);
    // Strictly below the true reach, so that `depthAt` never guesses too far. A level ray meets no plane.
    const reach = speed === 0 ? 0 : Math.ceil((C.DEPTH_UNIT * 2 ** C.REACH_BITS) / speed) - 1;
    rows[at + C.ROW_SLOPE] = slope;
    rows[at + C.ROW_REACH_WHOLE] = reach / 2 ** C.REACH_BITS;
    rows[at + C.ROW_REACH_FRACTION] = reach & (2 ** C.REACH_BITS - 1);
    rows[at + C.ROW_LIMIT] = depthToCover(FAR_RISE, speed);
    rows[at + C.ROW_SKY] = skyRowAddress(sky, (horizon - row - 0.5) / focal);
  }
}

function depthToCover(distance: number, rate: number): number {
  return Math.min(Math.floor((distance * C.DEPTH_UNIT) / Math.abs(rate)), C.NEVER);
}
