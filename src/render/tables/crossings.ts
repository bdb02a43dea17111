// The depths at which lights come on or go off along each column's ray, in the order that they were found.

const LIGHT_INDEX_BITS = 8;
/** Of more lights in view than this, the nearest are drawn. */
export const MAX_LIGHTS = 1 << LIGHT_INDEX_BITS;
/** A crossing is its depth, then the crossing before it in its column with the light's index below that. */
const CROSSING_SIZE = 2;

/** Linked lists, one for each column, in arrays that are kept from frame to frame. */
export class Crossings {
  /** One more than have been added: 0 ends a list. */
  count = 1;
  /** After `sort`: a column's crossings, furthest first, each as `depth * MAX_LIGHTS + light`. */
  readonly sorted: number[] = [];
  #firsts = new Int32Array(0);
  #table = new Int32Array(0);

  reset(width: number): void {
    if (this.#firsts.length < width) this.#firsts = new Int32Array(width);
    this.#firsts.fill(0, 0, width);
    this.count = 1;
  }

  add(column: number, depth: number, light: number): void {
    const at = this.count * CROSSING_SIZE;
    if (at >= this.#table.length) {
      const longer = new Int32Array(2 * at + 4096);
      longer.set(this.#table);
      this.#table = longer;
    }
    this.#table[at] = depth;
    this.#table[at + 1] = (this.#firsts[column] << LIGHT_INDEX_BITS) | light;
    this.#firsts[column] = this.count++;
  }

  /** Fills `sorted`, and returns how many there are. Far lights were added last, so an insertion sort moves few. */
  sort(column: number): number {
    const table = this.#table;
    const { sorted } = this;
    let count = 0;
    for (
      let next = this.#firsts[column];
      next !== 0;
      next = table[next * CROSSING_SIZE + 1] >>> LIGHT_INDEX_BITS
    ) {
      const crossing =
        table[next * CROSSING_SIZE] * MAX_LIGHTS + (table[next * CROSSING_SIZE + 1] & (MAX_LIGHTS - 1));
      let at = count++;
      for (; at > 0 && sorted[at - 1] < crossing; at--) sorted[at] = sorted[at - 1];
      sorted[at] = crossing;
    }
    return count;
  }
}
