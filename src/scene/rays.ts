// The rays of a frame: one record per column and one per row, which keeps every division out of the core.
// Doubles hold all of this exactly, or round it the same in every engine.

import * as C from '../core/constants.ts';
import { heightAt } from '../core/height.ts';
import type { Ray } from '../core/ray.ts';
import { BLOCK_BITS } from '../level/solids.ts';
import type { Placed } from './atlas.ts';
import type { Frame } from './frame.ts';
import { skyColumn, skyRowAddress } from './sky.ts';

export const MAX_SLOPE = 32 * C.UNIT - 1;
/** From any eye, a rise or fall of this many units clears every map and stays short of NO_CEILING. */
const FAR_RISE = 256 * C.UNIT;

/** How far ahead of the eye a point is, and how far to its right, given how far east and south. */
export function aheadOf({ forwardX, forwardY }: Frame, east: number, south: number): number {
  return (east * forwardX + south * forwardY) / C.UNIT;
}

export function asideOf({ forwardX, forwardY }: Frame, east: number, south: number): number {
  return (south * forwardX - east * forwardY) / C.UNIT;
}

/** How many rays cross the frame. */
export function rayCount({ width, strips }: Pick<Frame, 'width' | 'strips'>): number {
  return strips > 0 && strips < width ? strips : width;
}

/** How far a column's ray moves to the right, per unit of depth. */
export function rightOf(frame: Frame, column: number): number {
  const { width } = frame;
  const rays = rayCount(frame);
  const centre = ((Math.floor(((column + 0.5) * rays) / width) + 0.5) * width) / rays;
  return (centre - width / 2) / frame.focal;
}

/** The reverse: the first column whose ray moves at least so far to the right, or the frame's width. */
export function columnOf(frame: Frame, right: number): number {
  const { width } = frame;
  const rays = rayCount(frame);
  const ray = Math.ceil(((right * frame.focal + width / 2) * rays) / width - 0.5);
  return Math.max(0, Math.min(Math.ceil((ray * width) / rays - 0.5), width)) | 0;
}

/** The first row from `top` whose ray is below a Q6 height at a depth, or `end`. Floats guess, and the core decides. */
export function firstRowBelow(frame: Frame, height: number, depth: number, top: number, end: number): number {
  if (height === C.NO_CEILING) return top;
  let row = guessRow(frame, (height << C.HEIGHT_SHIFT) - frame.eyeZ, depth, top, end);
  while (row > top && heightAt(frame, row - 1, depth) < height) row--;
  while (row < end && heightAt(frame, row, depth) >= height) row++;
  return row;
}

/** The same over all rows, for a Q20 `rise` above the eye that may be of any size. */
export function firstRowUnder(frame: Frame, rise: number, depth: number): number {
  const { rows, height } = frame;
  const product = rise * C.DEPTH_UNIT;
  let row = guessRow(frame, rise, depth, 0, height);
  while (row > 0 && rows[(row - 1) * C.RECORD_SIZE + C.ROW_SLOPE] * depth < product) row--;
  while (row < height && rows[row * C.RECORD_SIZE + C.ROW_SLOPE] * depth >= product) row++;
  return row;
}

function guessRow({ horizon, focal }: Frame, rise: number, depth: number, top: number, end: number): number {
  return Math.max(top, Math.min(horizon + 0.5 - (rise * focal * (C.DEPTH_UNIT / C.UNIT)) / depth, end)) | 0;
}

/** Moves a ray on to the cell that holds a depth. Its crossings are then those that the steps would have found. */
export function seekRay({ eyeX, eyeY }: Frame, ray: Ray, depth: number): void {
  ray.cellX = Math.floor((eyeX + (ray.dirX * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.cellY = Math.floor((eyeY + (ray.dirY * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.nextX = leavingDepth(eyeX, ray.dirX, ray.cellX, 0);
  ray.nextY = leavingDepth(eyeY, ray.dirY, ray.cellY, 0);
  ray.depth = depth;
}

/** The depth at which a ray leaves its block. */
export function blockExit({ eyeX, eyeY }: Frame, ray: Ray): number {
  return Math.min(
    leavingDepth(eyeX, ray.dirX, ray.cellX, BLOCK_BITS),
    leavingDepth(eyeY, ray.dirY, ray.cellY, BLOCK_BITS),
  );
}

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

/** A border belongs to the cell after it: going up a ray leaves on reaching one, going down just past it. */
function leavingDepth(origin: number, rate: number, cell: number, blockBits: number): number {
  const border = (((cell >> blockBits) + (rate < 0 ? 0 : 1)) << blockBits) * C.UNIT;
  const distance = rate < 0 ? (origin - border) * C.DEPTH_UNIT + 1 : (border - origin) * C.DEPTH_UNIT;
  return Math.min(Math.ceil(distance / Math.abs(rate)), C.NEVER) | 0;
}
