import type { Hold } from './game.ts';

export interface Holds {
  has(what: Hold): boolean;
  /** Returns the function that releases this hold. */
  add(what: Hold): () => void;
}

export function createHolds(): Holds {
  const holds = new Set<{ what: Hold }>();
  return {
    has: (what) => [...holds].some((hold) => hold.what === what),
    add(what) {
      const hold = { what };
      holds.add(hold);
      return () => holds.delete(hold);
    },
  };
}
