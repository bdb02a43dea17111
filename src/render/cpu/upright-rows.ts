// What changes down an upright span: its texel and its sample of light, and the rows on which they do.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { slopeOf } from '../../core/height.ts';
import { snap } from '../../core/light.ts';
import { texelIndex, wallV } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { Edges } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { Span } from './spans.ts';

export const texelEdges = /* @__PURE__ */ new Edges();
export const lightEdges = /* @__PURE__ */ new Edges();

/** How many rows one unit covers at a depth, or 0 if slopes are not evenly spaced. */
function rowsPerUnit(frame: Frame, depth: number): number {
  return (frame.saturates ? 0 : frame.focal * C.DEPTH_UNIT) / depth;
}

/** Finds where a span's texels, and its samples of light, next change below a row. */
export function startEdges(frame: Frame, span: Span, row: number, end: number): void {
  const { scaledDepth } = span;
  const v = wallV(span.eye, slopeOf(frame, row), scaledDepth);
  texelEdges.start(row, v, true, span.height, rowsPerUnit(frame, scaledDepth), scaledDepth, end - row);
  if (span.lights !== 0) startHeights(lightEdges, frame, span, row, end, span.latticeBits);
}

/** The same for heights that are `2^bits` apart. */
export function startHeights(
  edges: Edges,
  frame: Frame,
  { place }: Span,
  row: number,
  end: number,
  bits: number,
): void {
  const z = positionAt(frame.eyeZ, slopeOf(frame, row), place);
  edges.start(row, z, false, C.UNIT >> bits, rowsPerUnit(frame, place), place, end - row);
}

export function tintAt(frame: Frame, span: Span, slope: number): number {
  const z = snap(positionAt(frame.eyeZ, slope, span.place), span.latticeBits, false);
  return span.tint + cachedLights(frame.lists, span.lights, span.x, span.y, z, span.face);
}

/** The address of a span's texel on a row. It takes the span's numbers, which the loops keep at hand. */
export function texelOn(
  frame: Frame,
  row: number,
  address: number,
  width: number,
  height: number,
  eye: number,
  scaledDepth: number,
): number {
  return (address + Math.imul(texelIndex(wallV(eye, slopeOf(frame, row), scaledDepth), height), width)) | 0;
}
