// Between places in the world, and the columns and rows of a frame.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import type { FrameTables } from './frame.ts';

/** How far ahead of the eye a point is, and how far to its right, given how far east and south. */
export function aheadOf({ forwardX, forwardY }: FrameTables, east: number, south: number): number {
  return (east * forwardX + south * forwardY) / C.UNIT;
}

export function asideOf({ forwardX, forwardY }: FrameTables, east: number, south: number): number {
  return (south * forwardX - east * forwardY) / C.UNIT;
}

/** How far the frame's edge is to the right, per unit of depth. */
export function spreadOf({ width, focal }: FrameTables): number {
  return width / 2 / focal;
}

/** How many rays cross the frame. */
export function rayCount({ width, strips }: Pick<FrameTables, 'width' | 'strips'>): number {
  return strips > 0 && strips < width ? strips : width;
}

/** How far a column's ray moves to the right, per unit of depth. */
export function rightOf(frame: FrameTables, column: number): number {
  const { width } = frame;
  const rays = rayCount(frame);
  const centre = ((Math.floor(((column + 0.5) * rays) / width) + 0.5) * width) / rays;
  return (centre - width / 2) / frame.focal;
}

export function slopeOf({ rows }: FrameTables, row: number): number {
  return rows[row * C.TEXEL_SIZE + C.ROW_SLOPE];
}

/** The Q20 height of a row's rays at a depth, or where they end. */
export function rowHeightAt(frame: FrameTables, row: number, depth: number): number {
  const maxDepth = frame.rows[row * C.TEXEL_SIZE + C.ROW_MAX_DEPTH];
  return positionAt(frame.eyeZ, slopeOf(frame, row), Math.min(depth, maxDepth));
}

/** The first row from `top` whose rays are below a Q20 height at a depth, or `end`. Floats guess, and the core decides. */
export function firstRowBelow(
  frame: FrameTables,
  z: number,
  depth: number,
  top: number,
  end: number,
): number {
  if (top >= end || rowHeightAt(frame, top, depth) < z) return top;
  const guess = frame.horizon + 0.5 - ((z - frame.eyeZ) * frame.focal * (C.DEPTH_UNIT / C.UNIT)) / depth;
  let row = Math.max(top, Math.min(guess || 0, end)) | 0;
  while (row > top && rowHeightAt(frame, row - 1, depth) < z) row--;
  while (row < end && rowHeightAt(frame, row, depth) >= z) row++;
  return row;
}
