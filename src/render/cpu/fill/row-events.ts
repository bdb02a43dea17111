// What happens on each row of a band. Columns add to it, and rows read it in order.

import { MAX_FRAME_SIDE } from '../../../core/constants.ts';
import { BAND_ROWS } from './scanline.ts';

/** An event is two numbers. Each column adds at most one to a row. */
export const EVENT_SIZE = 2;
/** Spare room after each row keeps rows from competing for the same lines of the cache. */
const PADDING = 48;

interface RowEvents {
  readonly table: Int32Array;
  /** Per row, where its events start in the table, and where they end. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly clear: (width: number) => void;
  readonly record: (bandRow: number, first: number, second: number) => void;
}

function createRowEvents(): RowEvents {
  // Only the pages that a frame's width needs are ever touched.
  const table = new Int32Array(BAND_ROWS * (MAX_FRAME_SIDE * EVENT_SIZE + PADDING));
  const firsts = new Int32Array(BAND_ROWS);
  const ends = new Int32Array(BAND_ROWS);
  return {
    table,
    firsts,
    ends,
    clear(width) {
      for (let row = 0; row < BAND_ROWS; row++)
        firsts[row] = ends[row] = row * (width * EVENT_SIZE + PADDING);
    },
    record(bandRow, first, second) {
      const at = ends[bandRow];
      table[at] = first;
      table[(at + 1) | 0] = second;
      ends[bandRow] = (at + EVENT_SIZE) | 0;
    },
  };
}

// Like the scanline, these are singletons, so that the compiler can take their arrays for constants.

/** Where a vertical span changes colour: the column, and the colour. */
export const CHANGES = /* @__PURE__ */ createRowEvents();
/** Where a span starts: the column with a plane's height above it, and the material. */
export const STARTS = /* @__PURE__ */ createRowEvents();
