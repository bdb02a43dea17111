// What a worker is sent. Memory cannot be shared on a plain static host, so it gets copies: of its own columns
// for every frame, and of the level's tables only where they have changed.

import { MATERIAL_SIZE, RECORD_SIZE, TEXEL_SIZE } from '../core/constants.ts';
import { CELL_SIZE } from '../level/solids.ts';
import type { Frame } from '../scene/frame.ts';
import type { LastingTable, News, Patch } from '../scene/patches.ts';

interface Part {
  readonly table: LastingTable;
  readonly start: number;
  readonly values: Int16Array | Int32Array;
}

export interface SlabJob {
  readonly frame: Omit<Frame, LastingTable | 'builder' | 'patches'>;
  readonly whole: Partial<Pick<Frame, LastingTable>>;
  readonly parts: readonly Part[];
  /** A slab that is no longer needed, to draw into. */
  readonly spare?: Int32Array;
}

function partsOf(frame: Frame, patch: Patch): Part[] {
  const part = (start: number, end: number): Part => ({
    table: patch.table,
    start,
    values: frame[patch.table].slice(start, end),
  });
  const size = patch.table === 'materials' ? MATERIAL_SIZE : 1;
  if (patch.table !== 'cells') return [part(patch.start * size, patch.end * size)];
  const [left, top, right, bottom] = patch.area;
  const rows = Array.from({ length: bottom - top }, (_, y) => (top + y) * frame.levelWidth);
  return rows.map((row) => part((row + left) * CELL_SIZE, (row + right) * CELL_SIZE));
}

/** One job for each slab between two of `borders`. */
export function jobsOf(frame: Frame, { replaced, patches }: News, borders: readonly number[]): SlabJob[] {
  const whole = Object.fromEntries(replaced.map((table) => [table, frame[table]]));
  const parts = patches.flatMap((patch) => partsOf(frame, patch));
  const numbers = Object.fromEntries(
    Object.entries(frame).filter(([, value]) => typeof value !== 'object'),
  ) as unknown as Frame;
  const lists = frame.lists.slice();
  return borders.slice(1).map((right, slab) => {
    const left = borders[slab];
    const columns = frame.columns.slice(left * RECORD_SIZE, right * RECORD_SIZE);
    const heads = frame.heads.slice(left * TEXEL_SIZE, right * TEXEL_SIZE);
    return {
      frame: { ...numbers, width: right - left, rows: frame.rows, columns, heads, lists },
      whole,
      parts,
    };
  });
}
