// A body is an upright cylinder. These are its tests against single cells and boxes.

import { HEIGHT_STEPS, type Level } from '../../level/level.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, CELL_TOP, NO_CEILING, solidsOf } from '../../level/solids.ts';

export interface Body {
  x: number;
  y: number;
  /** The height of the feet. */
  z: number;
  height: number;
  radius: number;
  /** Of an image through a portal: the body that it stands for. */
  readonly real?: Body;
}

/** Free space between two heights. */
export interface Gap {
  floor: number;
  ceiling: number;
}

/** Bodies rest exactly against things, so an overlap this small is rounding and does not count. */
export const EPSILON = 1e-9;

/** Reused, so that a tick allocates nothing. It is valid until the next query. */
const sharedGap: Gap = { floor: 0, ceiling: 0 };

export function gapBetween(floor: number, ceiling: number): Gap {
  sharedGap.floor = floor;
  sharedGap.ceiling = ceiling;
  return sharedGap;
}

/** A cell's free space, for feet that can rise to `reach`: on top of its roof if that is in reach, and else under it. */
export function gapInCell(level: Level, column: number, row: number, reach: number): Readonly<Gap> {
  if (column < 0 || row < 0 || column >= level.width || row >= level.height)
    return gapBetween(Infinity, -Infinity);
  const { cells } = solidsOf(level);
  const at = (row * level.width + column) * CELL_SIZE;
  const floor = cells[at + CELL_FLOOR] / HEIGHT_STEPS;
  if (cells[at + CELL_CEILING] === NO_CEILING) return gapBetween(floor, Infinity);
  const top = cells[at + CELL_TOP] / HEIGHT_STEPS;
  return top <= reach + EPSILON
    ? gapBetween(top, Infinity)
    : gapBetween(floor, cells[at + CELL_CEILING] / HEIGHT_STEPS);
}

/** Whether a body fits between two heights, after stepping up by at most `step`. */
export function fitsInGap({ floor, ceiling }: Gap, body: Body, step: number): boolean {
  return floor <= body.z + step + EPSILON && Math.max(floor, body.z) + body.height <= ceiling + EPSILON;
}

export function overlapsBox(body: Body, left: number, top: number, right: number, bottom: number): boolean {
  return (
    lengthOf(body.x - clamp(body.x, left, right), body.y - clamp(body.y, top, bottom)) < body.radius - EPSILON
  );
}

/** Whether any part of a body is over one of some cells, which are given by index. */
export function isOver({ width }: Level, body: Body, cells: ReadonlySet<number>): boolean {
  const { x, y, radius } = body;
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.max(Math.floor(x - radius), 0); column < Math.min(x + radius, width); column++) {
      if (cells.has(row * width + column) && overlapsBox(body, column, row, column + 1, row + 1)) return true;
    }
  }
  return false;
}
