// Exact tests on points, segments and boxes. Nothing here has a tolerance: every answer comes from comparing
// coordinates, or from the sign of `turn`, which is never wrong.

import { orient2d } from 'robust-predicates';
import type { Point } from '../level/level.ts';

export type { Point };
/** A point, and in a level the height of the eyes there. That defaults to 0.5 above the floor. */
export type Eye = readonly [x: number, y: number, z?: number];
export type Bounds = readonly [minX: number, minY: number, maxX: number, maxY: number];

export interface LineSegment {
  readonly from: Point;
  readonly to: Point;
}

/** A segment, flattened for the inner loops. */
export interface Line {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/**
 * Twice the signed area of a triangle: positive if `a`, `b`, `c` run clockwise on a map (`y` south), and zero
 * only if they are exactly in line.
 */
export function turn(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return orient2d(bx, by, ax, ay, cx, cy);
}

/** Positive to the right of a line as one walks along it, negative to its left. */
export function sideOf(line: Line, x: number, y: number): number {
  return orient2d(line.x2, line.y2, line.x1, line.y1, x, y);
}

/** `sideOf` for the corner of a box that lies furthest to the right. */
export function rightmost(line: Line, box: Box): number {
  return sideOf(line, line.y2 > line.y1 ? box.minX : box.maxX, line.x2 > line.x1 ? box.maxY : box.minY);
}

function leftmost(line: Line, box: Box): number {
  return sideOf(line, line.y2 > line.y1 ? box.maxX : box.minX, line.x2 > line.x1 ? box.minY : box.maxY);
}

/** Whether the values strictly between `a` and `b`, or their one value if equal, reach into a closed range. */
function reaches(a: number, b: number, min: number, max: number): boolean {
  return a === b ? a >= min && a <= max : Math.max(a, b) > min && Math.min(a, b) < max;
}

/** Whether a line of sight touches a box anywhere but at its own two ends. */
export function touchesBox(sight: Line, box: Box): boolean {
  return (
    reaches(sight.x1, sight.x2, box.minX, box.maxX) &&
    reaches(sight.y1, sight.y2, box.minY, box.maxY) &&
    rightmost(sight, box) >= 0 &&
    leftmost(sight, box) <= 0
  );
}

/** Whether a wall of some length touches a line of sight and holds neither of its ends. */
export function blocks(wall: Line, sight: Line): boolean {
  const first = Math.sign(sideOf(wall, sight.x1, sight.y1));
  const second = Math.sign(sideOf(wall, sight.x2, sight.y2));
  if (first === 0 && second === 0) {
    const between = (x: number, y: number): boolean =>
      reaches(sight.x1, sight.x2, x, x) && reaches(sight.y1, sight.y2, y, y);
    return between(wall.x1, wall.y1) && between(wall.x2, wall.y2);
  }
  return (
    first * second < 0 &&
    Math.sign(sideOf(sight, wall.x1, wall.y1)) * Math.sign(sideOf(sight, wall.x2, wall.y2)) <= 0
  );
}

/** Zero inside the box and on its border. */
export function squaredDistanceTo(box: Box, x: number, y: number): number {
  const dx = Math.max(box.minX - x, 0, x - box.maxX);
  const dy = Math.max(box.minY - y, 0, y - box.maxY);
  return dx * dx + dy * dy;
}

/** Where a line meets another, given how far its two ends lie to either side of that other. */
export function pointBetween(line: Line, startSide: number, endSide: number): [number, number] {
  const span = startSide - endSide;
  // Measuring from the nearer end keeps the ends themselves exact, and the error small beside them.
  const fromStart = Math.abs(startSide) <= Math.abs(endSide);
  const side = fromStart ? startSide : endSide;
  const { x1, y1, x2, y2 } = line;
  return [
    (fromStart ? x1 : x2) + ((x2 - x1) * side) / span,
    (fromStart ? y1 : y2) + ((y2 - y1) * side) / span,
  ];
}

/** The fractions of its length at which a line enters and leaves a box. Unlike the tests above, these are rounded. */
export function spanInBox({ x1, y1, x2, y2 }: Line, box: Box): [from: number, to: number] {
  let [from, to] = [0, 1];
  const clip = (start: number, change: number, min: number, max: number): void => {
    if (change === 0 && (start < min || start > max)) to = -1;
    if (change === 0) return;
    from = Math.max(from, ((change > 0 ? min : max) - start) / change);
    to = Math.min(to, ((change > 0 ? max : min) - start) / change);
  };
  clip(x1, x2 - x1, box.minX, box.maxX);
  clip(y1, y2 - y1, box.minY, box.maxY);
  return [from, to];
}
