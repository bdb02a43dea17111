// What a worker is sent. Memory cannot be shared on a plain static host, so it gets copies: of the frame's own
// tables every time, and of the level's tables only where they have changed.

import { MATERIAL_SIZE } from '../../core/constants.ts';
import { CELL_SIZE } from '../../level/solids.ts';
import type { Frame } from '../tables/frame.ts';
import type { LastingTable, News, Patch } from '../tables/patches.ts';
import { deal, type Effort, type Slabs } from './slabs.ts';

interface Part {
  readonly table: LastingTable;
  readonly start: number;
  readonly values: Int16Array | Int32Array;
}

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

/** What a worker sends back. */
export interface Reply extends Effort {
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
  // Room for every row, since a worker's number of rows varies too.
  const bytes = width * frame.height * Int32Array.BYTES_PER_ELEMENT;
  const pixels = lefts.map((_, slab) =>
    spare?.pixels[slab]?.byteLength === bytes ? spare.pixels[slab] : new ArrayBuffer(bytes),
  );
  return { tables, pixels };
}

/** `before` are the replies to the last frame, whose parcels are no longer needed. */
export function jobsOf(
  frame: Frame,
  { replaced, patches }: News,
  workers: number,
  before: readonly Reply[] = [],
): SlabJob[] {
  const whole = Object.fromEntries(replaced.map((table) => [table, frame[table]]));
  const parts = patches.flatMap((patch) => partsOf(frame, patch));
  const lengths = FRAME_TABLES.map((table) => frame[table].length);
  // Overwriting them in a copy would slow every reader of a frame: engines learn each field's type.
  const kept = Object.entries(frame).filter(([key]) => !(LEFT_OUT as readonly string[]).includes(key));
  const bare = Object.fromEntries(kept) as SlabJob['frame'];
  return deal(frame, workers, before).map((slabs, worker) => ({
    frame: bare,
    lengths,
    whole,
    parts,
    slabs,
    parcel: pack(frame, slabs, before.at(worker)?.parcel),
  }));
}
