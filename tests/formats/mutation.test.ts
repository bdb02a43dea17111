// Whatever is done to a file, it opens as something sound or is refused with a LevelError.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelError } from '../../src/formats/level-error.ts';
import { buildLevel } from '../../src/formats/level-json.ts';
import { solidsOf } from '../../src/level/solids.ts';
import { decode, fixture, fixtureText, loadFiles } from './support.ts';

const RUNS = { seed: 7, numRuns: 1000 };
const pieces = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'019 \t\n\r",.:-#/*\\[]{}NSFCcé🌲'), maxLength: 3 }),
  fc.constantFrom('99999999999', 'null', '1e999', '__proto__', 'NO '),
);
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(4), pieces), { minLength: 1, maxLength: 3 });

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
}

function expectSoundImage({ width, height, data }) {
  expect(data).toHaveLength(width * height * 4);
}

function expectClearError(error) {
  if (!(error instanceof LevelError)) throw error;
  expect(error.message).not.toMatch(/undefined|NaN|\[object/);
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
