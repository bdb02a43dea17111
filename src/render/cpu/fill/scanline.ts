// The row of pixels that the sweep carries down the frame, and how runs of it are filled.

import { MAX_FRAME_SIDE } from '../../../core/constants.ts';

/** The frame is swept in bands of rows. */
export const BAND_BITS = 8;
export const BAND_ROWS = 1 << BAND_BITS;

/** A run is filled in blocks of this many pixels, since a loop for each run costs more than the spare stores. */
const BLOCK = 8;
export const LONGEST_RUN = 3 * BLOCK;

interface Scanline {
  readonly pixels: Int32Array;
  /** Fills from `column` towards `stop`, and returns how far it got. It may overwrite the rest of the longest run. */
  readonly fillRun: (column: number, stop: number, color: number) => number;
}

function createScanline(): Scanline {
  const pixels = new Int32Array(MAX_FRAME_SIDE + LONGEST_RUN);
  const fillBlock = (at: number, color: number): void => {
    pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[at + 3] = color;
    pixels[at + 4] = pixels[at + 5] = pixels[at + 6] = pixels[at + 7] = color;
  };
  return {
    pixels,
    fillRun(column, stop, color) {
      const at = column & (MAX_FRAME_SIDE - 1);
      fillBlock(at, color);
      if (stop <= at + BLOCK) return stop;
      fillBlock(at + BLOCK, color);
      if (stop <= at + 2 * BLOCK) return stop;
      fillBlock(at + 2 * BLOCK, color);
      return Math.min(stop, at + LONGEST_RUN);
    },
  };
}

/** One serves every frame. In its closure the array is a constant, so engines need not check each store. */
export const SCANLINE = /* @__PURE__ */ createScanline();
