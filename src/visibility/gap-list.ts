/**
 * A list kept as two stacks that meet at the last edit, so that an edit costs its distance from that one and
 * not the length of the list. Walls come out of a tree neighbour by neighbour, which keeps that distance short.
 */
export class GapList<Item> {
  readonly #before: Item[];
  /** Last item first. */
  readonly #after: Item[] = [];

  constructor(items: Item[]) {
    this.#before = items;
  }

  get length(): number {
    return this.#before.length + this.#after.length;
  }

  at(index: number): Item {
    return index < this.#before.length ? this.#before[index] : this.#after[this.length - 1 - index];
  }

  /** Removes the items from `start` up to `end`, and leaves the gap there. */
  cut(start: number, end: number): void {
    const before = this.#before;
    const after = this.#after;
    while (before.length > end) after.push(before.pop() as Item);
    while (before.length < end) before.push(after.pop() as Item);
    while (before.length > start) before.pop();
  }

  /** Adds an item in the gap. */
  insert(item: Item): void {
    this.#before.push(item);
  }
}
