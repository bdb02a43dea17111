// From a texel to a colour. Colours are RGBA words, with red in the low byte.

import { FOG_SHIFT, FULL, LIGHT_BITS, OPAQUE, TINT_BITS, TINT_MASK } from './constants.ts';
import { mulShift } from './fixed.ts';
import type { Tables } from './tables.ts';

const HALF = 1 << (2 * LIGHT_BITS - 1);

/** How much of a surface the fog hides, from 0 to FULL. */
export function fogAt(tables: Tables, depth: number): number {
  return Math.min(mulShift(tables.fogDensity, depth, FOG_SHIFT), FULL);
}

/** Light and fog are applied together and rounded once. The sum stays below 2^24. */
function shadeChannel(texel: number, light: number, fog: number, fogColor: number): number {
  const lit = Math.imul(texel & 255, Math.imul(light & TINT_MASK, FULL - fog));
  return (lit + Math.imul(fogColor & 255, fog << LIGHT_BITS) + HALF) >> (2 * LIGHT_BITS);
}

export function shade(texel: number, tint: number, fog: number, fogColor: number): number {
  const red = shadeChannel(texel, tint, fog, fogColor);
  const green = shadeChannel(texel >> 8, tint >> TINT_BITS, fog, fogColor >> 8);
  const blue = shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, fogColor >> 16);
  return red | (green << 8) | (blue << 16) | OPAQUE;
}
