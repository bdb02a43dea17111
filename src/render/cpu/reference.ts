// The slow way to draw on the CPU: the core's own function for every pixel.

import { HeadStart, resume, startBand, walkBand } from '../../core/head-start.ts';
import { drawPixel, layerOf, Pixel } from '../../core/pixel.ts';
import type { Frame } from '../tables/frame.ts';

type Take = (pixel: Pixel, row: number) => void;

export function drawReference(frame: Frame, words: Int32Array, layer: number, prepass: boolean): void {
  drawColumns(frame, words, prepass ? resumeColumn : walkColumn, (pixel) => layerOf(frame, pixel, layer));
}

/** The colours, with every pixel walking from the eye. */
export function drawFullWalk(frame: Frame, words: Int32Array): void {
  drawColumns(frame, words, walkColumn, (pixel) => pixel.color);
}

function drawColumns(
  frame: Frame,
  words: Int32Array,
  draw: typeof walkColumn,
  wordOf: (pixel: Pixel) => number,
): void {
  for (let column = 0; column < frame.width; column++)
    draw(frame, column, (pixel, row) => (words[row * frame.width + column] = wordOf(pixel)));
}

function walkColumn(frame: Frame, column: number, take: Take): void {
  const pixel = new Pixel();
  for (let row = 0; row < frame.height; row++) {
    drawPixel(frame, pixel, column, row);
    take(pixel, row);
  }
}

/** Hands over each pixel of a column in turn, drawn from its band's head start. */
export function resumeColumn(frame: Frame, column: number, take: Take): void {
  const { height, wideBandBits, bandBits } = frame;
  const wide = new HeadStart();
  const narrow = new HeadStart();
  const pixel = new Pixel();
  const startsBand = (row: number, bits: number): boolean => (row & ((1 << bits) - 1)) === 0;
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
    copyHeadStart(narrow, pixel);
    drawPixel(frame, pixel, column, row, resume);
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
