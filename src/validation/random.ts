import { hash } from '../assets/textures/noise.ts';

export interface Random {
  /** From `min` up to `max`. */
  between(min: number, max: number): number;
  /** From `min` to `max`, both included. */
  whole(min: number, max: number): number;
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same numbers in every engine. */
export function createRandom(seed: number): Random {
  let count = 0;
  const between = (min: number, max: number): number => min + (max - min) * hash(count++, seed, 0);
  const whole = (min: number, max: number): number => Math.floor(between(min, max + 1));
  return {
    between,
    whole,
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[whole(0, items.length - 1)],
  };
}
