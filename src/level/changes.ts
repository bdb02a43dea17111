// A log of each level's edits, with which the tables derived from it are updated incrementally.

import { cached } from './cached.ts';
import type { Decal, Level, Segment, TextureName } from './level.ts';

export type Change =
  | { readonly kind: 'cell' | 'door'; readonly x: number; readonly y: number }
  | { readonly kind: 'texture'; readonly name: TextureName }
  | { readonly kind: 'added' | 'removed'; readonly thing: Segment | Decal };

/** How many changes a journal keeps, at least. */
const KEPT = 16_384;

/** A level's most recent changes. */
class Journal {
  /** How many changes there have ever been. */
  revision = 0;
  #changes: Change[] = [];

  record(change: Change): void {
    if (this.#changes.length === 2 * KEPT) this.#changes = this.#changes.slice(KEPT);
    this.#changes.push(change);
    this.revision++;
  }

  /** The changes after a revision, or `undefined` if some of them are no longer kept. */
  since(revision: number): Change[] | undefined {
    const first = this.#changes.length - (this.revision - revision);
    return first < 0 ? undefined : this.#changes.slice(first);
  }
}

export const changesOf = /* @__PURE__ */ cached<Level, Journal>(() => new Journal());

/**
 * Wraps a function of a level so that its result is built once, and brought up to date whenever it is asked
 * for. `apply` sees the level as it is after all the changes, and may return `false` to have the result rebuilt.
 */
export function tracked<Value>(
  build: (level: Level) => Value,
  apply: (value: Value, change: Change, level: Level) => boolean | void,
): (level: Level) => Value {
  const entries = new WeakMap<Level, { value: Value; revision: number; journal: Journal }>();
  return (level) => {
    const entry = entries.get(level);
    if (entry && entry.revision === entry.journal.revision) return entry.value;
    const caughtUp = entry?.journal
      .since(entry.revision)
      ?.every((change) => apply(entry.value, change, level) !== false);
    const value = entry && caughtUp ? entry.value : build(level);
    const journal = changesOf(level);
    entries.set(level, { value, revision: journal.revision, journal });
    return value;
  };
}
