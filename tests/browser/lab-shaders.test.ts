// Right shaders pass the lab's check on a real GL stack, and each planted mistake is named.

import { connect } from 'puppeteer-core';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { LESSONS } from '../../src/app/lab/lessons.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { openRemoteRunner } from '../../src/cli/remote/remote-lab.ts';
import { seededViews } from '../../src/validation/lab/cameras.ts';
import { checkShader, describeVerdict } from '../../src/validation/lab/check-shader.ts';
import { flatten } from '../../src/validation/lab/flat-level.ts';
import { buildHall } from '../../src/validation/lab/hall.ts';
import { CLASSIC, edit, MORE_PLANTED, RIGHT, STARTER } from '../lab/shaders.ts';
import { FULL, times } from '../support/length.ts';

const hall = flatten(buildHall());
let browser, page, runner;
beforeAll(async () => {
  browser = await connect({ browserWSEndpoint: inject('browsers')[process.env.VITEST_POOL_ID - 1] });
  runner = await openRemoteRunner((page = await browser.newPage()));
});
afterAll(() => page.close().then(() => browser.disconnect()));

/** Six cameras have each kind: the start, an axis, a look and another field of view. */
async function check(text, { flat = hall, count = 6, lesson } = {}) {
  const all = [...seededViews(flat, { count, size: { width: 81, height: 51 } })];
  const views = lesson && !lesson.looks ? all.map((view) => ({ ...view, look: 0 })) : all;
  return checkShader(await runner.compile(text, flat, views[0]), flat, views, { scope: lesson?.scope });
}

test.each(Object.entries(RIGHT).slice(0, times(3, Infinity)))(
  'a right shader passes: %s',
  async (_, text) => {
    for (const level of times([], [], BUILT_IN_LEVELS))
      expect(describeVerdict(await check(text, { flat: flatten(level.level()) }))).toMatch(/^Right/);
    expect(describeVerdict(await check(text, { count: 13 }))).toMatch(/^Right in 13 views/);
  },
);

test.each([...CLASSIC, ...times([], MORE_PLANTED)])('%j is named, with %j', async (mistakes, words, text) => {
  const { failedFrames, diagnoses } = await check(text);
  expect(failedFrames).toBeGreaterThan(0);
  expect(diagnoses.map(({ mistake }) => mistake).sort()).toEqual(mistakes);
  expect(diagnoses.map(({ text }) => text).join()).toContain(words);
});

test.runIf(FULL).each(LESSONS)('the lesson $title fails at first, and its answer passes', async (lesson) => {
  expect((await check(lesson.start, { lesson })).failedFrames).toBeGreaterThan(0);
  expect((await check(lesson.answer, { lesson })).failedFrames).toBe(0);
});

test.each([
  [['float depth;', 'float depth'], /^line 38: 'int' : syntax error/],
  [[/\}\s*$/, ''], /^line 71: The shader ends too early/],
  [[/u_look/g, 'iTime'], /^line 8: The lab sets no uniform iTime/],
  [
    ['vec2 u_resolution;', 'vec3 u_resolution;\n#define u_resolution u_resolution.xy'],
    /^line 4: u_resolution has another type/,
  ],
  [['.r == 0.0', '.r < 2.0'], /^line 51: This loop does not end/],
])('%s is refused on its line', async (change, message) => {
  await expect(check(edit(STARTER, change))).rejects.toThrow(message);
});
