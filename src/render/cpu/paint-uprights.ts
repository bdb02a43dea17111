// Far walls, and whatever can be seen through. They are painted down their columns, straight into the frame.

import * as C from '../../core/constants.ts';
import { slopeOf } from '../../core/height.ts';
import { blend, coverOf, shade } from '../../core/shade.ts';
import type { Frame } from '../tables/frame.ts';
import { edgeAfter, pixelAt } from './edges.ts';
import type { Span, SpanList } from './spans.ts';
import { lightEdges, startEdges, texelEdges, texelOn, tintAt } from './upright-rows.ts';

const FINE_ROWS = 2;

/** Whether a span's texels are so small that it is quicker to paint every pixel than to note each change. */
export function isFine(frame: Frame, span: Span): boolean {
  return frame.focal * C.DEPTH_UNIT < FINE_ROWS * span.scaledDepth * span.height;
}

/**
 * Lays the rows of some spans that lie in a band over the frame. It is one function on purpose: engines copy a
 * shorter one into its caller, and then have no room left there for the core's functions.
 */
export function paintUprights(
  frame: Frame,
  { spans, count }: SpanList,
  top: number,
  bandEnd: number,
  pixels: Int32Array,
): void {
  const { texels, lit, fogColor, width: stride } = frame;
  for (let i = 0; i < count; i++) {
    const span = spans[i];
    const { address, width, height, eye, scaledDepth, fog, opacity, solid, lights } = span;
    const end = Math.min(span.end, bandEnd);
    const fine = isFine(frame, span);
    let row = Math.max(span.start, top);
    if (!fine || lights !== 0) startEdges(frame, span, row, end);
    let nextTexel = texelEdges.next;
    let nextLight = lightEdges.next;
    for (let at = (Math.imul(row, stride) + span.column) | 0, { tint } = span, sampled = end; row < end;) {
      if (lights !== 0) {
        tint = tintAt(frame, span, slopeOf(frame, row));
        nextLight = edgeAfter(row, nextLight, lightEdges.doubt, lightEdges.spacing);
        sampled = pixelAt(nextLight, row, end);
      }
      // Most of these spans are far walls, whose loops are kept free of tests.
      if (fine && solid && !lit) {
        for (; row < sampled; row++, at = (at + stride) | 0)
          pixels[at] = texels[texelOn(frame, row, address, width, height, eye, scaledDepth)];
      } else if (fine && solid) {
        for (; row < sampled; row++, at = (at + stride) | 0)
          pixels[at] = shade(
            texels[texelOn(frame, row, address, width, height, eye, scaledDepth)],
            tint,
            fog,
            fogColor,
          );
      }
      while (row < sampled) {
        const texel = texels[texelOn(frame, row, address, width, height, eye, scaledDepth)];
        const cover = coverOf(texel, opacity);
        const color = lit && cover !== 0 ? shade(texel, tint, fog, fogColor) : texel;
        if (!fine) nextTexel = edgeAfter(row, nextTexel, texelEdges.doubt, texelEdges.spacing);
        for (
          const stop = fine ? row + 1 : pixelAt(nextTexel, row, sampled);
          row < stop;
          row++, at = (at + stride) | 0
        )
          if (cover !== 0) pixels[at] = cover === C.FULL ? color : blend(color, pixels[at], cover);
      }
    }
  }
}
