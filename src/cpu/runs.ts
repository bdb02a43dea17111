// A texel usually covers several pixels. These predict how many, so that the core is asked once for all of
// them. Too few cost a question that changes nothing, and too many a wrong pixel: every rounding is downward.

import { FRACTION_MASK, UNIT_BITS } from '../core/constants.ts';

/** Pixels per texel are Q8 and at most 2^11, and the rest of a texel is Q10, so that their product fits. */
const PIXEL_BITS = 8;
const MAX_PIXELS = 1 << (11 + PIXEL_BITS);
const REST_BITS = 10;

export function packPixels(pixelsPerTexel: number): number {
  return Math.min(pixelsPerTexel * (1 << PIXEL_BITS), MAX_PIXELS) | 0;
}

/**
 * For how many more pixels a coordinate stays in its texel. It is in Q20 texels, flipped if need be so that it
 * counts down, and its roundings may have moved it by `error`.
 */
export function pixelsLeft(coordinate: number, error: number, pixelsPerTexel: number): number {
  const rest = (coordinate & FRACTION_MASK) - error;
  return rest < 0
    ? 0
    : Math.imul(rest >> (UNIT_BITS - REST_BITS), pixelsPerTexel) >> (PIXEL_BITS + REST_BITS);
}
