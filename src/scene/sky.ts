// Where rays meet the panorama. Its left edge is east, and its middle row is the horizon.

import type { Picture, Placed } from './atlas.ts';

/** The mip level of the sky at which a pixel covers under two texels. */
export function skyMip(sky: Picture, focal: number): Placed {
  const { width, height } = sky;
  const texelsPerPixel = Math.max(width / 2, height) / (Math.PI * focal);
  const level = 31 - Math.clz32(Math.max(1, Math.min(texelsPerPixel, Math.max(width, height))));
  return sky.mips[level];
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

export function skyColumn(sky: Placed, dirX: number, dirY: number): number {
  return sky.width === 1 ? 0 : Math.floor(turnsOf(dirY, dirX) * sky.width) % sky.width;
}

/** `slope` is rise over run. */
export function skyRowAddress(sky: Placed, slope: number): number {
  const fromZenith = turnsOf(1, slope);
  return sky.address + Math.floor(2 * fromZenith * sky.height) * sky.width;
}
