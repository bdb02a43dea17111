import { expect, test } from 'vitest';
import { LAYER_HIT, LAYER_HIT_DEPTH } from '../../src/core/constants.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { drawHits, drawReference, frameOfShot, randomShot } = await bundle([...ENGINE, 'render/cpu/hits.ts']);

test.each([LAYER_HIT_DEPTH, LAYER_HIT])('spans give layer %i as the full walk does', (layer) => {
  for (let seed = 0; seed < times(60, 400); seed++) {
    const frame = frameOfShot(randomShot(seed));
    const [expected, actual] = [drawReference, drawHits].map((draw) => {
      const words = new Int32Array(frame.width * frame.height);
      draw(frame, words, layer);
      return words;
    });
    const wrong = actual.findIndex((word, at) => word !== expected[at]);
    expect(wrong, `seed ${seed}`).toBe(-1);
  }
});
