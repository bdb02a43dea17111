// Directions from an eye, in exact clockwise order from east.

import { turn, type Line } from './geometry.ts';

/** `roughAngle` of a whole circle. */
export const FULL_TURN = 4;
/** Far more than the rounding error of `roughAngle`. */
export const ANGLE_SLACK = 1e-12;

/** The direction from the eye to a point. Keeping the point, not an angle, is what makes the order exact. */
export interface Direction {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** The two walls that cross at this point, which rounding may have moved just off them. */
  readonly crossing: readonly Line[] | undefined;
}

/** Grows with the true angle, by 1 per quarter turn, at the cost of one division. */
export function roughAngle(dx: number, dy: number): number {
  const east = dx / (Math.abs(dx) + Math.abs(dy));
  return dy >= 0 ? 1 - east : 3 + east;
}

/** Negative if `a` comes before `b`, and zero only if they are the very same direction. */
export function compareDirections(a: Direction, b: Direction, eyeX: number, eyeY: number): number {
  const gap = a.angle - b.angle;
  if (gap > ANGLE_SLACK || gap < -ANGLE_SLACK) return gap;
  return a.x === b.x && a.y === b.y ? 0 : turn(b.x, b.y, a.x, a.y, eyeX, eyeY);
}
