// A table that lasts from frame to frame. It notes which of its rows change, so that only those are sent again.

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
type Numbers = Int16Array | Int32Array;

const PAGE_SIDE = 1 << PAGE_BITS;
/** Texels in one page, which is all that a table but the atlas can have. */
export const PAGE_AREA = PAGE_SIDE * PAGE_SIDE;

/** Counts every change to every table. */
let revision = 0;
/** For the data of each table, the revision at which each row last changed. */
const revisionsOf = new WeakMap<Numbers, Float64Array>();

export function currentRevision(): number {
  return revision;
}

export class Table<Data extends Numbers = Int32Array> {
  data!: Data;
  rowLength = 0;
  #revisions!: Float64Array;

  constructor(data: Data, rowLength: number) {
    this.replace(data, rowLength);
  }

  replace(data: Data, rowLength: number): void {
    revision++;
    this.data = data;
    this.rowLength = rowLength;
    revisionsOf.set(data, (this.#revisions = new Float64Array(data.length / rowLength)));
  }

  /** Notes that the numbers from `start` up to `end` have changed. */
  touch(start: number, end: number): void {
    revision++;
    for (let row = (start / this.rowLength) | 0; row * this.rowLength < end; row++)
      this.#revisions[row] = revision;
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

/** Some rows of a table that have changed, as the numbers from `start` up to `end`. */
export interface Patch {
  readonly table: TableName;
  readonly start: number;
  readonly end: number;
}

/** The tables to be taken whole, and the patches to the others. */
export interface Updates {
  readonly replaced: readonly TableName[];
  readonly patches: readonly Patch[];
}

/** For whoever keeps a copy of a level's tables: returns a function that tells what has changed since its last call. */
export function followTables(): (tables: Readonly<Record<TableName, Numbers>>) => Updates {
  const seen: Partial<Record<TableName, object>> = {};
  let seenAt = 0;
  return (tables) => {
    // The same data in a new table may have changed in any way.
    const identityOf = (table: TableName): object => revisionsOf.get(tables[table]) ?? tables[table];
    const replaced = LEVEL_TABLES.filter((table) => seen[table] !== identityOf(table));
    const kept = seenAt === revision ? [] : LEVEL_TABLES.filter((table) => !replaced.includes(table));
    const patches = kept.flatMap((table) => patchesSince(table, tables[table], seenAt));
    for (const table of replaced) seen[table] = identityOf(table);
    seenAt = revision;
    return { replaced, patches };
  };
}

function patchesSince(table: TableName, data: Numbers, since: number): Patch[] {
  const revisions = revisionsOf.get(data) ?? [];
  const rowLength = data.length / revisions.length;
  const patches: Patch[] = [];
  for (let row = 0; row < revisions.length; row++) {
    const first = row;
    while (row < revisions.length && revisions[row] > since) row++;
    if (row > first) patches.push({ table, start: first * rowLength, end: row * rowLength });
  }
  return patches;
}
