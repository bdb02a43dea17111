// The GPU's spans, tiles and boxes only come into their own in frames that are larger than the suite's.

import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { SCENES } from '../../bench/scenes.ts';
import { libraryConfig } from '../../scripts/library-config.ts';
import { openRemoteGpu } from '../../src/cli/remote-gpu.ts';
import { readShaders } from '../../src/cli/shader-folder.ts';
import { LAYER_COLOR, LAYER_HIT, LAYER_HIT_DEPTH } from '../../src/core/constants.ts';
import { GENERAL } from '../../src/render/tables/frame.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { CROWDS } from '../support/crowds.ts';
import { FULL, times } from '../support/length.ts';
import { randomTerrain } from '../support/terrain.ts';

const { bitmapOf, diffImages, drawOnCpu, frameOfShot, randomShot, seededShot } = await bundle(ENGINE);
const shaders = await readShaders();
const gpu = await openRemoteGpu(shaders, inject('gl'));
afterAll(() => gpu.dispose());

/** Until the test ends. The other tests share their compiled programs. */
async function useShaders(others) {
  await gpu.useShaders(others);
  onTestFinished(() => gpu.useShaders(shaders));
}

async function differing(shot, on = gpu) {
  const frame = frameOfShot(shot);
  const actual = bitmapOf(frame, await on.read(frame, true));
  return diffImages(bitmapOf(frame, drawOnCpu(frame)), actual).pixels;
}

test.each([
  [645, 550, times(3, 80)],
  [70, 3000, times(1, 30)],
  [3000, 70, times(1, 30)],
])('random frames of %ix%i are as the CPU draws them', async (width, height, count) => {
  for (let seed = 0; seed < count; seed++)
    expect(await differing({ ...randomShot(seed), width, height }), `seed ${seed}`).toBe(0);
});

test.runIf(FULL).each([LAYER_HIT_DEPTH, LAYER_HIT])('so is their layer %i', async (layer) => {
  for (let seed = 0; seed < 60; seed++) {
    const frame = frameOfShot(randomShot(seed));
    const expected = bitmapOf(frame, drawOnCpu(frame, layer));
    for (const prepass of [true, false]) {
      const actual = bitmapOf(frame, await gpu.read({ ...frame, ...GENERAL }, prepass, layer));
      expect(diffImages(expected, actual).pixels, `seed ${seed}`).toBe(0);
    }
  }
});

// Random levels are seldom flat, and the pre-pass takes flat ones in one band.
test.each(['rooms', 'lights', 'sprites'])('so are views of the flat scene %s', async (name) => {
  const level = SCENES[name].build();
  for (let seed = 0; seed < times(2, 12); seed++)
    expect(await differing(seededShot(name, level, seed, { width: 645, height: 550 })), `seed ${seed}`).toBe(
      0,
    );
});

// Random levels are too small to have a skyline.
test('so are views across random terrain', async () => {
  for (let seed = 0; seed < times(6, 60); seed++) {
    const shot = seededShot('terrain', randomTerrain(seed), seed + 1, { width: 160, height: 550 });
    expect(frameOfShot(shot).skylineIntervals).toBeGreaterThan(0);
    expect(await differing(shot), `seed ${seed}`).toBe(0);
  }
});

test.each(BUILT_IN_LEVELS)('so are views of the level $id', async ({ id, level }) => {
  const built = level();
  for (let seed = 0; seed < times(1, 8); seed++)
    expect(await differing(seededShot(id, built, seed, { width: 960, height: 540 })), `seed ${seed}`).toBe(0);
});

// llvmpipe cuts a pixel's loops short after about 65,000 turns, which a crowd can pass.
describe.runIf(FULL)('on SwiftShader', () => {
  let swiftShader;
  beforeAll(async () => void (swiftShader = await openRemoteGpu(shaders, 'swiftshader')));
  afterAll(() => swiftShader?.dispose());

  test.each(Object.entries(CROWDS))('so are %s', async (name, build) => {
    const level = build();
    for (let seed = 0; seed < 4; seed++)
      expect(
        await differing(seededShot(name, level, seed, { width: 200, height: 120 }), swiftShader),
        `seed ${seed}`,
      ).toBe(0);
  });
});

test.runIf(FULL)('few pixels are left to walk', async () => {
  const marked = shaders['pixel.glsl'].replace('drawPixel();', '$&\n#ifdef BOXES\nword = 0;\n#endif');
  await useShaders({ ...shaders, 'pixel.glsl': marked });
  const shareOf = async (id) => {
    // No span covers a pool, a mirror or a portal, so those are taken out.
    const built = BUILT_IN_LEVELS.find((each) => each.id === id).level();
    const textures = new Map([...built.textures].map(([name, set]) => [name, { ...set, reflect: 0 }]));
    const level = { ...built, textures, portals: undefined };
    const words = await gpu.read(
      frameOfShot(seededShot(id, level, 0, { width: 1920, height: 1080 })),
      true,
      LAYER_COLOR,
    );
    return words.filter((word) => word === 0).length / words.length;
  };
  expect(await shareOf('classic')).toBeLessThan(0.02);
  const palace = await shareOf('palace');
  expect(palace).toBeGreaterThan(0);
  expect(palace).toBeLessThan(0.25);
});

test.runIf(FULL)('the shaders in the library are the ones that are tested here', async () => {
  const [{ output }] = await build(
    libraryConfig({ entry: 'src/render/gpu/shader-files.ts', formats: ['es'] }, { write: false }),
  );
  const { currentShaders } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  // They have lost only their comments, and the constants come in any order.
  const linesOf = (source) =>
    source
      .split('\n')
      .map((line) => line.replace(/\/\/.*/, '').trim())
      .filter(Boolean);
  const bare = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, source]) => [
        name,
        name === 'constants.glsl' ? linesOf(source).sort() : linesOf(source),
      ]),
    );
  expect(bare(currentShaders())).toEqual(bare(shaders));
});
