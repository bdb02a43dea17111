/** What happens on each row of a band, as short records of numbers. Columns add to it, and rows read it in order. */
export class RowEvents {
  readonly table: Int32Array;
  /** Per row, where its records end. They start at `row * stride`. */
  readonly ends: Int32Array;
  readonly stride: number;

  /** Each column adds at most one record of `size` numbers to a row. */
  constructor(rows: number, width: number, size: number) {
    // The padding keeps rows from competing for the same lines of the cache.
    this.stride = width * size + 48;
    this.table = new Int32Array(rows * this.stride);
    this.ends = new Int32Array(rows);
  }

  clear(): void {
    for (let row = 0; row < this.ends.length; row++) this.ends[row] = row * this.stride;
  }
}
