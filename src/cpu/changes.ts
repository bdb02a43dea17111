// The changes of colour that upright spans make to the sweep's line. Columns note them, and rows apply them in order.

import { MAX_FRAME_SIDE } from '../core/constants.ts';
import { BAND_ROWS, LINE } from './line.ts';

/** A change is its column and the new colour. Each column makes at most one on a row. */
const CHANGE_SIZE = 2;
/** Spare room after each row keeps rows from competing for the same lines of the cache. */
const PADDING = 48;

interface Changes {
  readonly startBand: (width: number) => void;
  readonly note: (bandRow: number, column: number, color: number) => void;
  readonly apply: (bandRow: number) => void;
}

function createChanges(): Changes {
  const { pixels } = LINE;
  // Only the pages that a frame's width needs are ever touched.
  const table = new Int32Array(BAND_ROWS * (MAX_FRAME_SIDE * CHANGE_SIZE + PADDING));
  const ends = new Int32Array(BAND_ROWS);
  let stride = 0;
  return {
    startBand(width) {
      stride = width * CHANGE_SIZE + PADDING;
      for (let row = 0; row < BAND_ROWS; row++) ends[row] = row * stride;
    },
    note(bandRow, column, color) {
      const at = ends[bandRow];
      table[at] = column;
      table[(at + 1) | 0] = color;
      ends[bandRow] = (at + CHANGE_SIZE) | 0;
    },
    apply(bandRow) {
      for (let at = bandRow * stride, last = ends[bandRow]; at < last; at += CHANGE_SIZE)
        pixels[table[at]] = table[at + 1];
    },
  };
}

/** As with the line, one serves every frame, so that its arrays are constants. */
export const CHANGES = /* @__PURE__ */ createChanges();
