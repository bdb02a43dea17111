// The slow way to draw on the CPU: the core's own function for every pixel.

import { LAYER_COLOR } from '../../core/constants.ts';
import { drawStage, Pixel } from '../../core/pixel.ts';
import type { FrameTables } from '../tables/frame.ts';

/** The colours, or one stage's result. */
export function drawReference(frame: FrameTables, words: Int32Array, layer = LAYER_COLOR): void {
  const pixel = new Pixel();
  for (let row = 0, at = 0; row < frame.height; row++)
    for (let column = 0; column < frame.width; column++)
      words[at++] = drawStage(frame, pixel, column, row, layer);
}
