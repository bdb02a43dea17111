// Near walls. A texel covers several rows, so only the rows on which a column's colour changes are noted.

import { shade } from '../../core/shade.ts';
import { texelAddress, texelIndex } from '../../core/surface.ts';
import type { FrameTables } from '../tables/frame.ts';
import { edgeAfter, isPast, nearer, pixelAt, pixelPast } from './edges.ts';
import { AT_EDGE, hasSquares, PALETTE_SIZE, paletteOf, squareBits, squareOn } from './palette.ts';
import { CHANGES } from './row-events.ts';
import type { Span } from './spans.ts';
import {
  forgetChart,
  lightEdges,
  startEdges,
  startHeights,
  texelEdges,
  texelOn,
  tintOn,
  vOn,
} from './upright-rows.ts';

/** Notes the rows of a band on which a solid span's colour changes. */
export function noteUpright(frame: FrameTables, span: Span, top: number, bandEnd: number): void {
  const first = Math.max(span.start, top);
  const end = Math.min(span.end, bandEnd);
  forgetChart();
  if (span.lit && hasSquares(frame, span)) {
    startHeights(texelEdges, frame, span, first, end, squareBits(span));
    return noteSquares(frame, span, paletteOf(frame, span, first, end), first, end, top);
  }
  startEdges(frame, span, first, end);
  if (span.lit) noteLitTexels(frame, span, first, end, top);
  else noteTexels(frame, span, first, end, top);
}

/** Steps down a column of texels. */
function noteTexels(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  const { texels } = frame;
  const { note } = CHANGES;
  const { column, face, address, width, height, texelColumn, place, base, scale, tint, fog } = span;
  const { margin, spacing } = texelEdges;
  for (let { next } = texelEdges; row < end;) {
    const sampled = row;
    let y = texelIndex(vOn(frame, row, place, base, scale), height);
    next = edgeAfter(row, next, margin, spacing);
    // Beyond an edge's margin comes simply the next texel.
    for (;;) {
      const texel = texels[texelAddress(face, address, width, height, texelColumn, y)];
      note((row - top) | 0, column, shade(frame, texel, tint, fog));
      row = pixelPast(next);
      if (row >= end || !isPast(row, next, margin)) break;
      next = (next + spacing) | 0;
      y = y + 1 === height ? 0 : (y + 1) | 0;
    }
    if (row <= sampled) row = (sampled + 1) | 0;
  }
}

/** The same down the palette's squares. */
function noteSquares(
  frame: FrameTables,
  span: Span,
  colors: Int32Array,
  row: number,
  end: number,
  top: number,
): void {
  const { note } = CHANGES;
  const { column } = span;
  const { margin, spacing } = texelEdges;
  for (let { next } = texelEdges; row < end;) {
    const sampled = row;
    let square = squareOn(frame, span, row);
    next = edgeAfter(row, next, margin, spacing);
    for (;;) {
      const color = colors[square++ & (PALETTE_SIZE - 1)];
      if (color !== AT_EDGE) note((row - top) | 0, column, color);
      else noteRows(frame, span, row, pixelAt(next, row, end), top);
      row = pixelPast(next);
      if (row >= end || !isPast(row, next, margin)) break;
      next = (next + spacing) | 0;
    }
    if (row <= sampled) row = (sampled + 1) | 0;
  }
}

/** Some rows of one texel, in a luxel that a shadow's edge crosses. */
function noteRows(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  for (let last = 0, texel = texelOn(frame, span, row); row < end; row++) {
    const tint = tintOn(frame, span, row);
    if (tint !== last) CHANGES.note(row - top, span.column, shade(frame, texel, ~(last = tint), span.fog));
  }
}

/** Here the texels and the luxels have edges of their own. */
function noteLitTexels(frame: FrameTables, span: Span, row: number, end: number, top: number): void {
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let tint = 0, sampled = row; row < end; row = nearer(pixelAt(nextTexel, row, end), sampled)) {
    if (row === sampled) {
      tint = tintOn(frame, span, row);
      nextLight = edgeAfter(row, nextLight, lightEdges.margin, lightEdges.spacing);
      sampled = tint < 0 ? row + 1 : pixelAt(nextLight, row, end);
      tint ^= tint >> 31;
    }
    CHANGES.note((row - top) | 0, span.column, shade(frame, texelOn(frame, span, row), tint, span.fog));
    nextTexel = edgeAfter(row, nextTexel, texelEdges.margin, texelEdges.spacing);
  }
}
