import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAutoResolution, TOO_SLOW_MS } from '../../src/game/runtime/auto-resolution.ts';

/** Draws frames whose time is `cost(scale, frame)`, and returns each new scale. */
function changesOver(frames, cost, auto = createAutoResolution()) {
  const scales = [];
  for (let frame = 0; frame < frames; frame++) {
    const { scale } = auto;
    auto.record(cost(scale, frame));
    if (auto.scale !== scale) scales.push(auto.scale);
  }
  return scales;
}

test('a device that keeps up stays native, through stray slow frames', () => {
  expect(changesOver(5000, (_, frame) => (frame % 7 === 0 ? 500 : 16.7))).toEqual([]);
});

test('a slow device gets relief in one move, after three frames', () => {
  expect(changesOver(3, (scale) => 140 * scale ** 2)).toEqual([1 / 3]);
});

test('the scale has a floor', () => {
  expect(changesOver(100, (scale) => 1000 * scale ** 2)).toEqual([0.25]);
});

test('where fewer pixels save no time, the picture stays sharp', () => {
  expect(changesOver(5000, (scale) => 33 + scale ** 2)).toEqual([0.6, 1]);
});

test('the scale comes back when the load has passed', () => {
  expect(changesOver(500, (scale, frame) => (frame < 100 ? 60 : 8) * scale ** 2)).toEqual([0.5, 1]);
});

test('it comes back too where every frame takes one refresh, whatever its size', () => {
  expect(changesOver(500, (_, frame) => (frame < 7 ? 60 : 16.7))).toEqual([0.5, 0.6, 0.7, 0.85, 1]);
});

test('a device that takes 30 ms at native tries one rung up, once, and then holds 60 Hz', () => {
  expect(changesOver(50_000, (scale) => 30 * scale ** 2)).toEqual([0.7, 0.85, 0.7]);
});

test('any steady, noisy device settles at a scale that keeps up', () => {
  const anyNoise = fc.array(fc.integer({ min: 90, max: 110 }), { minLength: 37, maxLength: 37 });
  fc.assert(
    fc.property(fc.nat(14), fc.nat(100), anyNoise, (overhead, atNative, noise) => {
      const cost = (scale, frame) => ((overhead + atNative * scale ** 2) * noise[frame % 37]) / 100;
      const auto = createAutoResolution();
      changesOver(400, cost, auto);
      expect(changesOver(3000, cost, auto).length).toBeLessThanOrEqual(1);
      expect(overhead + atNative * auto.scale ** 2).toBeLessThan(TOO_SLOW_MS * 1.1);
    }),
    { seed: 2 },
  );
});

test('a cliff in the cost is tried ever more rarely', () => {
  const auto = createAutoResolution();
  const cliff = (scale) => (scale > 0.7 ? 30 : 8);
  const minute = 3600;
  changesOver(5 * minute, cliff, auto);
  expect(changesOver(5 * minute, cliff, auto).length).toBeLessThanOrEqual(2);
  expect(auto.scale).toBeLessThanOrEqual(0.7);
});

test('a restart keeps the scale and drops the unfinished batch', () => {
  const auto = createAutoResolution();
  changesOver(7, () => 60, auto);
  changesOver(2, () => 900, auto);
  auto.restart();
  auto.record(900);
  expect(auto.scale).toBe(0.5);
});

test('a stall that no drop could help is forgotten once frames are quick again', () => {
  const auto = createAutoResolution();
  expect(changesOver(15, () => 100, auto)).toEqual([1 / 3, 1]);
  changesOver(300, () => 10, auto);
  expect(changesOver(20, (scale) => 60 * scale ** 2, auto)).toEqual([0.5]);
});

test('a rise that has lasted is not what slow frames undo', () => {
  const auto = createAutoResolution();
  expect(changesOver(3, (scale) => 200 * scale ** 2, auto)).toEqual([0.25]);
  expect(changesOver(400, (scale) => 10 * scale ** 2, auto)).toEqual([1]);
  expect(changesOver(40, (scale) => 24 * scale ** 2, auto)).toEqual([0.7]);
});
