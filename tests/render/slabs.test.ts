import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/render/cpu/slabs.ts';

const [FLAT, WITH_HEIGHTS] = [13, 5];
const LIT_ROOMS = { width: 1920, height: 1080, bandBits: FLAT, hasLights: true, mapWidth: 64, mapHeight: 64 };

/** Deals frame after frame, and returns how long each worker took on the last. */
function timesAfter(frames, workers, timeOf) {
  let efforts = [];
  for (let frame = 0; frame < frames; frame++) {
    const shares = deal(LIT_ROOMS, workers, efforts);
    efforts = shares.map((slabs, worker) => ({ slabs, milliseconds: timeOf(slabs, worker) }));
  }
  return efforts.map(({ milliseconds }) => milliseconds);
}

test('whatever the frames before took, the slabs lie within the frame and cover it', () => {
  const anyFrame = fc.record({
    width: fc.integer({ min: 8, max: 900 }),
    height: fc.integer({ min: 1, max: 200 }),
    bandBits: fc.constantFrom(FLAT, WITH_HEIGHTS),
    times: fc.array(fc.constantFrom(0, 0.1, 3, 5000), { minLength: 8, maxLength: 8 }),
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.array(anyFrame), (workers, frames) => {
      let efforts = [];
      for (const frame of frames) {
        const shares = deal({ ...LIT_ROOMS, ...frame }, workers, efforts);
        const covered = new Uint8Array(frame.width * frame.height);
        for (const { lefts, top, width, height } of shares) {
          expect(Math.min(top, ...lefts, height - 1, frame.height - top - height)).toBeGreaterThanOrEqual(0);
          expect(Math.max(...lefts) + width).toBeLessThanOrEqual(frame.width);
          for (let row = top; row < top + height; row++)
            for (const left of lefts)
              covered.fill(1, row * frame.width + left, row * frame.width + left + width);
        }
        expect(covered.indexOf(0)).toBe(-1);
        efforts = shares.map((slabs, worker) => ({ slabs, milliseconds: frame.times[worker] }));
      }
    }),
    { seed: 1 },
  );
});

test.each([
  [
    'a sky that costs next to nothing',
    2,
    ({ top, height }) => 1 + Math.max(top + height - Math.max(top, 540), 0) / 50,
  ],
  ['a core at a third of the speed', 4, ({ height }, worker) => (height / 50) * (worker === 2 ? 3 : 1)],
])('in lit rooms, workers come to take equally long with %s', (_, workers, timeOf) => {
  const spread = (times) => Math.max(...times) / Math.min(...times);
  expect(spread(timesAfter(1, workers, timeOf))).toBeGreaterThan(2.9);
  expect(spread(timesAfter(20, workers, timeOf))).toBeLessThan(1.05);
});

test.each([{ bandBits: WITH_HEIGHTS }, { hasLights: false }, { mapWidth: 1024 }])(
  'with %o, no column is walked twice',
  (other) => {
    expect(deal(LIT_ROOMS, 2).map(({ height }) => height)).toEqual([540, 540]);
    expect(deal({ ...LIT_ROOMS, ...other }, 2).map(({ height }) => height)).toEqual([1080, 1080]);
  },
);
