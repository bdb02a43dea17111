// Glass, grates and the soft edges of sprites, which are alpha-blended over the frame.

import * as C from '../../../core/constants.ts';
import { addPair, alphaOf, colorOfSums, shade, weightOf } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { edgeAfter, pixelAt } from './edges.ts';
import type { Framebuffer } from './framebuffer.ts';
import { BAND_ROWS } from './scanline.ts';
import { isFar } from './far-walls.ts';
import type { Span, SpanList } from '../spans/spans.ts';
import { forgetChart, lightEdges, startEdges, texelEdges, tintOn, vOn } from './wall-rows.ts';

/** For each row of the band, in the column at hand: how much is not yet covered, and the sums of what covers it. */
const clears = /* @__PURE__ */ new Int32Array(BAND_ROWS).fill(C.FULL);
const redBlues = /* @__PURE__ */ new Int32Array(BAND_ROWS);
const greens = /* @__PURE__ */ new Int32Array(BAND_ROWS);

/** Composites the rows of some spans that lie in a band over the frame. Each column's go from near to far. */
export function paintTransparent(
  frame: FrameTables,
  list: SpanList,
  top: number,
  bandEnd: number,
  target: Framebuffer,
): void {
  const { pixels, stride, offset } = target;
  for (let i = 0; i < list.count;) {
    const { column } = list.spans[i];
    let first = bandEnd;
    let end = top;
    for (; i < list.count && list.spans[i].column === column; i++) {
      const span = list.spans[i];
      compositeSpan(frame, span, top, Math.min(span.end, bandEnd), target);
      first = Math.min(first, Math.max(span.start, top));
      end = Math.max(end, Math.min(span.end, bandEnd));
    }
    for (let row = first - top; row < end - top; row++) {
      const clear = clears[row];
      clears[row] = C.FULL;
      if ((redBlues[row] | greens[row] | (clear & (C.FULL - 1))) === 0) continue;
      const at = Math.imul(top + row, stride) + column + offset;
      pixels[at] = colorOfSums(
        addPair(redBlues[row], pixels[at], clear),
        addPair(greens[row], pixels[at] >> 8, clear),
      );
      redBlues[row] = greens[row] = 0;
    }
  }
}

function compositeSpan(
  frame: FrameTables,
  span: Span,
  top: number,
  end: number,
  { pixels, stride, offset }: Framebuffer,
): void {
  const { texels } = frame;
  const { face, address, width, height, texelColumn, place, base, scale, fog, opacity, lit } = span;
  const far = isFar(frame, span);
  let row = Math.max(span.start, top);
  if (!far || lit) startEdges(frame, span, row, end);
  forgetChart();
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let { tint } = span, sampled = lit ? row : end; row < end;) {
    const y = texelIndex(vOn(frame, row, place, base, scale), height);
    const texel = texels[texelAddress(face, address, width, height, texelColumn, y)];
    const alpha = alphaOf(texel, opacity);
    if (!far) nextTexel = edgeAfter(row, nextTexel, texelEdges.margin, texelEdges.spacing);
    let stop = far ? row + 1 : pixelAt(nextTexel, row, end);
    if (alpha !== 0) {
      if (row >= sampled) {
        tint = tintOn(frame, span, row);
        nextLight = edgeAfter(row, nextLight, lightEdges.margin, lightEdges.spacing);
        sampled = tint < 0 ? row + 1 : pixelAt(nextLight, row, end);
        tint ^= tint >> 31;
      }
      stop = Math.min(stop, sampled);
      const color = shade(frame, texel, tint, fog);
      for (
        let at = (Math.imul(row, stride) + span.column + offset) | 0, i = row - top;
        i < stop - top;
        i++, at += stride
      ) {
        const weight = weightOf(alpha, clears[i]);
        clears[i] -= weight;
        if (weight === C.FULL) pixels[at] = color;
        else {
          redBlues[i] = addPair(redBlues[i], color, weight);
          greens[i] = addPair(greens[i], color >> 8, weight);
        }
      }
    }
    row = stop;
  }
}
