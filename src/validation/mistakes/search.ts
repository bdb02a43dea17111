// A greedy search for a learner's mistakes. A model redraws sample pixels with each flaw in turn, and a flaw is kept if
// the model then agrees with the learner in many more of them.

import { diagnosisOf, type Diagnosis, type Mistake } from './mistakes.ts';

/** One way to make a mistake: what it changes in the model, and a sentence that says so. */
export type Flaw<Flaws> = readonly [change: Partial<Flaws>, detail?: string];

export interface Hypothesis<Flaws> {
  readonly mistake: Mistake;
  readonly variants?: readonly Flaw<Flaws>[];
  /** For a mistake that comes in any size: a variant for each number from `from` to `to`, which are positive. */
  readonly fit?: { readonly from: number; readonly to: number; variant(size: number): Flaw<Flaws> };
}

/** A model that cannot tell counts neither for nor against itself. */
export const UNKNOWN = 2;

/** For each of the first `count` samples: 1 if the model agrees with the learner, 0 if not, or UNKNOWN. */
export type Agreement<Flaws> = (flaws: Flaws, count?: number) => Uint8Array;

export interface Explanation<Flaws> {
  readonly flaws: Flaws;
  readonly diagnoses: readonly Diagnosis[];
  /** The share of the samples that disagreed at first and now agree, less twice those that went the other way. */
  readonly share: number;
}

/** Awaited between hypotheses, to keep the page responsive. The search ends if it rejects. */
export type Pause = () => Promise<void> | void;

const MAX_MISTAKES = 3;
/** A flaw must bring this many samples to agree, and this share of those that disagreed at first. */
const MIN_GAIN = 6;
const MIN_GAIN_SHARE = 0.06;
/** A later hypothesis must beat an earlier one by this factor. */
const MARGIN = 1.02;
/** With this share explained, what is left is rounding. */
const ENOUGH = 0.96;
/** A fit tries sizes these factors apart: all over its range, with a few samples, and then round the best. */
const FIT_STEPS = [1.02, 1.004, 1.0008];
const COARSE_SAMPLES = 300;

/** Each step to a neighbour in a grid. */
export const NEIGHBOURS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => [x, y])).slice(1);

/** Up to `count` items, spread evenly. */
export function sampleEvenly<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  // Steps of the golden ratio line up with no row or column.
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i * 0.6180339887) % 1) * items.length)]);
}

/** Takes from two lists in turn, so that the first samples stand for all. */
export function interleave<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  const length = Math.max(a.length, b.length);
  return Array.from({ length }, (_, i) => [...a.slice(i, i + 1), ...b.slice(i, i + 1)]).flat();
}

const countOf = (results: Uint8Array, result = 1): number =>
  results.reduce((sum, each) => sum + Number(each === result), 0);

function bestFit<Flaws>(
  fit: Required<Hypothesis<Flaws>>['fit'],
  flaws: Flaws,
  test: Agreement<Flaws>,
): Flaw<Flaws> {
  let [from, to, best] = [fit.from, fit.to, fit.from];
  for (const step of FIT_STEPS) {
    let [most, first, last] = [-1, from, from];
    for (let size = from; size <= to; size *= step) {
      const results = test(
        { ...flaws, ...fit.variant(size)[0] },
        step === FIT_STEPS[0] ? COARSE_SAMPLES : undefined,
      );
      const count = countOf(results) + countOf(results, UNKNOWN) / 2;
      if (count > most) [most, first, last] = [count, size, size];
      else if (count === most && size <= last * step) last = size;
    }
    best = Math.sqrt(first * last);
    [from, to] = [Math.max(best / step, fit.from), Math.min(best * step, fit.to)];
  }
  return fit.variant(best);
}

/** Repeatedly adds the flaw that explains most. List hypotheses with a `fit` last, since they cost the most. */
export async function explain<Flaws>(
  start: Flaws,
  hypotheses: readonly Hypothesis<Flaws>[],
  test: Agreement<Flaws>,
  pause?: Pause,
): Promise<Explanation<Flaws>> {
  const before = test(start);
  const unexplained = before.length - countOf(before);
  const gainOf = (flaws: Flaws): number =>
    test(flaws).reduce(
      (sum, result, i) => sum + (before[i] === 1 ? -2 * Number(result === 0) : Number(result === 1)),
      0,
    );
  const withAll = (chosen: { variant: Flaw<Flaws> }[]): Flaws =>
    chosen.reduce((flaws, { variant }) => ({ ...flaws, ...variant[0] }), start);
  const leastGain = Math.max(MIN_GAIN, MIN_GAIN_SHARE * unexplained);

  let chosen: { mistake: Mistake; variant: Flaw<Flaws> }[] = [];
  let gain = 0;
  for (
    let round = 0;
    round < MAX_MISTAKES && unexplained >= MIN_GAIN && gain < ENOUGH * unexplained;
    round++
  ) {
    let [best, bestGain] = [chosen, gain + leastGain / 2];
    for (const { mistake, variants = [], fit } of hypotheses) {
      if (fit && bestGain >= ENOUGH * unexplained) break;
      await pause?.();
      // Another variant of a mistake takes its place.
      const others = chosen.filter((each) => each.mistake !== mistake);
      for (const variant of fit ? [bestFit(fit, withAll(others), test)] : variants) {
        const trial = [...others, { mistake, variant }];
        const trialGain = gainOf(withAll(trial));
        if (trialGain > bestGain * MARGIN) [best, bestGain] = [trial, trialGain];
      }
    }
    if (best === chosen) break;
    [chosen, gain] = [best, bestGain];
  }
  // A flaw that was chosen early may have only stood in for a later one.
  for (const each of chosen) {
    const others = chosen.filter((other) => other !== each);
    const without = gainOf(withAll(others));
    if (gain - without < leastGain) [chosen, gain] = [others, without];
  }
  const flaws = withAll(chosen);
  const unknown = countOf(
    test(flaws).filter((_, i) => before[i] !== 1),
    UNKNOWN,
  );
  return {
    flaws,
    diagnoses: chosen.map(({ mistake, variant }) => diagnosisOf(mistake, variant[1])),
    share: gain / Math.max(unexplained - unknown, unexplained / 4, 1),
  };
}
