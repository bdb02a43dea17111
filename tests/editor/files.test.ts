import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { cellAt, paintCells } from '../../src/app/editor/model/cells.ts';
import { Doc } from '../../src/app/editor/model/doc.ts';
import { addImages, newLevel } from '../../src/app/editor/model/whole-level.ts';
import { nameIn, readImages } from '../../src/app/editor/store/images.ts';
import { filesOf, savedFileOf } from '../../src/export/level-files.ts';
import { MAX_UNPACKED_BYTES } from '../../src/app/link-bytes.ts';
import { packLink, unpackLink } from '../../src/app/editor/store/link.ts';
import { fromStored, toStored } from '../../src/app/editor/store/stored-level.ts';
import { wallOf } from '../../src/app/editor/tools/brushes.ts';
import { buildLevel, loadLevel } from '../../src/index.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { times } from '../support/length.ts';
import { contentOf, docs, edits, pictureOf } from './support.ts';

const camera = { x: 1.25, y: 0.5, z: 0.75, angle: 33.5, look: -0.125 };
const pixel = (red) => ({ width: 1, height: 1, data: Uint8Array.of(red, 0, 0, 255) });

describe.each([
  ['a link', async (level) => (await unpackLink(await packLink({ level, camera }))).level],
  ['a saved file', (level) => loadLevel([savedFileOf(level)])],
  ['a draft', (level) => fromStored(structuredClone(toStored(level)), level.images)],
])('%s', (_, roundTrip) => {
  it('gives back any edited level', async () => {
    const property = fc.asyncProperty(docs, fc.array(edits, { maxLength: 6 }), async (open, changes) => {
      const doc = open();
      for (const edit of changes) edit(doc);
      const level = await roundTrip(doc.level);
      expect(contentOf(level)).toEqual(contentOf(doc.level));
      expect(await pictureOf(level)).toBe(await pictureOf(doc.level));
    });
    await fc.assert(property, { seed: 8, numRuns: times(3, 20) });
  });

  it.each(BUILT_IN_LEVELS)('gives back $name', async (builtIn) => {
    const level = builtIn.level();
    expect(contentOf(await roundTrip(level))).toEqual(contentOf(level));
  });

  it('keeps images whatever their names', async () => {
    const names = [
      '../up/a.xpm',
      '/abs/a.png',
      'A.png',
      'a.png',
      'C:\\art\\a.png',
      'no extension',
      'é ü.png',
    ];
    const legend = Object.fromEntries(names.map((wall, i) => [i, { wall }]));
    const images = new Map(names.map((name, i) => [name, pixel(i)]));
    const level = await roundTrip(buildLevel({ map: ['0123456.'], legend: { ...legend, '.': {} } }, images));
    const reds = [...level.cells.slice(0, -1)].map(
      (index) => level.images.get(level.cellTypes[index].north).data[0],
    );
    expect([reds, level.warnings]).toEqual([[0, 1, 2, 3, 4, 5, 6], []]);
  });
});

it('stores no trace of an image that was undone', () => {
  const doc = new Doc(newLevel());
  addImages(doc, new Map([['a.png', pixel(1)]]));
  paintCells(doc, cellAt(doc.level, [4, 4]), () => wallOf({ wall: 'a.png' }));
  doc.undo();
  const level = fromStored(toStored(doc.level), doc.level.images);
  expect([[...level.images.keys()], contentOf(level)]).toEqual([[], contentOf(newLevel())]);
});

it('saves the images that are not used yet, but leaves them out of a link', async () => {
  const images = new Map([
    ['My Wall.png', pixel(1)],
    ['b.png', pixel(2)],
  ]);
  const level = { ...newLevel(), images };
  const opened = await loadLevel([savedFileOf(level)]);
  const redsOf = ({ images }) => Object.fromEntries([...images].map(([name, { data }]) => [name, data[0]]));
  expect([redsOf(opened), opened.warnings]).toEqual([{ 'images/My-Wall.png': 1, 'b.png': 2 }, []]);
  expect(contentOf(opened)).toEqual(contentOf(level));
  expect(redsOf(await loadLevel([savedFileOf(opened)]))).toEqual(redsOf(opened));
  expect(Object.keys(filesOf(level))).toEqual(['level.json']);
  expect(['My Wall.png', 'b.png', 'c d.png'].map((name) => nameIn(opened, name))).toEqual([
    'images/My-Wall.png',
    'b.png',
    'c d.png',
  ]);
});

