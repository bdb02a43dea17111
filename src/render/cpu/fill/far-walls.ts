// Far walls, whose texels are smaller than two rows. They are painted down their columns, straight into the frame.

import * as C from '../../../core/constants.ts';
import { positionAt } from '../../../core/fixed.ts';
import type { Luxel } from '../../../core/luxel.ts';
import { shade } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import { thingV } from '../../../core/thing.ts';
import type { FrameTables } from '../../tables/frame.ts';
import type { Framebuffer } from './framebuffer.ts';
import { lightmapOfThread } from '../light/lightmap.ts';
import type { Span, SpanList } from '../spans/spans.ts';
import { vOn } from './wall-rows.ts';

const FAR_TEXEL_ROWS = 2;

/** Whether a span's texels are so small that it is quicker to paint every pixel than to record each change. */
export function isFar(frame: FrameTables, span: Span): boolean {
  return frame.focal * C.DEPTH_UNIT * C.UNIT < FAR_TEXEL_ROWS * span.place * span.height * span.scale;
}

/** Paints the rows of some solid spans that lie in a band. */
export function paintFarWalls(
  frame: FrameTables,
  list: SpanList,
  top: number,
  end: number,
  target: Framebuffer,
): void {
  for (let i = 0; i < list.count; i++) {
    const span = list.spans[i];
    const [first, last] = [Math.max(span.start, top), Math.min(span.end, end)];
    if (span.lit) paintLitWall(frame, span, first, last, target);
    else paintUnlitWall(frame, span, first, last, target);
  }
}

function paintUnlitWall(frame: FrameTables, span: Span, row: number, end: number, target: Framebuffer): void {
  const { texels } = frame;
  const { pixels, stride } = target;
  const { face, address, width, height, texelColumn, place, base, scale, tint, fog } = span;
  for (
    let at = (Math.imul(row, stride) + span.column + target.offset) | 0;
    row < end;
    row++, at = (at + stride) | 0
  ) {
    const y = texelIndex(vOn(frame, row, place, base, scale), height);
    pixels[at] = shade(frame, texels[texelAddress(face, address, width, height, texelColumn, y)], tint, fog);
  }
}

function paintLitWall(frame: FrameTables, span: Span, row: number, end: number, target: Framebuffer): void {
  const { texels, rows, eyeZ } = frame;
  const { pixels, stride } = target;
  const { face, address, width, height, texelColumn, place, base, scale, tint, fog, luxel } = span;
  const { bits } = luxel;
  const lightmap = lightmapOfThread();
  const { tints } = lightmap;
  let at = (Math.imul(row, stride) + span.column + target.offset) | 0;
  while (row < end) {
    // One chart at a time.
    let z = (luxel.t = positionAt(eyeZ, rows[row * C.TEXEL_SIZE + C.ROW_SLOPE], place));
    const chart = lightmap.chartOf(frame, luxel);
    const first = (chart + ((luxel.s >> bits) & C.LUXEL_MASK)) | 0;
    const bottom = z & (-1 << (bits + C.CHART_BITS));
    do {
      let light = tints[(first + (((z >> bits) & C.LUXEL_MASK) << C.CHART_BITS)) | 0];
      if (light < 0) light = lightAt(frame, chart, luxel, z);
      const v = scale === C.UNIT ? ~(z - base) & C.FRACTION_MASK : thingV(z, base, scale);
      const texel = texels[texelAddress(face, address, width, height, texelColumn, texelIndex(v, height))];
      pixels[at] = shade(frame, texel, (tint + light) | 0, fog);
      at = (at + stride) | 0;
      if (++row === end) return;
      z = positionAt(eyeZ, rows[row * C.TEXEL_SIZE + C.ROW_SLOPE], place);
    } while (z >= bottom);
  }
}

/** For a luxel that is not yet lit, or that a shadow's edge crosses. */
function lightAt(frame: FrameTables, chart: number, luxel: Luxel, z: number): number {
  luxel.t = z;
  return lightmapOfThread().lightInChart(frame, chart, luxel);
}
