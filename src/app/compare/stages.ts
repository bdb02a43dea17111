// One pixel's value at every stage.

import { drawStage, Pixel } from '../../core/pixel.ts';
import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import { LAYERS } from '../../validation/layers.ts';
import { frameOfShot } from '../../validation/shot.ts';
import type { PixelPosition } from '../inspect/pixel-canvas.ts';
import { drawSource, type Pair } from './pair.ts';

/** For each side, its word in each of `LAYERS`. A stored frame has only its colour. */
export function readStages(
  backend: GpuBackend | undefined,
  pair: Pair,
  [x, y]: PixelPosition,
): (number | undefined)[][] {
  const { shot, sides, words } = pair;
  // Other frames of the level may have been made since.
  const frame = frameOfShot(shot);
  const at = y * frame.width + x;
  return sides.map((source, side) =>
    LAYERS.map((layer, index) => {
      if (layer === pair.layer) return words[side][at];
      if (source === 'cpu') return drawStage(frame, new Pixel(), x, y, index);
      return source === 'gpu' ? drawSource(backend, shot, frame, source, layer, x)[at] : undefined;
    }),
  );
}
