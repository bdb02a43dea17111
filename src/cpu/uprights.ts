// Spans of walls and slices. Down a column their depth, fog and column of texels are fixed.

import * as C from '../core/constants.ts';
import { positionAt } from '../core/fixed.ts';
import { slopeOf } from '../core/height.ts';
import { findStretch, latticeBits, normalOf, snap } from '../core/light.ts';
import type { Ray } from '../core/ray.ts';
import { fogAt } from '../core/shade.ts';
import { fetchMaterial } from '../core/tables.ts';
import {
  approachOf,
  findMip,
  Mip,
  mipLevel,
  texelAddress,
  texelIndex,
  wallU,
  wallV,
} from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { Edges } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { Span, SpanPool } from './spans.ts';

const mip = /* @__PURE__ */ new Mip();

export function addWall(
  frame: Frame,
  pool: SpanPool,
  ray: Ray,
  column: number,
  start: number,
  end: number,
  cell: number,
  face: number,
): void {
  if (start === end) return;
  const { depth } = ray;
  const material = fetchMaterial(frame, cell, face);
  const span = pool.add(column, start, end, face, material, depth);
  const logs = frame.materials[material + C.MATERIAL_LOGS];
  findMip(frame, material, mipLevel(frame, logs, depth, approachOf(frame, ray, start), false), mip);
  span.address = texelAddress(mip.address, mip.width, mip.height, wallU(frame, ray), 0);
  span.width = mip.width;
  span.height = mip.height;
  span.eye = frame.eyeZ;
  span.scaledDepth = depth;
  span.tint = frame.materials[material + C.MATERIAL_TINT];
  span.solid = true;
  span.opacity = C.FULL;
  prepare(frame, span, frame.hasLights);
}

/** `at` is where the slice starts in the frame's lists. */
export function addSlice(
  frame: Frame,
  pool: SpanPool,
  column: number,
  start: number,
  end: number,
  at: number,
): void {
  const { lists } = frame;
  const style = lists[at + C.SLICE_STYLE];
  const span = pool.add(column, start, end, C.FACE_SLICE, 0, lists[at + C.SLICE_DEPTH]);
  span.address = lists[at + C.SLICE_ADDRESS];
  span.width = lists[at + C.SLICE_SIDES] & C.HALF_MASK;
  span.height = lists[at + C.SLICE_SIDES] >> C.HALF_BITS;
  span.eye = style & C.FRACTION_MASK;
  span.scaledDepth = lists[at + C.SLICE_SCALED_DEPTH];
  span.tint = lists[at + C.SLICE_TINT];
  span.solid = (style & C.SLICE_SOLID) !== 0;
  span.opacity = style >> C.SLICE_OPACITY_SHIFT;
  prepare(frame, span, frame.hasLights && (style & C.SLICE_LIT) !== 0);
}

function prepare(frame: Frame, span: Span, takesLights: boolean): void {
  const { column, face, place: depth } = span;
  span.fog = fogAt(frame, depth);
  span.lights = takesLights
    ? frame.lists[findStretch(frame.heads, frame.lists, column, depth) + C.STRETCH_SET]
    : 0;
  if (span.lights === 0) return;
  const bits = (span.latticeBits = latticeBits(frame, depth, span.width));
  const record = column * C.RECORD_SIZE;
  span.x = snap(
    positionAt(frame.eyeX, frame.columns[record + C.COLUMN_DIR_X], depth),
    bits,
    normalOf(face, 0) !== 0,
  );
  span.y = snap(
    positionAt(frame.eyeY, frame.columns[record + C.COLUMN_DIR_Y], depth),
    bits,
    normalOf(face, 1) !== 0,
  );
}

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
