import type { Hold } from './game.ts';

export interface Holds {
  has(what: Hold): boolean;
  /** Returns the function that releases this hold. */
  add(what: Hold): () => void;
}

export function createHolds(): Holds {
  const holds: { what: Hold }[] = [];
  return {
    has: (what) => holds.some((hold) => hold.what === what),
    add(what) {
      const hold = { what };
      holds.push(hold);
      return () => void (holds.includes(hold) && holds.splice(holds.indexOf(hold), 1));
    },
  };
}
