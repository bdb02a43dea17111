// Near walls. A texel covers several rows, so only the rows on which a column's colour changes are recorded.

import { shade } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { edgeAfter, isPast, nearer, pixelAt, pixelPast } from './edges.ts';
import { AT_EDGE, isCacheable, CACHE_SIZE, cachedColors, squareBits, squareOn } from './color-cache.ts';
import { CHANGES } from './row-events.ts';
import type { Span } from '../spans/spans.ts';
import {
  forgetChart,
  lightEdges,
  startEdges,
  startHeights,
  texelEdges,
  texelOn,
  tintOn,
  vOn,
} from './wall-rows.ts';

/** Records the rows of a band on which a solid span's colour changes. */
export function recordNearWall(frame: FrameTables, span: Span, top: number, bandEnd: number): void {
  const first = Math.max(span.start, top);
  const end = Math.min(span.end, bandEnd);
  forgetChart();
  if (span.lit && isCacheable(frame, span)) {
    startHeights(texelEdges, frame, span, first, end, squareBits(span));
    return recordCached(frame, span, cachedColors(frame, span, first, end), first, end, top);
  }
  startEdges(frame, span, first, end);
  if (span.lit) recordLitTexels(frame, span, first, end, top);
  else recordTexels(frame, span, first, end, top);
}

/** Steps down a column of texels. */
function recordTexels(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  const { texels } = frame;
  const { record } = CHANGES;
  const { column, face, address, width, height, texelColumn, place, base, scale, tint, fog } = span;
  const { margin, spacing } = texelEdges;
  for (let { next } = texelEdges; row < end;) {
    const sampled = row;
    let y = texelIndex(vOn(frame, row, place, base, scale), height);
    next = edgeAfter(row, next, margin, spacing);
    // Beyond an edge's margin comes simply the next texel.
    for (;;) {
      const texel = texels[texelAddress(face, address, width, height, texelColumn, y)];
      record((row - top) | 0, column, shade(frame, texel, tint, fog));
      row = pixelPast(next);
      if (row >= end || !isPast(row, next, margin)) break;
      next = (next + spacing) | 0;
      y = y + 1 === height ? 0 : (y + 1) | 0;
    }
    if (row <= sampled) row = (sampled + 1) | 0;
  }
}

/** The same down the squares of the colour cache. */
function recordCached(
  frame: FrameTables,
  span: Span,
  colors: Int32Array,
  row: number,
  end: number,
  top: number,
): void {
  const { record } = CHANGES;
  const { column } = span;
  const { margin, spacing } = texelEdges;
  for (let { next } = texelEdges; row < end;) {
    const sampled = row;
    let square = squareOn(frame, span, row);
    next = edgeAfter(row, next, margin, spacing);
    for (;;) {
      const color = colors[square++ & (CACHE_SIZE - 1)];
      if (color !== AT_EDGE) record((row - top) | 0, column, color);
      else recordRows(frame, span, row, pixelAt(next, row, end), top);
      row = pixelPast(next);
      if (row >= end || !isPast(row, next, margin)) break;
      next = (next + spacing) | 0;
    }
    if (row <= sampled) row = (sampled + 1) | 0;
  }
}

/** Some rows of one texel, in a luxel that a shadow's edge crosses. */
function recordRows(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  for (let last = 0, texel = texelOn(frame, span, row); row < end; row++) {
    const tint = tintOn(frame, span, row);
    if (tint !== last) CHANGES.record(row - top, span.column, shade(frame, texel, ~(last = tint), span.fog));
  }
}

/** For a wall whose texels and luxels do not line up. */
function recordLitTexels(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let tint = 0, sampled = row; row < end; row = nearer(pixelAt(nextTexel, row, end), sampled)) {
    if (row === sampled) {
      tint = tintOn(frame, span, row);
      nextLight = edgeAfter(row, nextLight, lightEdges.margin, lightEdges.spacing);
      sampled = tint < 0 ? row + 1 : pixelAt(nextLight, row, end);
      tint ^= tint >> 31;
    }
    CHANGES.record((row - top) | 0, span.column, shade(frame, texelOn(frame, span, row), tint, span.fog));
    nextTexel = edgeAfter(row, nextTexel, texelEdges.margin, texelEdges.spacing);
  }
}
