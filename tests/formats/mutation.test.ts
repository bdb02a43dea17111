// Whatever is done to a file, it opens as something sound or is refused with a LevelError.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LevelError } from '../../src/formats/level-error.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { checkLevels, findLevels } from '../../src/formats/load-level.ts';
import { solidsOf } from '../../src/level/solids.ts';
import { times } from '../support/length.ts';
import { decode, filesOf, fixture, fixtureText, frames, jpeg, loadFiles, tiledExample } from './support.ts';

const RUNS = { seed: 7, numRuns: times(40, 1000) };
const UNCLEAR = /undefined|NaN|\[object/;
const pieces = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'019 \t\n\r",.:-#/*\\[]{}NSFCcé🌲'), maxLength: 3 }),
  fc.constantFrom('99999999999', 'null', '1e999', '__proto__', 'NO ', '<', '/>', '=', '@', '-1', '2 a.xpm\n'),
);
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(4), pieces), { minLength: 1, maxLength: 3 });

const mutate = (original, list) =>
  list.reduce((bytes, [where, cut, piece]) => {
    const at = where % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(piece), bytes.subarray(at + cut)]);
  }, original);

function expectSoundLevel(level) {
  expect(level.cells).toHaveLength(level.width * level.height);
  expect(Math.max(...level.cells)).toBeLessThan(level.cellTypes.length);
  expect(
    [level.start.x, level.start.y, level.start.angle, solidsOf(level).highest].every(Number.isFinite),
  ).toBe(true);
  expect(level.warnings.join()).not.toMatch(UNCLEAR);
}

function expectSoundImage({ width, height, data }) {
  expect(data).toHaveLength(width * height * 4);
}

function expectClearError(error) {
  if (!(error instanceof LevelError)) throw error;
  expect(error.message).not.toMatch(UNCLEAR);
}

test.each(['room/level.json', 'scene/maps/hall.cub'])('%s', async (path) => {
  const bytes = readFileSync(fixture(path));
  const load = (list) => loadFiles({ [path]: mutate(bytes, list) }).then(expectSoundLevel, expectClearError);
  await fc.assert(fc.asyncProperty(edits, load), RUNS);
});

test.each(['room/art/step.png', 'scene/textures/east.xpm'])('%s', async (path) => {
  const bytes = readFileSync(fixture(path));
  const load = (list) => decode(mutate(bytes, list), path).then(expectSoundImage, expectClearError);
  await fc.assert(fc.asyncProperty(edits, load), RUNS);
});

test('a JPEG', async () => {
  const load = (list) => decode(mutate(jpeg(), list), 'a.jpg').then(expectSoundImage, expectClearError);
  await fc.assert(fc.asyncProperty(edits, load), { ...RUNS, numRuns: times(10, 300) });
});

const SAMPLES = {
  ...tiledExample(),
  ...Object.fromEntries(
    ['bonus.cub', 'park.map', 'maze.txt', 'chunks.tmj', 'barrel.tx'].map((name) => [
      name,
      readFileSync(fixture(`samples/${name}`)),
    ]),
  ),
  'hall.zip': Buffer.from(zipSync({ 'hall.cub': readFileSync(fixture('scene/maps/hall.cub')) })),
};

test.each([
  ['bonus.cub'],
  ['park.map'],
  ['maze.txt'],
  ['hall.zip'],
  ['courtyard.tmx'],
  ['chunks.tmj'],
  ['tiles.tsj', 'courtyard.tmx'],
  ['barrel.tx', 'chunks.tmj'],
])('%s opens and draws, or is refused', async (name, file = name) => {
  const neighbours = /\.tm.$/.test(file) ? { ...SAMPLES } : {};
  delete neighbours['hall.zip'];
  const load = (list) =>
    loadFiles(
      { ...neighbours, [name]: mutate(SAMPLES[name], list) },
      name === 'hall.zip' ? {} : { file },
    ).then((level) => {
      expectSoundLevel(level);
      frames(level, [0]);
    }, expectClearError);
  await fc.assert(fc.asyncProperty(edits, load), { ...RUNS, numRuns: times(8, 150) });
});

test.each([
  'grids/two-arrays.c',
  'grids/array-and-function.c',
  'grids/continued-strings.txt',
  'grids/pandas-default.csv',
  'grids/blank-edge.csv',
  'folder/maps/room',
  'tiled/exported.js',
  'tiled/embedded-image.tmx',
  'cub/prefixed-keys.cub',
])('every level in %s opens, or is refused', async (path) => {
  const bytes = readFileSync(fixture(`cases/${path}`));
  const property = fc.asyncProperty(edits, async (list) => {
    for (const { load } of await findLevels(filesOf({ [path]: mutate(bytes, list) })))
      await load().then(expectSoundLevel, expectClearError);
  });
  await fc.assert(property, { ...RUNS, numRuns: times(30, 200, 1000) });
});

test('a strict check always gives a report, with places inside the file', async () => {
  const property = fc.asyncProperty(edits, async (list) => {
    const bytes = mutate(readFileSync(fixture('scene/maps/hall.cub')), list);
    const [{ faults }] = await checkLevels(filesOf({ 'a.cub': bytes }), { strict: true });
    for (const { cause, line, column = 1, text } of faults) {
      expect(cause).not.toMatch(UNCLEAR);
      if (line) expect(column).toBeLessThanOrEqual(text.length + 1);
    }
  });
  await fc.assert(property, RUNS);
});

test('any value under any key of a level object', async () => {
  const paths = [
    'map',
    'map.1',
    'legend',
    'legend.s',
    'legend.#.wall',
    'legend.s.floorHeight',
    'start',
    'start.x',
    'fog',
    'lights',
    'version',
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    fc.jsonValue({ maxDepth: 2 }),
    (path, value) => {
      const json = JSON.parse(fixtureText('room/level.json'));
      const keys = path.split('.');
      keys.slice(0, -1).reduce((parent, key) => parent[key], json)[keys.at(-1)] = value;
      return Promise.resolve(json).then(buildLevel).then(expectSoundLevel, expectClearError);
    },
  );
  await fc.assert(property, RUNS);
});
