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
  return Math.min(mulShift(tables.fogDensity, depth, FOG_SHIFT), FULL);
}

/** Light and fog are applied together and rounded once. The sum stays below 2^24. */
function shadeChannel(texel: number, light: number, fog: number, fogColor: number): number {
  const lit = Math.min((texel & 255) * (light & TINT_MASK), WHITE) * (FULL - fog);
  return (lit + (fogColor & 255) * (fog << LIGHT_BITS) + HALF) >> (2 * LIGHT_BITS);
}

export function shade(texel: number, tint: number, fog: number, fogColor: number): number {
  const red = shadeChannel(texel, tint, fog, fogColor);
  const green = shadeChannel(texel >> 8, tint >> TINT_BITS, fog, fogColor >> 8);
  const blue = shadeChannel(texel >> 16, tint >> (2 * TINT_BITS), fog, fogColor >> 16);
  return red | (green << 8) | (blue << 16) | OPAQUE;
}

/** How much of what lies behind a texel it hides, from 0 to FULL. */
export function coverOf(texel: number, opacity: number): number {
  const alpha = texel >>> 24;
  return Math.imul(alpha + (alpha >> 7), opacity) >> LIGHT_BITS;
}

/** Mixes two channels at once: each has 16 bits to itself. */
function blendPair(front: number, back: number, cover: number): number {
  const sum = wrapAdd(Math.imul(front & PAIR_MASK, cover), Math.imul(back & PAIR_MASK, FULL - cover));
  return (wrapAdd(sum, PAIR_HALF) >> LIGHT_BITS) & PAIR_MASK;
}

export function blend(front: number, back: number, cover: number): number {
  return blendPair(front, back, cover) | (blendPair(front >> 8, back >> 8, cover) << 8) | OPAQUE;
}
