import { expect, test } from 'vitest';
import { fovFor, scaleSize } from '../../src/game/runtime/framing.ts';

test.each([
  [1920, 1080, 66],
  [1024, 768, 66],
  [3440, 1440, 82],
  [5120, 1440, 105],
  [390, 844, 50],
  [8000, 1, 120],
  [1, 8000, 30],
])('%dx%d gets a %d degree view', (width, height, fov) => expect(fovFor({ width, height })).toBe(fov));

test.each([
  [1921, 1081, 1, 1921, 1081],
  [1920, 1080, 1 / 3, 640, 360],
  [16384, 4000, 1, 8192, 2000],
  [100, 1, 0.25, 25, 1],
])('%dx%d at %d is %dx%d', (width, height, scale, ...scaled) => {
  expect(Object.values(scaleSize({ width, height }, scale, 8192))).toEqual(scaled);
});
