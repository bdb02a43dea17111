// One small file for each way in which people keep a map, also as other systems and programs save it.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/formats/load-level.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { fixture, loadFiles, picture, pixels } from './support.ts';

const room = (width, height) => [
  '#'.repeat(width),
  ...Array(height - 2).fill(`#${'.'.repeat(width - 2)}#`),
  '#'.repeat(width),
];
const wallAt = (level, x, y) => pixels(level.images.get(cellTypeAt(level, x, y).north));
/** The second tile of the Tiled cases' sheet, which has four of 16 by 16. */
const { images } = await loadFiles({
  'a.json': JSON.stringify({ map: ['#'], legend: { '#': { wall: 's.png' } } }),
  's.png': readFileSync(fixture('cases/tiled/s.png')),
});
const WALL_TILE = pixels(images.get('s.png')).filter((_, at) => (at % 64) >> 4 === 1);
const hasWallTile = (level) => expect(wallAt(level, 0, 0)).toEqual(WALL_TILE);

/** The file, its map, its warnings, and what else it must have. */
const CASES = [
  ['grids/two-arrays.c', room(5, 4), [/has 2 grids, and this is "walls"; the others open as "#floors"/]],
  ['grids/array-and-function.c', room(5, 4)],
  ['grids/continued-strings.txt', room(6, 4)],
  ['grids/zero-wall.txt', room(6, 5)],
  ['grids/blank-edge.csv', room(5, 5).with(2, '....#')],
  ['grids/pandas-default.csv', room(5, 4)],
  ['grids/pixel-map.png', room(6, 5).with(2, '#.#..#')],
  ['folder/maps/room', room(4, 4)],
  ['tiled/collision-opacity.tmx', room(8, 6), [], hasWallTile],
  ['tiled/polygon-collider.tmx', room(8, 6).with(1, '#...#..#').with(3, '#...#..#')],
  ['tiled/embedded-image.tmx', room(8, 6), [], hasWallTile],
  ['tiled/exported.js', room(4, 3), [], hasWallTile],
  ['images/bmp.tmx', room(8, 6), [], hasWallTile],
  ['cub/space-floor.cub', room(7, 5), [], ({ start }) => expect(start).toEqual({ x: 1.5, y: 2.5, angle: 0 })],
  [
    'cub/prefixed-keys.cub',
    ['#######', '#...###', '#.....#', '#...###', '#######'],
    [],
    (level) => {
      expect(level.sprites).toEqual([{ x: 3.5, y: 2.5, texture: './k.xpm' }]);
      expect(cellTypeAt(level, 4, 2).door.texture).toBe('./k.xpm');
    },
  ],
];

const FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\ufeff${text}`,
  'blank lines around': (text) => `\n${text.trimEnd()}\n\n\n`,
};
const TABLE_FORMS = {
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  'spaces after commas': (text) => text.replaceAll(',', ', '),
  'quoted fields': (text) => text.replace(/^.+/gm, (row) => `"${row.replaceAll(',', '","')}"`),
  'decimal commas': (text) => text.replaceAll(',', ';').replace(/\d/g, '$&,0'),
  'full-width digits': (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]),
  'empty columns around': (text) => text.replace(/^.+/gm, ',$&,,'),
};

describe.each(CASES)('%s', (path, rows, warnings = [], expectMore = () => {}) => {
  const folder = dirname(fixture(`cases/${path}`));
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  function expectRight(level) {
    expect(picture(level)).toEqual(rows);
    expect(level.warnings).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
    expectMore(level);
  }

  test('from disk', async () => expectRight(await loadLevel(fixture(`cases/${path}`))));

  test('with names in capitals', async () => {
    const renamed = Object.fromEntries(files.map(([name, bytes]) => [name.toUpperCase(), bytes]));
    expectRight(await loadFiles(renamed, { file: basename(path).toUpperCase() }));
  });

  const forms = path.endsWith('.png') ? {} : { ...FORMS, ...(path.endsWith('.csv') && TABLE_FORMS) };
  test.each(Object.entries(forms))('with %s', async (_, change) => {
    const file = basename(path);
    const changed = change(readFileSync(join(folder, file), 'utf8'));
    expectRight(await loadFiles({ ...Object.fromEntries(files), [file]: changed }, { file }));
  });
});

test('a folder has a level in a file with no extension', async () => {
  expect(await loadLevel(fixture('cases/folder/maps'))).toMatchObject({
    name: 'room',
    width: 4,
    warnings: [],
  });
});
