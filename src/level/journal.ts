/** The latest changes to something, so that whatever was derived from it can catch up instead of starting over. */
export class Journal<Change> {
  /** How many changes there have ever been. */
  revision = 0;
  #changes: Change[] = [];

  record(change: Change): void {
    if (this.#changes.length === 2 * KEPT) this.#changes = this.#changes.slice(KEPT);
    this.#changes.push(change);
    this.revision++;
  }

  /** `undefined` for a reader that has fallen too far behind. */
  since(revision: number): Change[] | undefined {
    const first = this.#changes.length - (this.revision - revision);
    return first < 0 ? undefined : this.#changes.slice(first);
  }
}

const KEPT = 16_384;
