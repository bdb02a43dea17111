// Far walls, and whatever can be seen through. They are painted down their columns, straight into the frame.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import type { Luxel } from '../../core/luxel.ts';
import { addPair, alphaOf, colorOfSums, shade, weightOf } from '../../core/shade.ts';
import { texelAddress, texelIndex } from '../../core/surface.ts';
import { thingV } from '../../core/thing.ts';
import type { FrameTables } from '../tables/frame.ts';
import { edgeAfter, pixelAt } from './edges.ts';
import { DARK_CHART, lightmapOfThread } from './lightmap.ts';
import { BAND_ROWS } from './line.ts';
import type { Span, SpanList } from './spans.ts';
import type { Framebuffer } from './framebuffer.ts';
import { forgetChart, lightEdges, startEdges, texelEdges, tintOn, vOn } from './upright-rows.ts';

const FINE_ROWS = 2;

/** Whether a span's texels are so small that it is quicker to paint every pixel than to note each change. */
export function isFine(frame: FrameTables, span: Span): boolean {
  return frame.focal * C.DEPTH_UNIT * C.UNIT < FINE_ROWS * span.place * span.height * span.scale;
}

/** Paints the rows of some solid spans that lie in a band. */
export function paintSolids(
  frame: FrameTables,
  list: SpanList,
  top: number,
  end: number,
  target: Framebuffer,
): void {
  for (let i = 0; i < list.count; i++) {
    const span = list.spans[i];
    paintSolid(frame, span, Math.max(span.start, top), Math.min(span.end, end), target);
  }
}

function paintSolid(frame: FrameTables, span: Span, row: number, end: number, target: Framebuffer): void {
  const { texels, rows, eyeZ } = frame;
  const { pixels, stride } = target;
  const { face, address, width, height, texelColumn, place, base, scale, tint, fog, lit, luxel } = span;
  const { bits } = luxel;
  const lightmap = lightmapOfThread();
  const { tints } = lightmap;
  let at = (Math.imul(row, stride) + span.column + target.offset) | 0;
  while (row < end) {
    // One chart at a time. An unlit span is all in the chart that no light reaches.
    let z = (luxel.t = positionAt(eyeZ, rows[row * C.TEXEL_SIZE + C.ROW_SLOPE], place));
    const chart = lit ? lightmap.chartOf(frame, luxel) : DARK_CHART;
    const first = (chart + ((luxel.s >> bits) & C.LUXEL_MASK)) | 0;
    const bottom = lit ? z & (-1 << (bits + C.CHART_BITS)) : z;
    do {
      let light = tints[(first + (((z >> bits) & C.LUXEL_MASK) << C.CHART_BITS)) | 0];
      if (light < 0) light = lightAt(frame, chart, luxel, z);
      const v = scale === C.UNIT ? ~(z - base) & C.FRACTION_MASK : thingV(z, base, scale);
      const texel = texels[texelAddress(face, address, width, height, texelColumn, texelIndex(v, height))];
      pixels[at] = shade(frame, texel, (tint + light) | 0, fog);
      at = (at + stride) | 0;
      if (++row === end) return;
      z = positionAt(eyeZ, rows[row * C.TEXEL_SIZE + C.ROW_SLOPE], place);
    } while (z >= bottom || !lit);
  }
}

/** For a luxel that is not yet lit, or that a shadow's edge crosses. */
function lightAt(frame: FrameTables, chart: number, luxel: Luxel, z: number): number {
  luxel.t = z;
  return lightmapOfThread().lightInChart(frame, chart, luxel);
}

/** For each row of the band, in the column at hand: how much is not yet covered, and the sums of what covers it. */
const clears = /* @__PURE__ */ new Int32Array(BAND_ROWS).fill(C.FULL);
const redBlues = /* @__PURE__ */ new Int32Array(BAND_ROWS);
const greens = /* @__PURE__ */ new Int32Array(BAND_ROWS);

/** Composites the rows of some spans that lie in a band over the frame. Each column's go from near to far. */
export function paintSeeThrough(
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
  const fine = isFine(frame, span);
  let row = Math.max(span.start, top);
  if (!fine || lit) startEdges(frame, span, row, end);
  forgetChart();
  let nextTexel = texelEdges.next;
  let nextLight = lightEdges.next;
  for (let { tint } = span, sampled = lit ? row : end; row < end;) {
    const y = texelIndex(vOn(frame, row, place, base, scale), height);
    const texel = texels[texelAddress(face, address, width, height, texelColumn, y)];
    const alpha = alphaOf(texel, opacity);
    if (!fine) nextTexel = edgeAfter(row, nextTexel, texelEdges.margin, texelEdges.spacing);
    let stop = fine ? row + 1 : pixelAt(nextTexel, row, end);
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
