import { expect, test } from 'vitest';
import { readSuite } from '../../src/cli/suite-folder.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { checkedCore, checks } from '../support/checked-build.ts';
import { times } from '../support/length.ts';

const checked = await bundle(ENGINE, [checkedCore()]);
const suite = await readSuite();
const sceneOf = (shot) => shot.name.split('/')[0];
const firstOfEachScene = suite.filter((shot, i) => i === 0 || sceneOf(shot) !== sceneOf(suite[i - 1]));

function draw(engine, shot) {
  const frame = engine.frameOfShot(shot);
  const words = new Int32Array(frame.width * frame.height);
  engine.drawReference(frame, words);
  return engine.pictureOfWords(frame, words);
}

test.each(
  times(
    firstOfEachScene.filter((_, i) => i % 4 === 0),
    suite,
  ).map((shot) => [shot.name, shot]),
)('the checked core draws %s', (_, shot) => {
  const before = checks.count;
  expect(checked.diffImages(shot.stored, draw(checked, shot))).toMatchObject({ pixels: 0 });
  expect(checks.count - before).toBeGreaterThan(shot.width * shot.height);
});

test('the checked core draws random frames, also a few pixels of the largest', () => {
  for (let seed = 0; seed < 120; seed += times(17, 1)) {
    const shape = [
      { width: 24, height: 16 },
      { width: 8192, height: 1 },
      { width: 1, height: 8192 },
    ][seed < 100 ? 0 : 1 + (seed % 2)];
    expect(() => draw(checked, { ...checked.randomShot(seed), ...shape }), `seed ${seed}`).not.toThrow();
  }
});

const FAULTS = [
  [
    'an overflow',
    'Math.imul(near, near) >> C.FALLOFF_BITS',
    'Math.imul(near << 4, near) >> 18',
    /light.ts:\d+: \d+ \* \d+/,
  ],
  [
    'a negative shift',
    'Math.max(side >> level, 1)',
    'Math.max(side >> (level - 32), 1)',
    /surface.ts:\d+: \d+ >> -/,
  ],
  ['a negative remainder', 'Math.max(side >> level, 1)', 'Math.max(side >> level, -1 % 2, 1)', /-1 % 2/],
  ['a division by zero', 'Math.max(side >> level, 1)', 'Math.max(side >> level, level / 0 || 1)', /\/ 0/],
  [
    'a fetch out of bounds',
    'tables.texels[pixel.texel], pixel.tint',
    'tables.texels[-1], pixel.tint',
    /fetching -1/,
  ],
  [
    'a wide product out of range',
    'mulShift(depth, tables.fogDensity,',
    'mulShift(depth | (1 << 30), tables.fogDensity,',
    /mulShift: the call/,
  ],
];

test.each(times(FAULTS.slice(0, 1), FAULTS))('the checks catch %s', async (_, right, wrong, message) => {
  const broken = await bundle(ENGINE, [checkedCore((code) => code.replace(right, wrong))]);
  expect(() =>
    draw(
      broken,
      suite.find(({ name }) => name === 'lights/west'),
    ),
  ).toThrow(message);
});
