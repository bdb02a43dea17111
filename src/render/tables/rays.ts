// The rays of a frame: one texel for each column and one for each row.
// Doubles hold all of this exactly, or round it the same in every engine.

import * as C from '../../core/constants.ts';
import { divide, unwrap } from '../../core/fixed.ts';
import { cos, sin } from '../../level/angles.ts';
import { clamp } from '../../level/scalar.ts';
import type { AtlasRegion } from './atlas.ts';
import type { FrameTables } from './frame.ts';
import { rightOf } from './projection.ts';
import { skyColumn, skyRowAddress } from './sky.ts';

export const MAX_SLOPE = 32 * C.UNIT - 1;
/** With a column's ray added, a direction stays within MAX_SLOPE. */
const MAX_LEAN = 29 * C.UNIT;
/** From any eye, a rise or fall of this many units clears every level and stays short of NO_CEILING. */
const FAR_RISE = 383 * C.UNIT;

export function fillColumns(frame: FrameTables, sky: AtlasRegion): void {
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
  return clamp(slope, -MAX_SLOPE, MAX_SLOPE);
}

/** `pitch` tilts each row's ray about the axis that points right. */
export function fillRows(frame: FrameTables, sky: AtlasRegion, pitch = 0): void {
  const { rows, height, horizon, focal } = frame;
  const [sine, cosine] = [sin(pitch), cos(pitch)];
  for (let row = 0, at = 0; row < height; row++, at += C.TEXEL_SIZE) {
    const up = slopeAt(frame, row);
    const slope = clamp(Math.round(C.UNIT * sine + up * cosine), -MAX_SLOPE, MAX_SLOPE);
    rows[at + C.ROW_SLOPE] = slope;
    rows[at + C.ROW_LEAN] = clamp(Math.round(C.UNIT * (cosine - 1) - up * sine), -MAX_LEAN, MAX_LEAN);
    rows[at + C.ROW_MAX_DEPTH] = maxDepthOf(slope);
    rows[at + C.ROW_SKY] = skyRowAddress(sky, (horizon - row - 0.5) / focal);
  }
}

export function maxDepthOf(slope: number): number {
  return divide(FAR_RISE, Math.abs(slope), C.DEPTH_BITS);
}

/** A ray's origin as the Q20 number that it stands for, which may need more than 32 bits: see `unwrap`. */
export function unwrapped(origin: number): number {
  return unwrap(origin) * (1 << C.THING_SHIFT) + (origin & ((1 << C.THING_SHIFT) - 1));
}
