// A near wall in point lights is a grid of squares, each of one texel and one luxel. Neighbouring columns run down
// the same squares, so their colours are worked out once.

import { DEPTH_UNIT, FRACTION_MASK, UNIT, UNIT_BITS } from '../../../core/constants.ts';
import { positionAt } from '../../../core/fixed.ts';
import { shade } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { slopeOf } from '../../tables/projection.ts';
import { isPowerOfTwo } from './edges.ts';
import type { Span } from '../spans/spans.ts';
import { luxelAt } from './wall-rows.ts';

/** In place of the colour of a square that a shadow's edge crosses. Every real colour is opaque. */
export const AT_EDGE = 0;
/** A band of rows shows fewer squares than this. */
export const CACHE_SIZE = 512;
/** The colours of the squares from `firstKnown` to `lastKnown`, in a ring buffer. */
const colors = /* @__PURE__ */ new Int32Array(CACHE_SIZE);
let firstKnown = 0;
let lastKnown = 0;
let previous: Span | undefined;

/** Spans are reused in every frame. */
export function clearColorCache(): void {
  previous = undefined;
}

/** Whether the edges of a span's texels and those of its luxels fall on one grid, no finer than the rows. */
export function isCacheable({ focal }: FrameTables, span: Span): boolean {
  const aligned = isPowerOfTwo(span.height) && span.scale === UNIT && (span.base & FRACTION_MASK) === 0;
  return aligned && focal * DEPTH_UNIT * (1 << squareBits(span)) >= span.place * UNIT;
}

/** A square's height in Q20, as a power of two. */
export function squareBits({ luxel, height }: Span): number {
  return Math.min(luxel.bits, UNIT_BITS - 31 + Math.clz32(height));
}

/** Squares count down from the height 0. */
export function squareOn(frame: FrameTables, span: Span, row: number): number {
  return ~positionAt(frame.eyeZ, slopeOf(frame, row), span.place) >> squareBits(span);
}

function areAlike(one: Span, other: Span): boolean {
  return (
    one.address === other.address &&
    one.texelColumn === other.texelColumn &&
    one.fog === other.fog &&
    one.tint === other.tint &&
    one.face === other.face &&
    one.luxel.plane === other.luxel.plane &&
    one.luxel.bits === other.luxel.bits &&
    (one.luxel.s ^ other.luxel.s) >> one.luxel.bits === 0
  );
}

/** The ring buffer, with the colours of the squares on some rows of a span. */
export function cachedColors(frame: FrameTables, span: Span, row: number, end: number): Int32Array {
  const first = squareOn(frame, span, row);
  const last = squareOn(frame, span, end - 1);
  if (previous && areAlike(previous, span) && first <= lastKnown && last >= firstKnown) {
    if (first < firstKnown) shadeSquares(frame, span, first, firstKnown - 1);
    if (last > lastKnown) shadeSquares(frame, span, lastKnown + 1, last);
  } else shadeSquares(frame, span, first, last);
  previous = span;
  firstKnown = first;
  lastKnown = last;
  return colors;
}

function shadeSquares(frame: FrameTables, span: Span, first: number, last: number): void {
  const { face, address, width, height, texelColumn, tint, fog } = span;
  const bits = squareBits(span);
  for (let square = first; square <= last; square++) {
    const z = ~square << bits;
    const y = texelIndex(~z & FRACTION_MASK, height);
    const texel = frame.texels[texelAddress(face, address, width, height, texelColumn, y)];
    const light = luxelAt(frame, span, z);
    colors[square & (CACHE_SIZE - 1)] = light < 0 ? AT_EDGE : shade(frame, texel, tint + light, fog);
  }
}
