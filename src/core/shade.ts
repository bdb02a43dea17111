// From a texel to a colour. Colours are RGBA words, with red in the low byte.

import { FOG_SHIFT, FULL, LIGHT_BITS, OPAQUE, TINT_BITS, TINT_MASK } from './constants.ts';
import { mulShift, wrapAdd } from './fixed.ts';
import type { Tables } from './tables.ts';

const PAIR_MASK = 0x00ff00ff;
const PAIR_HALF = 0x00800080;
const WHITE = 255 << LIGHT_BITS;
const HALF = 1 << (2 * LIGHT_BITS - 1);

/** How much of a surface the fog hides, from 0 to FULL. */
export function fogAt(tables: Tables, depth: number): number {
  return Math.min(mulShift(depth, tables.fogDensity, FOG_SHIFT), FULL);
}

/** Light and fog are applied together and rounded once. The sum stays below 2^24. */
function shadeChannel(texel: number, light: number, fog: number, fogColor: number): number {
  const lit = Math.min(Math.imul(texel & 255, light & TINT_MASK), WHITE);
  const fogged = Math.imul(lit, FULL - fog) + Math.imul(fogColor & 255, fog << LIGHT_BITS);
  return (fogged + HALF) >> (2 * LIGHT_BITS);
}

/** The colour of a texel in some light and fog. Every way of drawing asks here. */
export function shade({ shaded, fogColor }: Tables, texel: number, tint: number, fog: number): number {
  const color = shaded
    ? shadeChannel(texel, tint, fog, fogColor) |
      (shadeChannel(texel >> 8, tint >> TINT_BITS, fog, fogColor >> 8) << 8) |
      (shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, fogColor >> 16) << 16)
    : texel;
  return color | OPAQUE;
}

/** The colour of a texel of the sky, which takes no light or fog. */
export function shadeSky(_tables: Tables, texel: number): number {
  return texel;
}

/** How much of what lies behind a texel it hides, from 0 to FULL. */
export function alphaOf(texel: number, opacity: number): number {
  const alpha = texel >>> 24;
  return Math.imul(alpha + (alpha >> 7), opacity) >> LIGHT_BITS;
}

// Surfaces are composited front to back. Each takes its weight out of what is still `clear`, so the weights add
// up to FULL. Red and blue are summed in one word and green in another, with 16 bits to a channel.

/** It is rounded up, so no pixel shows more than FULL surfaces. */
export function weightOf(alpha: number, clear: number): number {
  return (Math.imul(alpha, clear) + FULL - 1) >> LIGHT_BITS;
}

export function addPair(sum: number, pair: number, weight: number): number {
  return wrapAdd(sum, Math.imul(pair & PAIR_MASK, weight));
}

export function colorOfSums(redBlue: number, green: number): number {
  const rounded = (wrapAdd(redBlue, PAIR_HALF) >> LIGHT_BITS) & PAIR_MASK;
  return rounded | (wrapAdd(green, PAIR_HALF) & 0xff00) | OPAQUE;
}

/** Mixes a share of a second colour into the first, from 0 to FULL. */
export function mixColors(color: number, other: number, share: number): number {
  return colorOfSums(
    addPair(addPair(0, color, FULL - share), other, share),
    addPair(addPair(0, color >> 8, FULL - share), other >> 8, share),
  );
}
