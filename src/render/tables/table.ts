// A table that lasts from frame to frame. It notes where it changes, so that only those parts are sent again.

import { PAGE_BITS } from '../../core/constants.ts';

export const LEVEL_TABLES = [
  'cells',
  'lists',
  'entries',
  'things',
  'lightEntries',
  'lights',
  'materials',
  'texels',
] as const;
export type TableName = (typeof LEVEL_TABLES)[number];
export type Numbers = Int16Array | Int32Array;

export const PAGE_SIDE = 1 << PAGE_BITS;
/** Texels in one page, which is all that a table but the atlas can have. */
export const PAGE_AREA = PAGE_SIDE * PAGE_SIDE;

/** For each row: the revision at which it last changed, and the numbers that have changed since an earlier one. */
const ROW_REVISION = 0;
const ROW_SINCE = 1;
const ROW_START = 2;
const ROW_END = 3;
const ROW_SIZE = 4;

interface History {
  readonly rows: Float64Array;
  /** Whether the data began as zeros, so that its changes are all that a copy needs. */
  readonly blank: boolean;
}

/** Counts every change to every table. */
let revision = 0;
/** The revision at which any copy was last brought up to date. */
let followed = 0;
const histories = new WeakMap<Numbers, History>();

export function currentRevision(): number {
  return revision;
}

export class Table<Data extends Numbers = Int32Array> {
  data!: Data;
  rowLength = 0;
  #rows!: Float64Array;

  constructor(data: Data, rowLength: number) {
    this.replace(data, rowLength);
  }

  replace(data: Data, rowLength: number, blank = false): void {
    revision++;
    this.data = data;
    this.rowLength = rowLength;
    this.#rows = new Float64Array((data.length / rowLength) * ROW_SIZE);
    histories.set(data, { rows: this.#rows, blank });
  }

  /** Notes that the numbers from `start` up to `end` have changed. */
  touch(start: number, end: number): void {
    const { rowLength } = this;
    const rows = this.#rows;
    revision++;
    for (let row = (start / rowLength) | 0; row * rowLength < end; row++) {
      const at = row * ROW_SIZE;
      const from = Math.max(start, row * rowLength);
      const to = Math.min(end, (row + 1) * rowLength);
      const afresh = rows[at + ROW_REVISION] <= followed;
      if (afresh) rows[at + ROW_SINCE] = rows[at + ROW_REVISION];
      rows[at + ROW_START] = afresh ? from : Math.min(from, rows[at + ROW_START]);
      rows[at + ROW_END] = afresh ? to : Math.max(to, rows[at + ROW_END]);
      rows[at + ROW_REVISION] = revision;
    }
  }

  set(index: number, value: number): void {
    if (this.data[index] === (value | 0)) return;
    this.data[index] = value;
    this.touch(index, index + 1);
  }
}

/** A table that is laid out in pages, and grows. */
export class PagedTable extends Table {
  /** `size` is numbers per texel. */
  constructor(size: number) {
    super(new Int32Array(PAGE_SIDE * size), PAGE_SIDE * size);
  }

  /** Makes room for so many numbers. A table that grows is sent again whole, so it takes a `spare` share more. */
  reserve(length: number, spare = 0.5): void {
    const { data, rowLength } = this;
    if (length <= data.length) return;
    const needed = Math.ceil(length / rowLength);
    const rows = Math.ceil(needed * (1 + spare));
    const paged = needed > PAGE_SIDE ? Math.ceil(rows / PAGE_SIDE) * PAGE_SIDE : Math.min(rows, PAGE_SIDE);
    this.replace(new Int32Array(paged * rowLength), rowLength);
    this.data.set(data);
  }
}

/** A part of one row of a table that has changed, as the numbers from `start` up to `end`. */
export interface Patch {
  readonly table: TableName;
  readonly start: number;
  readonly end: number;
}

/** The tables to be taken whole, those to be made anew as zeros, and then the patches. */
export interface Updates {
  readonly replaced: readonly TableName[];
  readonly cleared: readonly TableName[];
  readonly patches: readonly Patch[];
}

/** For whoever keeps a copy of a level's tables: returns a function that tells what has changed since its last call. */
export function followTables(): (tables: Readonly<Record<TableName, Numbers>>) => Updates {
  const seen: Partial<Record<TableName, object>> = {};
  let seenAt = 0;
  return (tables) => {
    const updates = { replaced: [] as TableName[], cleared: [] as TableName[], patches: [] as Patch[] };
    for (const table of LEVEL_TABLES) {
      // The same data with another history may have changed in any way.
      const history = histories.get(tables[table]);
      const isNew = seen[table] !== (history ?? tables[table]);
      seen[table] = history ?? tables[table];
      if (isNew) updates[history?.blank ? 'cleared' : 'replaced'].push(table);
      if (history && (isNew ? history.blank : seenAt < revision))
        addPatches(updates.patches, table, tables[table], history.rows, isNew ? 0 : seenAt);
    }
    followed = seenAt = revision;
    return updates;
  };
}

function addPatches(
  patches: Patch[],
  table: TableName,
  data: Numbers,
  rows: Float64Array,
  since: number,
): void {
  const rowLength = (data.length * ROW_SIZE) / rows.length;
  for (let at = 0, first = 0; at < rows.length; at += ROW_SIZE, first += rowLength) {
    if (rows[at + ROW_REVISION] <= since) continue;
    // A copy that has missed earlier changes takes the whole row.
    if (rows[at + ROW_SINCE] > since) patches.push({ table, start: first, end: first + rowLength });
    else patches.push({ table, start: rows[at + ROW_START], end: rows[at + ROW_END] });
  }
}
