// Which panorama a level has, and where the columns and rows of a camera with no pitch meet it. Other rays ask core/sky.ts.

import { turnsOf } from '../../level/angles.ts';
import { SKY, type Level } from '../../level/level.ts';
import type { Picture, AtlasRegion } from './atlas.ts';

export function hasSky({ cellTypes }: Level): boolean {
  return cellTypes.some((type) => type.kind === 'open' && type.ceiling === SKY);
}

export function backgroundOf(level: Level): string {
  return level.background ?? level.fog?.color ?? '#000000';
}

export function skyOf(level: Level): string {
  return level.sky ?? (hasSky(level) ? SKY : backgroundOf(level));
}

/** The mip level of the sky at which a pixel covers under two texels. */
export function skyMip(sky: Picture, focal: number): AtlasRegion {
  const { width, height } = sky;
  const texelsPerPixel = Math.max(width / 2, height) / (Math.PI * focal);
  const level = 31 - Math.clz32(Math.max(1, Math.min(texelsPerPixel, Math.max(width, height))));
  return sky.mips[level];
}

export function skyColumn(sky: AtlasRegion, dirX: number, dirY: number): number {
  return sky.width === 1 ? 0 : Math.floor(turnsOf(dirY, dirX) * sky.width) % sky.width;
}

/** `slope` is rise over run. */
export function skyRowAddress(sky: AtlasRegion, slope: number): number {
  const fromZenith = sky.height === 1 ? 0 : turnsOf(1, slope);
  return sky.address + Math.floor(2 * fromZenith * sky.height) * sky.width;
}
