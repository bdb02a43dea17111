// `diff --within`, and the mistakes that two pictures give away.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf } from '../../src/render/backend.ts';
import { diffImages } from '../../src/validation/diff.ts';
import { diagnosePictures } from '../../src/validation/mistakes/diagnose-pictures.ts';
import { times } from '../support/length.ts';
import { drawOurs, SCENE, START } from './scene.ts';
import { drawTextbook } from './textbook.ts';

describe('within', () => {
  const [width, height] = [7, 5];
  const bitmap = (words) => ({ width, height, data: bytesOf(Int32Array.from(words)) });

  test('is as defined, both ways round', () => {
    const words = fc.array(fc.nat(9), { minLength: width * height, maxLength: width * height });
    const property = fc.property(words, words, fc.nat(2), fc.nat(3), (a, b, tolerance, within) => {
      const isNear = (i, j) =>
        Math.abs((i % width) - (j % width)) <= within &&
        Math.abs(Math.floor(i / width) - Math.floor(j / width)) <= within;
      const has = (picture, color, i) =>
        picture.some((each, j) => isNear(i, j) && Math.abs(each - color) <= tolerance);
      const wrong = a.filter((_, i) => !has(a, b[i], i) || !has(b, a[i], i));
      expect(diffImages(bitmap(a), bitmap(b), tolerance, within).pixels).toBe(wrong.length);
    });
    fc.assert(property, { seed: 1 });
  });

  test('has a limit', () => {
    const blank = bitmap(Array(width * height).fill(0));
    expect(() => diffImages(blank, blank, 0, 17)).toThrow('from 0 to 16');
  });
});

const SIZE = [400, 250];
const CAMERAS = times([START], [START], [START, { x: 1.3, y: 1.6, angle: 47 }]);

describe.each(CAMERAS)('a textbook raycaster at angle $angle', async (camera) => {
  const ours = await drawOurs(camera, ...SIZE);
  const drawn = (options) => drawTextbook(SCENE, camera, ...SIZE, options);
  const mistakesIn = async (picture) =>
    (await diagnosePictures(ours, picture, { within: 1 })).map(({ mistake }) => mistake).sort();

  test('passes within 1', () => expect(diffImages(ours, drawn(), 0, 1).pixels).toBe(0));

  test.each([
    [{ mirror: () => true }, ['mirrored-texture']],
    [{ upsideDown: true }, ['upside-down-texture']],
    [{ fisheye: true }, ['fisheye']],
    [{ fov: 60 }, ['fov']],
    [{ corner: 0 }, ['half-pixel']],
    [{ pitch: -30 }, ['look-sign']],

    ...times(
      [],
      [
        [{ evenAngles: true }, ['even-angles']],
        [{ tall: 0.9 }, ['wall-height']],
        [{ shade: 0.5 }, ['shading']],
        [{ fov: 60, fisheye: true }, ['fisheye', 'fov']],
        [{ fov: 60, tall: 0.85 }, ['fov', 'wall-height']],
      ],
    ),
  ])('with %j has %j', async (options, mistakes) =>
    expect(await mistakesIn(drawn(options))).toEqual(mistakes),
  );

  const [width, height] = SIZE;
  const remade = (colorAt) => {
    const words = new Int32Array(ours.data.buffer, ours.data.byteOffset, width * height);
    const at = (x, y) => words[y * width + x];
    return {
      width,
      height,
      data: bytesOf(words.map((_, i) => colorAt(at, i % width, Math.floor(i / width)))),
    };
  };
  test.each([
    [['mirrored-picture'], (at, x, y) => at(width - 1 - x, y)],
    [['upside-down-picture'], (at, x, y) => at(x, height - 1 - y)],
    [
      ['red-blue'],
      (at, x, y) => (at(x, y) & 0xff00ff00) | ((at(x, y) & 255) << 16) | ((at(x, y) >> 16) & 255),
    ],
    [['division-by-zero'], (at, x, y) => (x === width / 2 ? 0xff000000 : at(x, y))],
    ...times([], [[[], (at, x, y) => at((x + 97) % width, y)]]),
  ])('a picture gives away %j', async (mistakes, colorAt) =>
    expect(await mistakesIn(remade(colorAt))).toEqual(mistakes),
  );
});
