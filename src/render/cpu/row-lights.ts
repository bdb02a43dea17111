// Which lights reach each pixel along a row of a plane. A column is usually still in the stretch that it was in
// on the row before, and so are the fifteen beside it, so most of a row is settled a block at a time.

import {
  MAX_FRAME_SIDE,
  NEVER,
  STRETCH_END,
  STRETCH_SET,
  STRETCH_START,
  TEXEL_SIZE,
} from '../../core/constants.ts';
import { findStretch } from '../../core/light.ts';
import type { Frame } from '../tables/frame.ts';

const BLOCK_BITS = 4;
const BLOCK_MASK = (1 << BLOCK_BITS) - 1;

export class RowLights {
  /** Per column, the stretch that it was last found in. */
  readonly #columns = new Int32Array(MAX_FRAME_SIDE * TEXEL_SIZE);
  /** Per block, laid out the same: depths at which all its columns have one set. */
  readonly #blocks = new Int32Array((MAX_FRAME_SIDE >> BLOCK_BITS) * TEXEL_SIZE);

  reset(width: number): void {
    this.#columns.fill(0, 0, width * TEXEL_SIZE);
    this.#blocks.fill(0);
  }

  setAt({ heads, lists }: Frame, column: number, depth: number): number {
    const columns = this.#columns;
    const at = column * TEXEL_SIZE;
    if (!holds(columns, at, depth)) {
      const found = findStretch(heads, lists, column, depth);
      columns[at + STRETCH_START] = lists[found + STRETCH_START];
      columns[at + STRETCH_END] = lists[found + STRETCH_END];
      columns[at + STRETCH_SET] = lists[found + STRETCH_SET];
    }
    return columns[at + STRETCH_SET];
  }

  /** The first column from `column` that has another set at this depth, or `end`. */
  runEnd(frame: Frame, column: number, end: number, depth: number, set: number): number {
    const columns = this.#columns;
    const blocks = this.#blocks;
    while (column < end) {
      const block = (column >> BLOCK_BITS) * TEXEL_SIZE;
      const blockEnd = (column | BLOCK_MASK) + 1;
      if (holds(blocks, block, depth) && blocks[block + STRETCH_SET] === set) {
        column = blockEnd;
        continue;
      }
      const whole = (column & BLOCK_MASK) === 0 && blockEnd <= end;
      let from = 0;
      let to = NEVER;
      for (const stop = Math.min(blockEnd, end); column < stop; column++) {
        if (this.setAt(frame, column, depth) !== set) return column;
        from = Math.max(from, columns[column * TEXEL_SIZE + STRETCH_START]);
        to = Math.min(to, columns[column * TEXEL_SIZE + STRETCH_END]);
      }
      if (!whole) continue;
      blocks[block + STRETCH_START] = from;
      blocks[block + STRETCH_END] = to;
      blocks[block + STRETCH_SET] = set;
    }
    return end;
  }
}

function holds(stretches: Int32Array, at: number, depth: number): boolean {
  return depth >= stretches[at + STRETCH_START] && depth < stretches[at + STRETCH_END];
}
