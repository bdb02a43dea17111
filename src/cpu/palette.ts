// A near wall in point lights is a grid of squares, each of one texel and one sample of light. Neighbouring columns
// run down the same squares, so their colours are worked out once.

import { DEPTH_UNIT, FRACTION_MASK, UNIT, UNIT_BITS } from '../core/constants.ts';
import { snap } from '../core/light.ts';
import { shade } from '../core/shade.ts';
import { texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { isPowerOfTwo } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { Span } from './spans.ts';

/** A band of rows shows fewer squares than this. */
export const PALETTE_MASK = 511;
/** The colours of the squares from `lowest` to `highest`, in a ring. Squares count up from the height 0. */
const colors = /* @__PURE__ */ new Int32Array(PALETTE_MASK + 1);
let lowest = 0;
let highest = -1;
let previous: Span | undefined;

/** Sets of lights are numbered afresh in every frame. */
export function forgetSquares(): void {
  previous = undefined;
}

/** Whether the edges of a span's texels and those of the lights' lattice fall on one grid, no finer than the rows. */
export function hasSquares({ eyeZ, focal }: Frame, span: Span): boolean {
  const { height, eye, scaledDepth, place } = span;
  const aligned = isPowerOfTwo(height) && scaledDepth === place && ((eye - eyeZ) & FRACTION_MASK) === 0;
  return aligned && focal * DEPTH_UNIT * (1 << squareBits(span)) >= place * UNIT;
}

/** A square's height in Q20, as a power of two. */
export function squareBits({ latticeBits, height }: Span): number {
  return Math.min(latticeBits, UNIT_BITS - 31 + Math.clz32(height));
}

function areAlike(one: Span, other: Span): boolean {
  return (
    one.address === other.address &&
    one.x === other.x &&
    one.y === other.y &&
    one.lights === other.lights &&
    one.fog === other.fog &&
    one.tint === other.tint &&
    one.face === other.face &&
    one.latticeBits === other.latticeBits
  );
}

/** A ring that holds the colours of a span's squares from `low` to `high`. */
export function paletteOf(frame: Frame, span: Span, low: number, high: number): Int32Array {
  const known = previous !== undefined && areAlike(previous, span) && low <= highest && high >= lowest;
  if (known) {
    if (low < lowest) mix(frame, span, low, lowest - 1);
    if (high > highest) mix(frame, span, highest + 1, high);
  } else mix(frame, span, low, high);
  previous = span;
  lowest = low;
  highest = high;
  return colors;
}

function mix({ texels, lists, fogColor }: Frame, span: Span, low: number, high: number): void {
  const { address, width, height, lights, x, y, face, latticeBits, tint, fog } = span;
  const bits = squareBits(span);
  for (let square = low; square <= high; square++) {
    const z = square << bits;
    const texel = texels[texelAddress(address, width, height, 0, ~z & FRACTION_MASK)];
    const light = cachedLights(lists, lights, x, y, snap(z, latticeBits, false), face);
    colors[square & PALETTE_MASK] = shade(texel, tint + light, fog, fogColor);
  }
}
