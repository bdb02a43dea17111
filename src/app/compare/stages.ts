// One pixel's value at every stage.

import { drawPixel, layerOf, Pixel } from '../../core/pixel.ts';
import type { GpuPainter } from '../../render/gpu/gpu-painter.ts';
import { LAYERS } from '../../validation/layers.ts';
import { drawSource, type Pair, type Place } from './pair.ts';

/** For each side, its word in each of `LAYERS`. A stored frame has only its colour. */
export function readStages(
  painter: GpuPainter | undefined,
  pair: Pair,
  [x, y]: Place,
): (number | undefined)[][] {
  const { shot, frame, sides, words } = pair;
  const at = y * frame.width + x;
  const pixel = new Pixel();
  drawPixel(frame, pixel, x, y);

  // Both passes have a column of texels for each column of pixels, so the GPU can skip all the others.
  const gl = painter?.gl;
  gl?.enable(gl.SCISSOR_TEST);
  gl?.scissor(x, 0, 1, frame.height);
  try {
    return sides.map((source, side) =>
      LAYERS.map((layer, index) => {
        if (layer === pair.layer) return words[side][at];
        if (source === 'cpu') return layerOf(frame, pixel, index);
        return source === 'gpu' ? drawSource(painter, shot, frame, source, layer)[at] : undefined;
      }),
    );
  } finally {
    gl?.disable(gl.SCISSOR_TEST);
  }
}
