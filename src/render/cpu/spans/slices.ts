// Sprites and thin walls on the CPU, from near to far along a column's ray. An opaque slice takes its rows away from
// the column's spans, and is drawn like a wall. The others are composited over what lies behind them.

import { isPlane } from '../../../core/cell.ts';
import * as C from '../../../core/constants.ts';
import { packHit } from '../../../core/pixel.ts';
import { depthAt, type Ray } from '../../../core/ray.ts';
import { Surface, texelIndex, thingSurface } from '../../../core/surface.ts';
import { intersectThing, Slice } from '../../../core/thing.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { firstRowBelow, slopeOf } from '../../tables/projection.ts';
import { Arena } from '../../tables/arena.ts';
import type { SpanPools, Span, SpanPool } from './spans.ts';
import { lightSpan } from './walls.ts';

class EntrySlice extends Slice {
  entry = 0;
}

/** The slices of one cell, nearest first. */
const slices: EntrySlice[] = [/* @__PURE__ */ new EntrySlice()];
const surface = /* @__PURE__ */ new Surface();

/** The cells with things in them that the column's walk has crossed: each one's list, and the depths at which it starts and ends. */
const crossed = /* @__PURE__ */ new Arena();
const CROSSED_SIZE = 3;

/** Rows that pass over a roof and rows that pass under it cross the same cells, which count once. */
export function crossCell(list: number, entry: number, exit: number): void {
  if (crossed.length > 0 && exit <= crossed.data[crossed.length - 1]) return;
  const at = crossed.allocate(CROSSED_SIZE);
  crossed.data[at] = list;
  crossed.data[at + 1] = entry;
  crossed.data[at + 2] = exit;
}

/** Only what lies between these Q20 heights shows. */
let lowest = 0;
let highest = 0;

/** Adds the things of the cells that have been crossed. `ray` is the column's, whose spans start at `first` in the solid pool. */
export function addSlices(
  frame: FrameTables,
  pools: SpanPools,
  first: number,
  ray: Ray,
  column: number,
  bottom: number,
  top: number,
): void {
  const { data, length } = crossed;
  if (length === 0) return;
  crossed.length = 0;
  lowest = bottom;
  highest = top;
  let far = furthestDepth(frame, pools.solid, first);
  for (let at = 0; at < length && data[at + 1] <= far; at += CROSSED_SIZE) {
    ray.depth = data[at + 1];
    const hides = addList(frame, pools, first, ray, column, data[at], data[at + 2]);
    if (hides) far = furthestDepth(frame, pools.solid, first);
  }
}

/** No thing that is further than this shows in the column. */
function furthestDepth(frame: FrameTables, { spans, count }: SpanPool, first: number): number {
  let far = 0;
  for (let i = first; i < count; i++) {
    const { start, end, face, place } = spans[i];
    if (start === end) continue;
    // The row that is nearest to the horizon sees furthest.
    const slope = slopeOf(frame, face === C.FACE_SKY || face === C.FACE_CEILING ? end - 1 : start);
    if (isPlane(face)) far = Math.max(far, depthAt(frame.eyeZ, slope, place));
    else if (face !== C.FACE_SKY) far = Math.max(far, place);
    else far = Math.max(far, slope > 0 ? depthAt(frame.eyeZ, slope, frame.summit) + 1 : C.NEVER);
  }
  return far;
}

/** Returns whether any thing in the list hid what is behind it. */
function addList(
  frame: FrameTables,
  pools: SpanPools,
  first: number,
  ray: Ray,
  column: number,
  list: number,
  exit: number,
): boolean {
  const { entries, things } = frame;
  let count = 0;
  const start = (list >>> C.COUNT_BITS) * C.TEXEL_SIZE;
  for (let entry = start; entry < start + (list & C.COUNT_MASK) * C.TEXEL_SIZE; entry += C.TEXEL_SIZE) {
    const thing = entries[entry + C.ENTRY_THING] * C.THING_SIZE;
    const flags = things[thing + C.THING_FLAGS];
    const slice = slices[count];
    if ((flags & C.HORIZONTAL) !== 0) addLid(frame, pools.traced, column, thing, ray.depth, exit);
    if ((flags & (pools.skipFlags | C.HORIZONTAL)) !== 0) continue;
    if (!intersectThing(frame, ray, thing, ray.depth, exit, C.NEAR_SPRITE, slice)) continue;
    slice.entry = entry;
    let at = count++;
    for (; at > 0 && slices[at - 1].depth > slice.depth; at--) slices[at] = slices[at - 1];
    slices[at] = slice;
    if (count === slices.length) slices.push(new EntrySlice());
  }
  let hides = false;
  for (let i = 0; i < count; i++) hides = addSlice(frame, pools, first, ray, column, slices[i]) || hides;
  return hides;
}

