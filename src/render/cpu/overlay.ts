// Slices on the CPU. A solid one takes its rows away from the column's spans, and is drawn like a wall. The
// others are blended over what lies behind them.

import * as C from '../../core/constants.ts';
import { isPlane } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { firstRowBelow } from '../tables/projection.ts';
import type { Span, SpanPool } from './spans.ts';
import { addSlice } from './uprights.ts';

const order = /* @__PURE__ */ new Int32Array(C.MAX_SLICES);

/** Finds the rows of each slice that are in front of the column's spans, which start at `first` in the pool. */
export function clipSlices(
  frame: Frame,
  pool: SpanPool,
  first: number,
  overlay: SpanPool,
  column: number,
): void {
  const { lists } = frame;
  let count = 0;
  for (
    let slice = frame.heads[column * C.TEXEL_SIZE + C.HEAD_SLICE];
    slice !== 0;
    slice = lists[slice * C.TEXEL_SIZE + C.SLICE_NEXT]
  ) {
    order[count++] = slice * C.TEXEL_SIZE;
  }
  // Near ones go first, so that a solid one hides those behind it.
  while (count-- > 0) {
    const at = order[count];
    const depth = lists[at + C.SLICE_DEPTH];
    const solid = (lists[at + C.SLICE_STYLE] & C.SLICE_SOLID) !== 0;
    let piece: Span | undefined;
    for (let i = first, last = pool.count; i < last; i++) {
      const span = pool.spans[i];
      let start = Math.max(span.start, lists[at + C.SLICE_ROWS] & C.HALF_MASK);
      let end = Math.min(span.end, lists[at + C.SLICE_ROWS] >> C.HALF_BITS);
      if (start >= end) continue;
      if (span.face === C.FACE_CEILING) start = firstRowBelow(frame, span.place, depth + 1, start, end);
      else if (isPlane(span.face)) end = firstRowBelow(frame, span.place, depth + 1, start, end);
      else if (span.face !== C.FACE_SKY && span.place <= depth) continue;
      if (start === end) continue;

      if (solid) {
        carve(pool, span, start, end);
        addSlice(frame, pool, column, start, end, at);
      } else if (piece?.end === start) piece.end = end;
      else if (piece?.start === end) piece.start = start;
      else {
        addSlice(frame, overlay, column, start, end, at);
        piece = overlay.spans[overlay.count - 1];
      }
    }
  }
}

/** Takes some rows out of a span, which may leave two. */
function carve(pool: SpanPool, span: Span, start: number, end: number): void {
  if (start > span.start && end < span.end) Object.assign(pool.add(0, 0, 0, 0, 0, 0), span).start = end;
  if (start > span.start) span.end = start;
  else span.start = end;
}
