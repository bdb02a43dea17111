// One pixel's value at every stage.

import { drawStage, Pixel } from '../../core/pixel.ts';
import type { GpuPainter } from '../../render/gpu/gpu-painter.ts';
import { LAYERS } from '../../validation/layers.ts';
import { frameOfShot } from '../../validation/shot.ts';
import { drawSource, type Pair, type Place } from './pair.ts';

/** For each side, its word in each of `LAYERS`. A stored frame has only its colour. */
export function readStages(
  painter: GpuPainter | undefined,
  pair: Pair,
  [x, y]: Place,
): (number | undefined)[][] {
  const { shot, sides, words } = pair;
  // Other frames of the level may have been made since.
  const frame = frameOfShot(shot);
  const at = y * frame.width + x;
  return sides.map((source, side) =>
    LAYERS.map((layer, index) => {
      if (layer === pair.layer) return words[side][at];
      if (source === 'cpu') return drawStage(frame, new Pixel(), x, y, index);
      return source === 'gpu' ? drawSource(painter, shot, frame, source, layer, x)[at] : undefined;
    }),
  );
}
