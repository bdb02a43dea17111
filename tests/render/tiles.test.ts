import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignTiles } from '../../src/render/cpu/workers/tiles.ts';

test('the tiles lie within the frame and cover it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 8, max: 8192 }), (workers, frameWidth) => {
      const covered = new Uint8Array(frameWidth);
      for (const { lefts, width } of assignTiles(frameWidth, workers)) {
        expect(Math.min(...lefts)).toBeGreaterThanOrEqual(0);
        expect(Math.max(...lefts) + width).toBeLessThanOrEqual(frameWidth);
        for (const left of lefts) covered.fill(1, left, left + width);
      }
      expect(covered.indexOf(0)).toBe(-1);
    }),
    { seed: 1 },
  );
});

test('each worker has tiles on both sides of a frame', () => {
  expect(assignTiles(800, 2).map(({ lefts }) => lefts)).toEqual([
    [0, 300, 400, 700],
    [100, 200, 500, 600],
  ]);
});
