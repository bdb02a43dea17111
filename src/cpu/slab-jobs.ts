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

/** One worker's share of a frame: ranges of columns, all of one width. */
export interface Slabs {
  readonly width: number;
  readonly lefts: readonly number[];
}

/** More slabs even out the work, but each cuts the rows of planes once more. */
const MAX_ROUNDS = 4;
const MIN_SLAB_WIDTH = 100;

export const FRAME_TABLES = ['columns', 'rows', 'heads', 'lists'] as const;
const LEFT_OUT = [...FRAME_TABLES, 'cells', 'materials', 'texels', 'builder', 'patches'] as const;

/**
 * Buffers that are handed there and back, so that a frame allocates none. Each thread makes only one view of each:
 * handing over a buffer that has two makes Chromium check every access to every array, which costs a tenth of a frame.
 */
export interface Parcel {
  /** The frame's own tables, end to end. */
  readonly tables: ArrayBuffer;
  /** One for each slab. */
  readonly pixels: readonly ArrayBuffer[];
}

export interface SlabJob {
  readonly frame: Omit<Frame, (typeof LEFT_OUT)[number]>;
  /** Those of the tables in the parcel. */
  readonly lengths: readonly number[];
  readonly whole: Partial<Pick<Frame, LastingTable>>;
  readonly parts: readonly Part[];
  readonly slabs: Slabs;
  readonly parcel: Parcel;
}

export function buffersOf({ tables, pixels }: Parcel): ArrayBuffer[] {
  return [tables, ...pixels];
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
  const rounds = Math.max(1, Math.min(Math.floor(frameWidth / MIN_SLAB_WIDTH / workers), MAX_ROUNDS));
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

function pack(frame: Frame, { width, lefts }: Slabs, spare?: Parcel): Parcel {
  const needed = FRAME_TABLES.reduce((sum, table) => sum + frame[table].byteLength, 0);
  // The lists vary in length from frame to frame.
  const tables = spare && spare.tables.byteLength >= needed ? spare.tables : new ArrayBuffer(2 * needed);
  const words = new Int32Array(tables);
  let at = 0;
  for (const table of FRAME_TABLES) {
    words.set(frame[table], at);
    at += frame[table].length;
  }
  const bytes = width * frame.height * Int32Array.BYTES_PER_ELEMENT;
  const pixels = lefts.map((_, slab) =>
    spare?.pixels[slab]?.byteLength === bytes ? spare.pixels[slab] : new ArrayBuffer(bytes),
  );
  return { tables, pixels };
}

/** `spares` are each worker's parcel from an earlier job, which is no longer needed. */
export function jobsOf(
  frame: Frame,
  { replaced, patches }: News,
  workers: number,
  spares: readonly Parcel[] = [],
): SlabJob[] {
  const whole = Object.fromEntries(replaced.map((table) => [table, frame[table]]));
  const parts = patches.flatMap((patch) => partsOf(frame, patch));
  const lengths = FRAME_TABLES.map((table) => frame[table].length);
  // Overwriting them in a copy would slow every reader of a frame: engines learn each field's type.
  const kept = Object.entries(frame).filter(([key]) => !(LEFT_OUT as readonly string[]).includes(key));
  const bare = Object.fromEntries(kept) as SlabJob['frame'];
  return deal(frame.width, workers).map((slabs, worker) => ({
    frame: bare,
    lengths,
    whole,
    parts,
    slabs,
    parcel: pack(frame, slabs, spares[worker]),
  }));
}
