// The slow way to draw on the CPU: the core's own function for every pixel.

import { HeadStart, startBand, walkBand } from '../core/head-start.ts';
import { drawPixel, layerOf, Pixel } from '../core/pixel.ts';
import type { Frame } from '../scene/frame.ts';

export function drawReference(frame: Frame, words: Int32Array, layer: number, prepass: boolean): void {
  for (let column = 0; column < frame.width; column++)
    drawColumn(
      frame,
      column,
      prepass,
      (pixel, row) => (words[row * frame.width + column] = layerOf(frame, pixel, layer)),
    );
}

/** Hands over each pixel of a column in turn. */
export function drawColumn(
  frame: Frame,
  column: number,
  prepass: boolean,
  take: (pixel: Pixel, row: number) => void,
): void {
  const { height, wideBandBits, bandBits } = frame;
  const wide = new HeadStart();
  const narrow = new HeadStart();
  const pixel = new Pixel();
  const startsBand = (row: number, bits: number): boolean => prepass && (row & ((1 << bits) - 1)) === 0;
  const lastOfBand = (row: number, bits: number): number => Math.min(row + (1 << bits), height) - 1;
  for (let row = 0; row < height; row++) {
    if (startsBand(row, wideBandBits)) {
      startBand(frame, wide, column);
      walkBand(frame, wide, row, lastOfBand(row, wideBandBits));
    }
    if (startsBand(row, bandBits)) {
      copyHeadStart(wide, narrow);
      walkBand(frame, narrow, row, lastOfBand(row, bandBits));
    }
    if (prepass) copyHeadStart(narrow, pixel);
    drawPixel(frame, pixel, column, row, prepass);
    take(pixel, row);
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
