// What a worker is sent. Memory cannot be shared on a plain static host, so it gets copies: of the frame's own
// tables every time, and of the level's tables only where they have changed.

import { MATERIAL_SIZE } from '../core/constants.ts';
import { CELL_SIZE } from '../level/solids.ts';
import type { Frame } from '../scene/frame.ts';
import type { LastingTable, News, Patch } from '../scene/patches.ts';

interface Part {
  readonly table: LastingTable;
  readonly start: number;
  readonly values: Int16Array | Int32Array;
}

/** One worker's share of a frame: ranges of columns, all of one width. Their pixels come back end to end. */
export interface Slabs {
  readonly width: number;
  readonly lefts: readonly number[];
}

/** Narrow slabs even out the work, but each cuts the rows of planes once more. */
const SLAB_WIDTH = 240;

const LEFT_BEHIND = { cells: null, materials: null, texels: null, builder: null, patches: null };

export interface SlabJob {
  readonly frame: Omit<Frame, keyof typeof LEFT_BEHIND>;
  readonly whole: Partial<Pick<Frame, LastingTable>>;
  readonly parts: readonly Part[];
  readonly slabs: Slabs;
  /** Pixels that are no longer needed, to draw into. */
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

/** One side of a view often costs twice the other, so the slabs are dealt out there and back: 0, 1, 1, 0, 0, 1... */
function deal(frameWidth: number, workers: number): Slabs[] {
  const rounds = Math.max(1, Math.round(frameWidth / SLAB_WIDTH / workers));
  const width = Math.ceil(frameWidth / rounds / workers);
  return Array.from({ length: workers }, (_, worker) => ({
    width,
    lefts: Array.from({ length: rounds }, (_, round) => {
      const slab = round * workers + (round % 2 === 0 ? worker : workers - 1 - worker);
      // The last may overlap the one before.
      return Math.min(slab * width, frameWidth - width);
    }),
  }));
}

export function jobsOf(frame: Frame, { replaced, patches }: News, workers: number): SlabJob[] {
  const whole = Object.fromEntries(replaced.map((table) => [table, frame[table]]));
  const parts = patches.flatMap((patch) => partsOf(frame, patch));
  // A view would take the whole of its buffer along.
  const own = { ...frame, ...LEFT_BEHIND, lists: frame.lists.slice() };
  return deal(frame.width, workers).map((slabs) => ({ frame: own, whole, parts, slabs }));
}

/** The pixels of one of a worker's slabs. */
export function pixelsOf(all: Int32Array, { lefts }: Slabs, slab: number): Int32Array {
  const length = all.length / lefts.length;
  return all.subarray(slab * length, (slab + 1) * length);
}
