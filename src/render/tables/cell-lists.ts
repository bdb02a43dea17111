// A sorted list for each cell, of its things or of its lights. Each list has room for a power of two of entries.

import { COUNT_BITS, COUNT_MASK, LISTS_PER_CELL } from '../../core/constants.ts';
import type { Level } from '../../level/level.ts';
import { PAGE_AREA, PagedTable, type Table } from './table.ts';

/** In place of a cell's index: the one list that belongs to no cell. */
export const NO_CELL = -1;

/** The power of two of entries that a list of some length has room for. */
const classOf = (count: number): number => 32 - Math.clz32(count - 1);

export class CellLists {
  readonly entries: PagedTable;
  /** The list of NO_CELL. */
  extra = 0;
  /** How many entries there are in all. */
  count = 0;
  readonly #level: Level;
  readonly #lists: Table;
  readonly #kind: number;
  readonly #size: number;
  readonly #free: number[][] = Array.from({ length: COUNT_BITS + 1 }, () => []);
  /** The first entry stays unused, so that 0 can mean none. */
  #used = 1;

  /** `kind` is a LIST_ constant, and `size` the numbers in an entry. The first is its key, and the highest leads. */
  constructor(level: Level, lists: Table, kind: number, size: number) {
    this.entries = new PagedTable(size);
    this.#level = level;
    this.#lists = lists;
    this.#kind = kind;
    this.#size = size;
  }

  /** Returns where the new entry starts, for the caller to fill, or 0 if the list or the table is full. */
  add(cell: number, key: number): number {
    const size = this.#size;
    const count = this.#listOf(cell) & COUNT_MASK;
    const first = count < COUNT_MASK ? this.#resize(cell, count + 1) * size : 0;
    if (first === 0) return 0;
    const { data } = this.entries;
    const end = first + count * size;
    let at = first;
    while (at < end && data[at] > key) at += size;
    for (let i = end - 1; i >= at; i--) data[i + size] = data[i];
    data[at] = key;
    this.entries.touch(at, end + size);
    return at;
  }

  remove(cell: number, key: number): void {
    const size = this.#size;
    const list = this.#listOf(cell);
    const { data } = this.entries;
    let at = (list >>> COUNT_BITS) * size;
    const end = at + (list & COUNT_MASK) * size;
    while (at < end && data[at] !== key) at += size;
    if (at === end) return;
    for (let i = at + size; i < end; i++) data[i - size] = data[i];
    this.entries.touch(at, end);
    this.#resize(cell, (list & COUNT_MASK) - 1);
  }

  #listOf(cell: number): number {
    const { width, cells } = this.#level;
    const length = cells.length * LISTS_PER_CELL;
    // A level that has neither things nor lights does without this table.
    if (this.#lists.data.length < length)
      this.#lists.replace(new Int32Array(length), width * LISTS_PER_CELL, true);
    return cell === NO_CELL ? this.extra : this.#lists.data[cell * LISTS_PER_CELL + this.#kind];
  }

  /** Gives a list one entry more or less, and returns its first, or 0 if there is no room. */
  #resize(cell: number, count: number): number {
    const list = this.#listOf(cell);
    const old = list & COUNT_MASK;
    let first = list >>> COUNT_BITS;
    if (old === 0 || count === 0 || classOf(old) !== classOf(count)) {
      const moved = count === 0 ? 0 : this.#claim(classOf(count));
      if (moved === 0 && count > old) return 0;
      // A list that shrinks can stay where it is.
      if (moved !== 0 || count === 0) {
        const [from, to, length] = [
          first * this.#size,
          moved * this.#size,
          Math.min(old, count) * this.#size,
        ];
        this.entries.data.copyWithin(to, from, from + length);
        this.entries.touch(to, to + length);
        if (old > 0) this.#free[classOf(old)].push(first);
        first = moved;
      }
    }
    this.count += count - old;
    if (cell === NO_CELL) this.extra = (first << COUNT_BITS) | count;
    else this.#lists.set(cell * LISTS_PER_CELL + this.#kind, (first << COUNT_BITS) | count);
    return first;
  }

  #claim(sizeClass: number): number {
    const free = this.#free[sizeClass].pop();
    if (free !== undefined) return free;
    const first = this.#used;
    if (first + (1 << sizeClass) > PAGE_AREA) return 0;
    this.#used += 1 << sizeClass;
    this.entries.reserve(this.#used * this.#size);
    return first;
  }
}
