import { describe, expect, test } from 'vitest';
import { LAYER_COLOR } from '../../src/core/constants.ts';
import { LAYERS } from '../../src/validation/layers.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { bitmapOf, diffImages, drawOnCpu, drawReference, frameOfShot, randomShot } = await bundle(ENGINE);

function reference(frame, layer, prepass) {
  const words = new Int32Array(frame.width * frame.height);
  drawReference(frame, words, layer, prepass);
  return bitmapOf(frame, words);
}

describe('the shortcuts draw what the full walk draws', () => {
  test('spans, in random frames', () => {
    for (let seed = 0; seed < times(100, 400); seed++) {
      const frame = frameOfShot(randomShot(seed));
      const difference = diffImages(reference(frame, LAYER_COLOR, false), bitmapOf(frame, drawOnCpu(frame)));
      expect(difference, `seed ${seed}`).toMatchObject({ pixels: 0 });
    }
  });

  // Texels span hundreds of rows here, where a rounding in the wrong direction would show.
  test.each([
    [8192, 24],
    [24, 8192],
    [1500, 1500],
  ])('spans, at %ix%i', (width, height) => {
    for (let seed = 0; seed < (width === height ? times(1, 4) : times(6, 30)); seed++) {
      const frame = frameOfShot({ ...randomShot(seed), width, height });
      const difference = diffImages(reference(frame, LAYER_COLOR, false), bitmapOf(frame, drawOnCpu(frame)));
      expect(difference, `seed ${seed}`).toMatchObject({ pixels: 0 });
    }
  });

  test.each(LAYERS)('the head start, in the %s layer', (name) => {
    const layer = LAYERS.indexOf(name);
    for (let seed = 60 * layer; seed < 60 * layer + times(10, 60); seed++) {
      const frame = frameOfShot(randomShot(seed));
      expect(
        diffImages(reference(frame, layer, false), reference(frame, layer, true)),
        `seed ${seed}`,
      ).toMatchObject({ pixels: 0 });
    }
  });
});
