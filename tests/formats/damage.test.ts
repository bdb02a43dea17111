// A file with a checksum opens as it was saved, or not at all.

import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LevelError } from '../../src/formats/level-error.ts';
import { loadLevel } from '../../src/formats/load-level.ts';
import { times } from '../support/length.ts';
import { decode, dot, fixture, loadFiles } from './support.ts';

const bytesOf = (path) => readFileSync(fixture(path));
const flip = (bytes, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));

const FILES = {
  'a.json': Buffer.from(JSON.stringify({ map: ['###', '#.#'], legend: { '#': { wall: 'w.xpm' }, '.': {} } })),
  'w.xpm': Buffer.from(dot('red')),
  'other.txt': Buffer.from('#####\n#...#\n#####'),
};
const zip = (level) => zipSync(FILES, { level, mtime: '2020-01-01T12:00' });
const openZip = (bytes) => loadFiles({ 'a.zip': bytes });

test.each([
  ['a stored zip', zip(0), openZip],
  ['a deflated zip', zip(6), openZip],
  ['a PNG map', bytesOf('cases/grids/pixel-map.png'), (bytes) => loadFiles({ 'a.png': bytes })],
  ['a PNG texture', bytesOf('room/art/step.png'), (bytes) => decode(bytes, 'a.png')],
])('%s with one bit flipped is the same, or is refused', async (_, bytes, open) => {
  const original = await open(bytes);
  const property = fc.asyncProperty(fc.noBias(fc.nat(8 * bytes.length - 1)), async (bit) => {
    const result = await open(flip(Uint8Array.from(bytes), bit)).catch((error) => error);
    if (!(result instanceof LevelError)) deepStrictEqual(result, original);
  });
  await fc.assert(property, { seed: 15, numRuns: times(50, 3000) });
});

test('the refusal of a zip names the damaged entry', async () => {
  await expect(loadLevel(fixture('cases/zip/damaged.zip'))).rejects.toThrow('the zip is damaged at "l.txt"');
  const bytes = Buffer.from(zip(0));
  await expect(openZip(flip(bytes, 8 * bytes.indexOf('red')))).rejects.toThrow(
    'a.zip: the zip is damaged at "w.xpm" (its checksum is wrong)',
  );
});

test('the refusal of a PNG names the damaged chunk', async () => {
  const bytes = bytesOf('room/art/step.png');
  await expect(decode(flip(bytes, 8 * (bytes.indexOf('IDAT') + 9)), 'a.png')).rejects.toThrow(
    'the checksum of its "IDAT" chunk is wrong',
  );
});

test('names in a zip that does not mark them as UTF-8 keep their accents', async () => {
  const { images, warnings } = await loadLevel(fixture('cases/zip/accented-names.zip'));
  expect([[...images.keys()].map((name) => name.replace('./', '')), warnings]).toEqual([
    ['mur-pavé.png', 'стена.png'],
    [],
  ]);
});
