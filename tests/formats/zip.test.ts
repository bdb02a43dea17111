import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findLevels, loadLevel } from '../../src/formats/load-level.ts';
import { useScratchFolder } from '../support/command.ts';
import { dot, filesOf, fixture, frames, jpeg, loadFiles, pixels, tiledExample } from './support.ts';

const folder = await useScratchFolder();
const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );
const jsonWith = (floor) => JSON.stringify({ map: ['.'], legend: { '.': { floor } } });
const ROOM = Object.fromEntries(
  ['level.json', 'art/step.png'].map((name) => [name, readFileSync(fixture(`room/${name}`))]),
);

function onDisk(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a level and its images open from a zip: dropped, on disk or linked', async () => {
  const expected = await loadLevel(fixture('room'));
  expect(await loadFiles({ 'Room.ZIP': zip(ROOM) })).toEqual(expected);
  expect(await loadLevel(onDisk('room.zip', zip(ROOM)))).toEqual(expected);
  expect(await loadLevel(`data:application/zip;base64,${zip(ROOM).toString('base64')}`)).toEqual(expected);
  expect(frames(await loadFiles({ 'a.zip': zip(tiledExample()) }))).toEqual(
    frames(await loadFiles(tiledExample())),
  );
});

test('zips from Windows and macOS, and zips in zips', async () => {
  const bytes = zip({
    'p\\a.json': jsonWith('art/a.jpg'),
    'p\\art\\A.JPG': jpeg(),
    '__MACOSX/p/._a.cub': 'x',
    'p/in.zip': zip(ROOM),
  });
  const choices = await findLevels(filesOf({ 'p.zip': bytes }));
  expect(choices.map(({ file }) => file)).toEqual(['p.zip/p/a.json']);
  expect((await choices[0].load()).images.get('art/a.jpg').height).toBe(16);
});

test('a zip of textures may be dropped beside a level, or after it', async () => {
  const [level, art] = [{ 'a.json': jsonWith('art/a.xpm') }, { 'art.zip': zip({ 'art/a.xpm': dot('red') }) }];
  expect((await loadFiles(level)).missing).toEqual(['art/a.xpm']);
  for (const loaded of [
    await loadFiles({ ...level, ...art }),
    await loadFiles(level, { extra: filesOf(art) }),
  ])
    expect([pixels(loaded.images.get('art/a.xpm')), loaded.missing, loaded.warnings]).toEqual([
      ['ff0000ff'],
      undefined,
      [],
    ]);
});

test('a zip on disk reaches nothing beside it', async () => {
  const beside = onDisk('beside.xpm', dot('red'));
  for (const name of [beside, 'beside.xpm', '../beside.xpm'])
    expect((await loadLevel(onDisk('a.zip', zip({ 'a.json': jsonWith(name) })))).missing).toEqual([name]);
});

/** A zip whose one entry claims a size, and has enough packed bytes to make that possible. */
function claiming(size) {
  const bytes = Buffer.from(zipSync({ 'a.cub': new Uint8Array(2 ** 21) }, { level: 0 }));
  bytes.writeUint32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  bytes.writeUint32LE(size, 22);
  return bytes;
}

test.each([
  [zip(ROOM).subarray(0, 99), 'a.zip: the zip is damaged'],
  [zip({ 'notes.md': 'x' }), 'a.zip: found no level'],
  [claiming(2 ** 30 + 1), 'unpacks to over the limit of 1024 MiB'],
  [claiming(99), 'the zip is damaged at "a.cub"'],
  [claiming(2 ** 28), 'a.zip/a.cub: the file is over the limit'],
])('fault %#', (bytes, message) => expect(loadFiles({ 'a.zip': bytes })).rejects.toThrow(message));

test('a damaged file in a zip does not spoil the others', async () => {
  const bytes = zip({ 'bad.xpm': dot('blue'), 'a.json': jsonWith('a.xpm'), 'a.xpm': dot('red') });
  // The first entry's data starts with a block of a type that deflate does not have.
  bytes[30 + 'bad.xpm'.length] = 0xff;
  expect(pixels((await loadFiles({ 'a.zip': bytes })).images.get('a.xpm'))).toEqual(['ff0000ff']);
});
