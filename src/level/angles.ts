// Trigonometry in degrees, from + - * / and sqrt alone. `Math.sin` and its kin round differently from engine to
// engine, and one bit is enough to make a replay drift.

import { clamp, RADIANS_PER_DEGREE } from './scalar.ts';

/** The same angle, from -180 up to 180. */
export function signedAngle(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function sin(degrees: number): number {
  const signed = signedAngle(degrees);
  const folded = signed > 90 ? 180 - signed : signed < -90 ? -180 - signed : signed;
  if (Math.abs(folded) === 90) return folded / 90;
  const x = folded * RADIANS_PER_DEGREE;
  let series = 1;
  for (let n = 20; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export function cos(degrees: number): number {
  return sin(90 - degrees);
}

/** `atan2` in turns, from 0 to 1, using only operations that round alike in every engine. */
export function turnsOf(y: number, x: number): number {
  // Half a turn, then three half-angles, bring the angle under 12 degrees, where a short series is enough.
  let run = Math.abs(x);
  for (let halvings = 0; halvings < 3; halvings++) run += Math.sqrt(run * run + y * y);
  const tangent = y / run;
  const square = tangent * tangent;
  const turns = (4 / Math.PI) * tangent * (1 - square * (1 / 3 - square * (1 / 5 - square / 7)));
  return x < 0 ? 0.5 - turns : turns < 0 ? turns + 1 : turns;
}

/** The heading of a direction, from -180 to 180: 0 is east and 90 is south. */
export function headingOf(east: number, south: number): number {
  return east === 0 ? 90 * Math.sign(south) : signedAngle(360 * turnsOf(south, east));
}

/** Turns an angle toward another, the short way round, by at most `change`. */
export function turnToward(angle: number, target: number, change: number): number {
  return signedAngle(angle + clamp(signedAngle(target - angle), -change, change));
}
