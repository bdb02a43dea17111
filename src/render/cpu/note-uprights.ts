// Near walls. A texel covers several rows, so only the rows on which a column's colour changes are noted.

import { slopeOf } from '../../core/height.ts';
import { shade } from '../../core/shade.ts';
import type { Frame } from '../tables/frame.ts';
import { edgeAfter, isPast, nearer, pixelAt, pixelPast } from './edges.ts';
import { hasSquares, PALETTE_SIZE, paletteOf, squareBits, squareOn } from './palette.ts';
import { CHANGES } from './row-events.ts';
import type { Span } from './spans.ts';
import { lightEdges, startEdges, startHeights, texelEdges, texelOn, tintAt } from './upright-rows.ts';

/** Notes the rows of a band on which a solid span's colour changes. */
export function noteUpright(frame: Frame, span: Span, top: number, bandEnd: number): void {
  const first = Math.max(span.start, top);
  const end = Math.min(span.end, bandEnd);
  const squares = span.lights !== 0 && hasSquares(frame, span);
  if (squares) startHeights(texelEdges, frame, span, first, end, squareBits(span));
  else startEdges(frame, span, first, end);
  if (span.lights === 0 || squares) noteTexels(frame, span, first, end, top);
  else noteLitTexels(frame, span, first, end, top);
}

/** Steps down a column of texels. In point lights the palette stands in for that, with its squares as the texels. */
function noteTexels(frame: Frame, span: Span, row: number, end: number, top: number): void {
  const { fogColor } = frame;
  const { note } = CHANGES;
  const { column, eye, scaledDepth, tint, fog } = span;
  const { doubt, spacing } = texelEdges;
  const mixed = span.lights !== 0;
  const lit = frame.lit && !mixed;
  const texels = mixed ? paletteOf(frame, span, row, end) : frame.texels;
  const address = mixed ? 0 : span.address;
  const width = mixed ? 1 : span.width;
  const height = mixed ? PALETTE_SIZE : span.height;
  const last = address + Math.imul(height - 1, width);
  for (let { next } = texelEdges; row < end;) {
    const asked = row;
    let place = mixed
      ? squareOn(frame, span, row) & (PALETTE_SIZE - 1)
      : texelOn(frame, row, address, width, height, eye, scaledDepth);
    next = edgeAfter(row, next, doubt, spacing);
    // Just past an edge that is not in doubt comes simply the next texel.
    for (;;) {
      note((row - top) | 0, column, lit ? shade(texels[place], tint, fog, fogColor) : texels[place]);
      row = pixelPast(next);
      if (row >= end || !isPast(row, next, doubt)) break;
      next = (next + spacing) | 0;
      place = place === last ? address : (place + width) | 0;
    }
    if (row <= asked) row = (asked + 1) | 0;
  }
}

/** Here the texels and the samples of light have edges of their own. */
function noteLitTexels(frame: Frame, span: Span, row: number, end: number, top: number): void {
  const { texels, fogColor } = frame;
  const { column, address, width, height, eye, scaledDepth, fog } = span;
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let tint = 0, sampled = row; row < end; row = pixelAt(nearer(nextTexel, nextLight), row, end)) {
    if (row === sampled) {
      tint = tintAt(frame, span, slopeOf(frame, row));
      nextLight = edgeAfter(row, nextLight, lightEdges.doubt, lightEdges.spacing);
      sampled = pixelAt(nextLight, row, end);
    }
    const texel = texels[texelOn(frame, row, address, width, height, eye, scaledDepth)];
    CHANGES.note((row - top) | 0, column, shade(texel, tint, fog, fogColor));
    nextTexel = edgeAfter(row, nextTexel, texelEdges.doubt, texelEdges.spacing);
  }
}
