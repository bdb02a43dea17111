import { describe, expect, test } from 'vitest';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { times } from '../support/length.ts';

const { pictureOfWords, diffImages, drawOnCpu, drawReference, frameOfShot, randomShot, seededShot } =
  await bundle(ENGINE);

function reference(frame) {
  const words = new Int32Array(frame.width * frame.height);
  drawReference(frame, words);
  return pictureOfWords(frame, words);
}

describe('the shortcuts draw what the full walk draws', () => {
  test('spans, in random frames', () => {
    for (let seed = 0; seed < times(40, 400); seed++) {
      const frame = frameOfShot(randomShot(seed));
      const difference = diffImages(reference(frame), pictureOfWords(frame, drawOnCpu(frame)));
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
      const difference = diffImages(reference(frame), pictureOfWords(frame, drawOnCpu(frame)));
      expect(difference, `seed ${seed}`).toMatchObject({ pixels: 0 });
    }
  });

  // Their pillars, lamps and sprites put many boxes in each beam of shadow rays.
  test.each(BUILT_IN_LEVELS)('the lightmap, in $id', ({ id, level }) => {
    const built = level();
    for (let seed = 0; seed < times(1, 12); seed++) {
      const frame = frameOfShot(seededShot(id, built, seed, { width: 320, height: 180 }));
      const difference = diffImages(reference(frame), pictureOfWords(frame, drawOnCpu(frame)));
      expect(difference, `seed ${seed}`).toMatchObject({ pixels: 0 });
    }
  });
});