/** The top of a sliding wall is horizontal, so the rows that may show it fall back to per-pixel tracing. */
function addLid(
  frame: FrameTables,
  pool: SpanPool,
  column: number,
  thing: number,
  entry: number,
  exit: number,
): void {
  const z = frame.things[thing + C.THING_Y] << C.THING_SHIFT;
  const near = firstRowBelow(frame, z, entry, 0, frame.height);
  const far = firstRowBelow(frame, z, exit, 0, frame.height);
  const end = Math.min(Math.max(near, far) + 1, frame.height);
  pool.add(column, Math.max(Math.min(near, far) - 1, 0), end, C.FACE_THING, 0, 0);
}

/** The Q20 height of the top of a row of texels, above the sprite's base. */
function riseOver(row: number, { height, scale }: Surface): number {
  return Math.ceil(((C.UNIT - Math.ceil((row * C.UNIT) / height)) * C.UNIT) / scale);
}

/** Adds the rows of a slice that are in front of the column's spans. Returns whether it is opaque. */
function addSlice(
  frame: FrameTables,
  pools: SpanPools,
  first: number,
  ray: Ray,
  column: number,
  slice: EntrySlice,
): boolean {
  const { entries, things } = frame;
  const { depth, entry } = slice;
  const thing = entries[entry + C.ENTRY_THING] * C.THING_SIZE;
  const sprite = (things[thing + C.THING_FLAGS] & C.SPRITE) !== 0;
  thingSurface(frame, thing, slice, frame.logFocal, surface);
  const texelColumn = texelIndex(slice.u, surface.width);
  const extent = frame.texels[surface.address - surface.width + texelColumn];
  const [from, to] = [extent & C.HALF_MASK, (extent & ~C.UNBROKEN) >> C.HALF_BITS];
  if (from === to) return false;
  let top = Math.min(entries[entry + C.ENTRY_TOP], highest);
  let bottom = Math.max(entries[entry + C.ENTRY_BOTTOM], lowest);
  if (sprite) {
    // The clear texels above and below its picture are left out, and if the rest is opaque the slice is solid.
    top = Math.min(top, surface.base + riseOver(from, surface)) | 0;
    bottom = Math.max(bottom, surface.base + riseOver(to, surface)) | 0;
  }
  const solid =
    (extent & C.UNBROKEN) !== 0 && surface.opacity === C.FULL && (sprite || to - from === surface.height);
  const firstRow = firstRowBelow(frame, top, depth, 0, frame.height);
  const endRow = firstRowBelow(frame, bottom, depth, firstRow, frame.height);

  let piece: Span | undefined;
  for (let i = first, last = pools.solid.count; i < last; i++) {
    const span = pools.solid.spans[i];
    let start = Math.max(span.start, firstRow);
    let end = Math.min(span.end, endRow);
    if (start >= end) continue;
    if (span.face === C.FACE_CEILING)
      start = firstRowBelow(frame, span.place << C.HEIGHT_SHIFT, depth, start, end);
    else if (isPlane(span.face)) end = firstRowBelow(frame, span.place << C.HEIGHT_SHIFT, depth, start, end);
    else if (span.face !== C.FACE_SKY && span.place <= depth) continue;
    if (start === end) continue;

    if (solid) carve(pools.solid, span, start, end);
    if (piece?.end === start) piece.end = end;
    else if (piece?.start === end) piece.start = start;
    else {
      const pool = solid ? pools.solid : pools.transparent;
      piece = pool.add(column, start, end, slice.face, packHit(slice.face, 0, 0, thing), depth);
      piece.show(surface);
      piece.texelColumn = texelColumn;
      ray.face = slice.face;
      ray.depth = depth;
      lightSpan(frame, piece, ray, thing, surface.finish);
    }
  }
  return solid;
}

/** Takes some rows out of a span, which may leave two. */
function carve(pool: SpanPool, span: Span, start: number, end: number): void {
  if (start > span.start && end < span.end) pool.split(span, end);
  if (start > span.start) span.end = start;
  else span.start = end;
}
