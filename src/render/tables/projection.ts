// Between places in the world, and the columns and rows of a frame.

import * as C from '../../core/constants.ts';
import { heightAt } from '../../core/height.ts';
import type { Frame } from './frame.ts';

/** How far ahead of the eye a point is, and how far to its right, given how far east and south. */
export function aheadOf({ forwardX, forwardY }: Frame, east: number, south: number): number {
  return (east * forwardX + south * forwardY) / C.UNIT;
}

export function asideOf({ forwardX, forwardY }: Frame, east: number, south: number): number {
  return (south * forwardX - east * forwardY) / C.UNIT;
}

/** How far the frame's edge is to the right, per unit of depth. */
export function spreadOf({ width, focal }: Frame): number {
  return width / 2 / focal;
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
  if (height === C.NO_CEILING || top === end || heightAt(frame, top, depth) < height) return top;
  let row = guessRow(frame, (height << C.HEIGHT_SHIFT) - frame.eyeZ, depth, top, end);
  while (row > top && heightAt(frame, row - 1, depth) < height) row--;
  while (row < end && heightAt(frame, row, depth) >= height) row++;
  return row;
}

/** The same over all rows, for a Q20 `rise` above the eye that may be of any size. */
export function firstRowBelowRise(frame: Frame, rise: number, depth: number): number {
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
