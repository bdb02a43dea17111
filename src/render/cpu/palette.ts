// A near wall in point lights is a grid of squares, each of one texel and one sample of light. Neighbouring columns
// run down the same squares, so their colours are worked out once.

import { DEPTH_UNIT, FRACTION_MASK, UNIT, UNIT_BITS } from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { slopeOf } from '../../core/height.ts';
import { snap } from '../../core/light.ts';
import { shade } from '../../core/shade.ts';
import { texelAddress } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { isPowerOfTwo } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { Span } from './spans.ts';

/** A band of rows shows fewer squares than this. */
export const PALETTE_SIZE = 512;
/** The colours of the squares from `firstKnown` to `lastKnown`, in a ring. */
const colors = /* @__PURE__ */ new Int32Array(PALETTE_SIZE);
let firstKnown = 0;
let lastKnown = 0;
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

/** Squares count down from the height 0. */
export function squareOn(frame: Frame, span: Span, row: number): number {
  return ~positionAt(frame.eyeZ, slopeOf(frame, row), span.place) >> squareBits(span);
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

/** The ring, with the colours of the squares on some rows of a span. */
export function paletteOf(frame: Frame, span: Span, row: number, end: number): Int32Array {
  const first = squareOn(frame, span, row);
  const last = squareOn(frame, span, end - 1);
  if (previous && areAlike(previous, span) && first <= lastKnown && last >= firstKnown) {
    if (first < firstKnown) mix(frame, span, first, firstKnown - 1);
    if (last > lastKnown) mix(frame, span, lastKnown + 1, last);
  } else mix(frame, span, first, last);
  previous = span;
  firstKnown = first;
  lastKnown = last;
  return colors;
}

function mix({ texels, lists, fogColor }: Frame, span: Span, first: number, last: number): void {
  const { address, width, height, lights, x, y, face, latticeBits, tint, fog } = span;
  const bits = squareBits(span);
  for (let square = first; square <= last; square++) {
    const z = ~square << bits;
    const texel = texels[texelAddress(address, width, height, 0, ~z & FRACTION_MASK)];
    const light = cachedLights(lists, lights, x, y, snap(z, latticeBits, false), face);
    colors[square & (PALETTE_SIZE - 1)] = shade(texel, tint + light, fog, fogColor);
  }
}
