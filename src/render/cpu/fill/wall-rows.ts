// What changes down a vertical span: its texel and its luxel, and the rows on which they do.

import * as C from '../../../core/constants.ts';
import { fractionAt, positionAt } from '../../../core/fixed.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import { thingV } from '../../../core/thing.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { slopeOf } from '../../tables/projection.ts';
import { Edges, errorAt } from './edges.ts';
import { lightmapOfThread } from '../light/lightmap.ts';
import type { Span } from '../spans/spans.ts';

export const texelEdges = /* @__PURE__ */ new Edges();
export const lightEdges = /* @__PURE__ */ new Edges();

/** How many rows one unit covers at a depth, or 0 if slopes are not evenly spaced. */
function rowsPerUnit(frame: FrameTables, depth: number): number {
  return (frame.saturates ? 0 : frame.focal * C.DEPTH_UNIT) / depth;
}

/** How far down its texture a span is on a row. Walls and most things repeat once to a unit, which is quicker. */
export function vOn(frame: FrameTables, row: number, depth: number, base: number, scale: number): number {
  return scale === C.UNIT
    ? C.FRACTION_MASK - fractionAt(frame.eyeZ - base, slopeOf(frame, row), depth)
    : thingV(positionAt(frame.eyeZ, slopeOf(frame, row), depth), base, scale);
}

export function texelOn(frame: FrameTables, span: Span, row: number): number {
  const { face, address, width, height, texelColumn } = span;
  const y = texelIndex(vOn(frame, row, span.place, span.base, span.scale), height);
  return frame.texels[texelAddress(face, address, width, height, texelColumn, y)];
}

/** Finds where a span's texels, and its luxels, next change below a row. */
export function startEdges(frame: FrameTables, span: Span, row: number, end: number): void {
  const { place, scale } = span;
  const repeats = scale / C.UNIT;
  const v = vOn(frame, row, place, span.base, scale);
  const error = errorAt(place) * repeats + 1;
  texelEdges.start(row, v, true, span.height, rowsPerUnit(frame, place) / repeats, error, end - row);
  if (span.lit) startHeights(lightEdges, frame, span, row, end, span.luxel.bits);
}

/** The same for heights that are `2^bits` apart. */
export function startHeights(
  edges: Edges,
  frame: FrameTables,
  { place }: Span,
  row: number,
  end: number,
  bits: number,
): void {
  const z = positionAt(frame.eyeZ, slopeOf(frame, row), place);
  edges.start(row, z, false, C.UNIT >> bits, rowsPerUnit(frame, place), errorAt(place), end - row);
}

let lastSpan: Span | undefined;
let lastT = 0;
let chart = 0;

/** A span's charts are looked up afresh after this. */
export function forgetChart(): void {
  lastSpan = undefined;
}

/** What the lights add to a span at a height: see `Lightmap.tintOf`. */
export function luxelAt(frame: FrameTables, span: Span, z: number): number {
  const lightmap = lightmapOfThread();
  const { luxel } = span;
  luxel.t = z;
  if (span !== lastSpan || (z ^ lastT) >> (luxel.bits + C.CHART_BITS) !== 0) {
    chart = lightmap.chartOf(frame, luxel);
    lastSpan = span;
    lastT = z;
  }
  return lightmap.tintOf(frame, chart, luxel);
}

/** The whole tint on a row. It is negative, `~tint`, where the next row may differ although its luxel does not. */
export function tintOn(frame: FrameTables, span: Span, row: number): number {
  const light = luxelAt(frame, span, positionAt(frame.eyeZ, slopeOf(frame, row), span.place));
  return light >= 0
    ? span.tint + light
    : ~(span.tint + lightmapOfThread().lightAtEdge(frame, light, span.luxel));
}
