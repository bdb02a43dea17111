// A near wall in point lights is a grid of squares, each of one texel and one sample of light. Neighbouring columns
// run down the same squares, so their colours are worked out once.

import { FRACTION_MASK, UNIT_BITS } from '../core/constants.ts';
import { snap } from '../core/light.ts';
import { shade } from '../core/shade.ts';
import { texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { isPowerOfTwo } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { Span } from './spans.ts';

const SLOT_MASK = 1023;
/** A slot holds the number of the column of squares, the square, and its colour. */
const SLOT_SIZE = 3;
const slots = /* @__PURE__ */ new Int32Array(SLOT_SIZE * (SLOT_MASK + 1));

let previous: Span | undefined;
let columns = 0;

/** Sets of lights are numbered afresh in every frame. */
export function forgetSquares(): void {
  slots.fill(0);
  previous = undefined;
  columns = 0;
}

/** Whether the edges of a span's texels and those of the lights' lattice fall on one grid. */
export function hasSquares({ eyeZ }: Frame, { height, eye, scaledDepth, place }: Span): boolean {
  return isPowerOfTwo(height) && scaledDepth === place && ((eye - eyeZ) & FRACTION_MASK) === 0;
}

/** A square's height in Q20, as a power of two. */
export function squareBits({ latticeBits, height }: Span): number {
  return Math.min(latticeBits, UNIT_BITS - 31 + Math.clz32(height));
}

/** The number of the column of squares that a span runs down: that of the span before it, if they are alike. */
export function squaresOf(span: Span): number {
  const alike =
    previous?.address === span.address &&
    previous.x === span.x &&
    previous.y === span.y &&
    previous.lights === span.lights &&
    previous.fog === span.fog &&
    previous.tint === span.tint &&
    previous.face === span.face &&
    previous.latticeBits === span.latticeBits;
  previous = span;
  return alike ? columns : ++columns;
}

/** Squares count up from the height 0. */
export function colorOfSquare(frame: Frame, span: Span, squares: number, square: number): number {
  const slot = (square & SLOT_MASK) * SLOT_SIZE;
  if (slots[slot] !== squares || slots[slot + 1] !== square) fillSlot(frame, span, slot, squares, square);
  return slots[slot + 2];
}

function fillSlot(
  { texels, lists, fogColor }: Frame,
  span: Span,
  slot: number,
  squares: number,
  square: number,
): void {
  const z = square << squareBits(span);
  const texel = texels[texelAddress(span.address, span.width, span.height, 0, ~z & FRACTION_MASK)];
  const light = cachedLights(lists, span.lights, span.x, span.y, snap(z, span.latticeBits, false), span.face);
  slots[slot] = squares;
  slots[slot + 1] = square;
  slots[slot + 2] = shade(texel, span.tint + light, span.fog, fogColor);
}
