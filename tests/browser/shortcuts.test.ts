// The GPU's spans, tiles and boxes only come into their own in frames that are larger than the suite's.

import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { SCENES } from '../../bench/scenes.ts';
import { libraryConfig } from '../../scripts/library-config.ts';
import { openRemoteGpu } from '../../src/cli/remote/remote-gpu.ts';
import { readShaders } from '../../src/cli/shader-folder.ts';
import * as constants from '../../src/core/constants.ts';
import { GENERAL } from '../../src/render/tables/frame.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { CROWDS } from '../support/crowds.ts';
import { FULL, times } from '../support/length.ts';
import { randomTerrain } from '../support/terrain.ts';

const { pictureOfWords, diffImages, drawOnCpu, frameOfShot, randomShot, seededShot } = await bundle(ENGINE);
const { LAYER_COLOR, LAYER_HIT, LAYER_HIT_DEPTH } = constants;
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
  const actual = pictureOfWords(frame, await on.read(frame, true));
  return diffImages(pictureOfWords(frame, drawOnCpu(frame)), actual).pixels;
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
    const expected = pictureOfWords(frame, drawOnCpu(frame, layer));
    for (const prepass of [true, false]) {
      // As in `readHits`, which leaves out the light.
      const unlit = { ...frame, ...GENERAL, hasLights: false, shaded: false };
      const actual = pictureOfWords(frame, await gpu.read(unlit, prepass, layer));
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

test.runIf(FULL)(
  'the shaders in the library are the ones that are tested here, but for their names',
  async () => {
    const [{ output }] = await build(
      libraryConfig({ entry: 'src/render/gpu/shader-files.ts', formats: ['es'] }, { write: false }),
    );
    const { currentShaders } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
    const shipped = currentShaders();
    const wordsOf = (source) =>
      source
        .replace(/\/\/.*/g, '')
        .replace(/(?<=\d\.)0\b/g, '')
        .match(/\w+|\+\+|--|\S/g) ?? [];
    const numberOf = (word) => (constants[word] < 0 ? `(${constants[word]})` : (constants[word] ?? word));
    expect(Object.keys(shipped).sort()).toEqual(Object.keys(shaders).sort());
    for (const [name, source] of Object.entries(shaders).filter(([name]) => name !== 'constants.glsl')) {
      // Within a function, each name has one short form that is its own. All else is word for word.
      const short = wordsOf(shipped[name]);
      for (const part of source.replace(/\w+/g, numberOf).split(/(?<=^}\n)/m)) {
        const pairs = wordsOf(part).map((word) => [word, short.shift()]);
        const renamed = pairs.filter(([word, other]) => word !== other);
        expect(
          renamed.filter(([word, other]) => !/^[a-z_]/i.test(word) || !/^[a-z]{1,2}$/i.test(other)),
          name,
        ).toEqual([]);
        const names = new Set(pairs.filter((_, i) => pairs[i - 1]?.[0] !== '.').map(String));
        for (const side of [0, 1])
          expect(new Set([...names].map((pair) => pair.split(/,(?=.)/)[side])).size, name).toBe(names.size);
      }
      expect(short, name).toEqual([]);
    }

    // And across files: they compile, and draw every feature as the CPU does.
    await useShaders(shipped);
    const palace = BUILT_IN_LEVELS.find(({ id }) => id === 'palace').level();
    const shot = seededShot('palace', { ...palace, ambientOcclusion: 0.5 }, 0, { width: 320, height: 180 });
    for (const each of [shot, { ...shot, view: { ...shot.view, pitch: 20 } }])
      expect(await differing(each)).toBe(0);
  },
);
