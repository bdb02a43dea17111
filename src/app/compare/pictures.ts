// Turns a pair's words into pictures for people.

import type { Bitmap } from '../../level/level.ts';
import { drawDifference, pictureOfWords } from '../../validation/diff.ts';
import { LAYER_STYLES, type Layer } from '../../validation/layers.ts';
import type { Pair } from './pair.ts';

export function paintLayer(words: Int32Array, layer: Layer): Int32Array {
  if (layer === 'color') return words;
  const colors = new Int32Array(words.length);
  for (let i = 0; i < words.length; i++)
    colors[i] = words[i] === words[i - 1] ? colors[i - 1] : LAYER_STYLES[layer].paint(words[i]);
  return colors;
}

export function sidesOf({ frame, words, layer, difference }: Pair): Bitmap[] {
  const first = paintLayer(words[0], layer);
  return [first, difference.pixels ? paintLayer(words[1], layer) : first].map((side) =>
    pictureOfWords(frame, side),
  );
}

export function differenceOf({ frame, words: [a, b], layer }: Pair): Bitmap {
  const colors = paintLayer(a, layer);
  // Two words of a layer may get the same colour, so the words say which pixels differ.
  const marked = layer === 'color' ? b : colors.map((color, i) => (a[i] === b[i] ? color : ~color));
  return drawDifference(pictureOfWords(frame, colors), pictureOfWords(frame, marked));
}