it('saves plain JSON unless the level has an image', () => {
  const images = new Map([['art/wall.png', pixel(1)]]);
  expect(savedFileOf({ ...newLevel(), name: 'My: Level/2' }).name).toBe('my-level-2.json');
  const level = buildLevel({ map: ['#'], legend: { '#': { wall: 'art/wall.png' } } }, images);
  expect([savedFileOf(level).name, ...Object.keys(filesOf(level))]).toEqual([
    'level.zip',
    'level.json',
    'art/wall.png',
  ]);
});

it('brings in a picture, and names a file that is none', async () => {
  const png = readFileSync('tests/fixtures/room/art/step.png');
  expect([...(await readImages([new File([png], '#1.PNG')])).keys()]).toEqual(['_1.PNG']);
  await expect(readImages([new File([png.subarray(0, 40)], 'cut.png')])).rejects.toThrow(
    /cut\.png.*unreadable/,
  );
  await expect(readImages([new File(['x'], 'a.gif')])).rejects.toThrow('a.gif is not a PNG');
});

describe('links', () => {
  const sample = readFileSync('tests/fixtures/editor/link-v1.txt', 'utf8').trim();
  const linkTo = (bytes) => `#v=1&level=${deflateSync(bytes).toString('base64url')}`;

  it('of version 1 open as they always have', async () => {
    const shared = await unpackLink(sample);
    expect(shared.camera).toEqual({ x: 1.5, y: 1.5, z: 0.5, angle: 0, look: 0 });
    expect(contentOf(shared.level)).toMatchObject({
      name: 'Shared hall',
      map: ['######', '#..a.#', '######'],
      legend: { '#': { wall: 'art/red.png' }, a: { door: { kind: 'rise', texture: '#00ff00' } } },
      sprites: [{ x: 4.5, y: 1.5, texture: 'gem' }],
    });
    expect([...shared.level.images.get('art/red.png').data]).toEqual([255, 0, 0, 255]);
  });

  it('hold the camera, in characters that need no escaping', async () => {
    const link = await packLink({ level: newLevel(), camera });
    expect(link).toMatch(/^#v=1&at=[\d.,-]+&level=[\w-]+$/);
    expect((await unpackLink(link)).camera).toEqual(camera);
  });

  it('say so when they are cut short or changed', async () => {
    const start = sample.indexOf('level=') + 'level='.length;
    const property = fc.asyncProperty(fc.integer({ min: start, max: sample.length - 3 }), async (at) => {
      const changed = sample.slice(0, at) + (sample[at] === 'A' ? 'g' : 'A') + sample.slice(at + 1);
      for (const link of [sample.slice(0, at), changed])
        await expect(unpackLink(link)).rejects.toThrow('damaged');
    });
    await fc.assert(property, { seed: 8, numRuns: times(4, 40) });
  });

  it.each([
    ['from a later release', () => sample.replace('v=1', 'v=2'), 'newer Twinray'],
    ['with a bad camera', () => sample.replace('at=1.5', 'at=NaN'), 'damaged'],
    ['that unpack to too much', () => linkTo(Buffer.alloc(MAX_UNPACKED_BYTES + 1)), 'limit of 32 MiB'],
    ['that are packed twice', () => linkTo(zipSync({ 'level.json': new Uint8Array(9999) })), 'damaged'],
  ])('%s are refused', async (_, link, message) => {
    await expect(unpackLink(link())).rejects.toThrow(message);
  });

  it('are not made for a level that is too large', async () => {
    let seed = 1;
    const data = Uint8Array.from(
      { length: 4 * 512 * 512 },
      () => (seed = Math.imul(seed, 1664525) + 1013904223) >>> 24,
    );
    const level = buildLevel(
      { map: ['.'], sky: 'a.png' },
      new Map([['a.png', { width: 512, height: 512, data }]]),
    );
    await expect(packLink({ level, camera })).rejects.toThrow('too large for a link');
  });
});
