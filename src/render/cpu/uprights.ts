// Spans of walls and slices. Down a column their depth, fog and column of texels are fixed.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { findStretch, latticeBits, normalOf, snap } from '../../core/light.ts';
import type { Ray } from '../../core/ray.ts';
import { fogAt } from '../../core/shade.ts';
import { fetchMaterial } from '../../core/tables.ts';
import { approachOf, findMip, Mip, mipLevel, texelAddress, wallU } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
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
