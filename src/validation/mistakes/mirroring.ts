// Finds mirrored textures in a picture. The rows at the horizon cross every wall half way up, whatever its distance,
// so they list the texels of a texture's middle rows. In a mirrored texture, that list runs backwards.

import type { Bitmap } from '../../level/level.ts';
import { wordsOf } from '../../render/backend.ts';

/** A sequence of this many steps is seldom found by chance. */
const SEQUENCE_LENGTH = 7;
const MIN_REVERSED = 8;
/** Of the sequences that are found either way. Some faces may be right. */
const MIN_REVERSED_SHARE = 0.15;

type Pair = readonly [above: number, below: number];

const brightnessOf = (color: number): number => (color & 255) + ((color >> 8) & 255) + ((color >> 16) & 255);

/** The brightness just above and below the horizon, from left to right, without repeats. */
function alongHorizon({ width, height, data }: Bitmap): Pair[] {
  const words = wordsOf(data);
  const [above, below] = [
    Math.max(Math.floor(height / 2) - 1, 0),
    Math.min(Math.ceil(height / 2), height - 1),
  ];
  const pairs = Array.from({ length: width }, (_, x): Pair => [
    brightnessOf(words[above * width + x]),
    brightnessOf(words[below * width + x]),
  ]);
  return pairs.filter((pair, x) => pair.join() !== pairs[x - 1]?.join());
}

/** Only whether each step gets brighter or darker counts, since that outlasts any shading. */
function sequencesOf(pairs: Pair[]): string[] {
  const steps = pairs
    .slice(1)
    .map(([above, below], at) =>
      [above - pairs[at][0], below - pairs[at][1], above - below].map(Math.sign).join(),
    );
  return steps.slice(SEQUENCE_LENGTH - 1).map((_, at) => steps.slice(at, at + SEQUENCE_LENGTH).join());
}

export function findMirroring(expected: Bitmap, actual: Bitmap): boolean {
  const pairs = alongHorizon(expected);
  const [forwards, backwards] = [pairs, pairs.toReversed()].map((list) => new Set(sequencesOf(list)));
  const found = sequencesOf(alongHorizon(actual)).filter((each) => forwards.has(each) || backwards.has(each));
  const reversed = new Set(found.filter((each) => !forwards.has(each))).size;
  return reversed >= MIN_REVERSED && reversed >= MIN_REVERSED_SHARE * new Set(found).size;
}
