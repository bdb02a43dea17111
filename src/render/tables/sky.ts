// Where rays meet the panorama. Its left edge is east, and its middle row is the horizon.

import { turnsOf } from '../../level/angles.ts';
import type { Picture, Placed } from './atlas.ts';

/** The mip level of the sky at which a pixel covers under two texels. */
export function skyMip(sky: Picture, focal: number): Placed {
  const { width, height } = sky;
  const texelsPerPixel = Math.max(width / 2, height) / (Math.PI * focal);
  const level = 31 - Math.clz32(Math.max(1, Math.min(texelsPerPixel, Math.max(width, height))));
  return sky.mips[level];
}

export function skyColumn(sky: Placed, dirX: number, dirY: number): number {
  return sky.width === 1 ? 0 : Math.floor(turnsOf(dirY, dirX) * sky.width) % sky.width;
}

/** `slope` is rise over run. */
export function skyRowAddress(sky: Placed, slope: number): number {
  const fromZenith = turnsOf(1, slope);
  return sky.address + Math.floor(2 * fromZenith * sky.height) * sky.width;
}
