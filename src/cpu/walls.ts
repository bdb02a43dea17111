// Wall spans. Down a column a wall's depth, light and column of texels are fixed, and a texel usually covers
// several rows. So a span is only visited on the rows where its texel may have changed.

import * as C from '../core/constants.ts';
import type { Ray } from '../core/ray.ts';
import { fogAt, shade } from '../core/shade.ts';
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
import type { Span, SpanQueues } from './spans.ts';

/** Rows per texel are Q8 and at most 2^11, and the rest of a texel is Q10, so that their product fits. */
const ROW_BITS = 8;
const MAX_ROWS_PER_TEXEL = 1 << (11 + ROW_BITS);
const REST_BITS = 10;
/** Slopes are rounded, which can move a texel's edge by 1/64 of a row. This is twice that. */
const ROW_MARGIN = 1 << (ROW_BITS + REST_BITS - 5);

const mip = /* @__PURE__ */ new Mip();

export function addWall(
  frame: Frame,
  queues: SpanQueues,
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
  const span = queues.add(column, start, end, face, material, depth);
  findMip(frame, material, mipLevel(frame, material, depth, approachOf(frame, ray, start), false), mip);
  span.address = texelAddress(mip.address, mip.width, mip.height, wallU(frame, ray), 0);
  span.width = mip.width;
  span.height = mip.height;
  span.rowsPerTexel =
    Math.min((frame.focal * 2 ** (C.DEPTH_BITS + ROW_BITS)) / (depth * mip.height), MAX_ROWS_PER_TEXEL) | 0;
  span.tint = frame.materials[material + C.MATERIAL_TINT];
  span.fog = fogAt(frame, depth);
}

/** Paints a wall's pixel, and returns for how many more rows that colour is sure to hold. */
export function paintWall(frame: Frame, span: Span, slope: number, lit: boolean, line: Int32Array): number {
  const { height } = span;
  const v = wallV(frame.eyeZ, slope, span.place);
  const texel = frame.texels[span.address + Math.imul(texelIndex(v, height), span.width)];
  line[span.column] = lit ? shade(texel, span.tint, span.fog, frame.fogColor) : texel;
  // Too few rows cost a visit that changes nothing, and too many a wrong pixel, so every rounding is downward.
  const rest =
    (C.FRACTION_MASK - (Math.imul(v, height) & C.FRACTION_MASK) - height) >> (C.UNIT_BITS - REST_BITS);
  return Math.max((Math.imul(rest, span.rowsPerTexel) - ROW_MARGIN) >> (ROW_BITS + REST_BITS), 0);
}
