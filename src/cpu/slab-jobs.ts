// What a worker is sent. Memory cannot be shared on a plain static host, so it gets copies: of the frame's own
// tables every time, and of the level's tables only where they have changed. The frame's tables and the pixels share
// one buffer, which is handed there and back, so that a frame allocates none.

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
const SLAB_WIDTH = 160;

const FRAME_TABLES = ['columns', 'rows', 'heads', 'lists'] as const;
const LEFT_BEHIND = { cells: null, materials: null, texels: null, builder: null, patches: null };

export interface SlabJob {
  readonly frame: Omit<Frame, keyof typeof LEFT_BEHIND>;
  readonly whole: Partial<Pick<Frame, LastingTable>>;
  readonly parts: readonly Part[];
  readonly slabs: Slabs;
  /** To draw into. */
  readonly pixels: Int32Array;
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

/** The frame with its own tables copied into `room`. */
function packed(frame: Frame, room: Int32Array): SlabJob['frame'] {
  const copy = { ...frame, ...LEFT_BEHIND };
  let at = 0;
  for (const table of FRAME_TABLES) {
    copy[table] = room.subarray(at, (at += frame[table].length));
    copy[table].set(frame[table]);
  }
  return copy;
}

/** `spares` are each worker's pixels from an earlier job, which are no longer needed. */
export function jobsOf(
  frame: Frame,
  { replaced, patches }: News,
  workers: number,
  spares: readonly Int32Array[] = [],
): SlabJob[] {
  const whole = Object.fromEntries(replaced.map((table) => [table, frame[table]]));
  const parts = patches.flatMap((patch) => partsOf(frame, patch));
  const tables = FRAME_TABLES.reduce((sum, table) => sum + frame[table].length, 0);
  return deal(frame.width, workers).map((slabs, worker) => {
    const area = slabs.lefts.length * slabs.width * frame.height;
    const spare = spares[worker]?.length === area ? new Int32Array(spares[worker].buffer) : [];
    // The lists vary in length from frame to frame.
    const room = spare.length >= area + tables ? (spare as Int32Array) : new Int32Array(area + 2 * tables);
    return { frame: packed(frame, room.subarray(area)), whole, parts, slabs, pixels: room.subarray(0, area) };
  });
}

/** The pixels of one of a worker's slabs. */
export function pixelsOf(all: Int32Array, { lefts }: Slabs, slab: number): Int32Array {
  const length = all.length / lefts.length;
  return all.subarray(slab * length, (slab + 1) * length);
}
