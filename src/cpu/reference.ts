// The slow way to draw on the CPU: the core's own function for every pixel, just as the GPU runs it.

import { HeadStart, walkBand } from '../core/head-start.ts';
import { drawPixel, layerOf, Pixel } from '../core/pixel.ts';
import { startRay } from '../core/ray.ts';
import type { Frame } from '../scene/frame.ts';

export function drawReference(frame: Frame, words: Int32Array, layer: number, prepass: boolean): void {
  const { width, height, bandBits } = frame;
  const start = new HeadStart();
  const pixel = new Pixel();
  for (let top = 0; top < height; top += 1 << bandBits) {
    const end = Math.min(top + (1 << bandBits), height);
    for (let column = 0; column < width; column++) {
      if (prepass) {
        startRay(frame, start, column);
        walkBand(frame, start, top, end - 1);
      }
      for (let row = top; row < end; row++) {
        if (prepass) copyHeadStart(start, pixel);
        drawPixel(frame, pixel, column, row, prepass);
        words[row * width + column] = layerOf(frame, pixel, layer);
      }
    }
  }
}

/** Spelt out, because `Object.assign` would take longer than the pixel. */
function copyHeadStart(from: HeadStart, to: HeadStart): void {
  to.dirX = from.dirX;
  to.dirY = from.dirY;
  to.deltaX = from.deltaX;
  to.deltaY = from.deltaY;
  to.cellX = from.cellX;
  to.cellY = from.cellY;
  to.nextX = from.nextX;
  to.nextY = from.nextY;
  to.depth = from.depth;
  to.face = from.face;
  to.floor = from.floor;
  to.ceiling = from.ceiling;
}
