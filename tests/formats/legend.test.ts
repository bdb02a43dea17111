// What the readers guess is said, and each guess can be overruled.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodePng } from '../../src/formats/images/write-png.ts';
import { checkLevels, findLevels } from '../../src/formats/load-level.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { filesOf, fixture, fixtureText, loadFiles, picture, pixels } from './support.ts';

const ROOM = ['#####', '#...#', '#.#.#', '#####'];
const entries = ({ legend }) => legend.map(({ symbol, count, role }) => `${symbol} ${count} ${role}`);
const namesOf = async (files) => (await findLevels(filesOf(files))).map(({ file }) => file);

/** A picture with a pixel for each character. */
const COLORS = { '#': [0, 0, 0, 255], '.': [255, 255, 255, 255], x: [255, 0, 0, 255], ' ': [9, 9, 9, 0] };
const pictureOf = (rows) =>
  encodePng({
    width: rows[0].length,
    height: rows.length,
    data: Uint8Array.from([...rows.join('')].flatMap((symbol) => COLORS[symbol])),
  });

const MARKED = ['11111', '10201', '10001', '11111'];
const tiles = MARKED.join('').replace(/./g, (digit) => `${'213'[digit]},`);

describe.each([
  ['a.txt', MARKED.join('\n'), ['1', '0', '2']],
  ['a.csv', MARKED.map((row) => [...row]).join('\n'), ['1', '0', '2']],
  ['a.py', `m = ${JSON.stringify(MARKED)}`, ['1', '0', '2']],
  ['a.json', JSON.stringify(MARKED.map((row) => [...row].map(Number))), ['1', '0', '2']],
  ['a.cub', MARKED.join('\n'), ['1', '0', '2']],
  [
    'a.map',
    `type octile\nheight 4\nwidth 5\nmap\n${MARKED.join('\n').replace(/\d/g, (digit) => '.@T'[digit])}`,
    ['@', '.', 'T'],
  ],
  [
    'a.png',
    pictureOf(MARKED.map((row) => row.replace(/./g, (digit) => '.#x'[digit]))),
    ['#000000', '#ffffff', '#ff0000'],
  ],
  [
    'a.tmx',
    `<map width="5" height="4" tilewidth="1" tileheight="1"><layer name="L"><data encoding="csv">${tiles}</data></layer></map>`,
    ['L:1', 'L:2', 'L:3'],
  ],
])('the legend of %s', (name, content, [wall, floor, mark]) => {
  const read = (roles) => loadFiles({ [name]: content }, { roles });

  test('counts each symbol, in the level and in a check', async () => {
    const level = await read();
    expect(entries(level)).toEqual(
      expect.arrayContaining([`${wall} 14 wall`, `${floor} 5 floor`, expect.stringContaining(`${mark} 1 `)]),
    );
    expect(level.guesses.at(-1)).toMatch(/^Nothing marks the start, so it is in cell \(\d, [12]\)/);
    const [report] = await checkLevels(filesOf({ [name]: content }));
    expect([report.legend, report.guesses]).toEqual([
      level.legend.map((entry) => ({ ...entry, thumbnail: undefined })),
      level.guesses,
    ]);
  });

  test.each([
    ['wall', (level) => expect(picture(level)[1]).toBe('#.#.#')],
    ['floor', (level) => expect([picture(level)[1], level.sprites]).toEqual(['#...#', []])],
    ['door', (level) => expect(cellTypeAt(level, 2, 1).door).toMatchObject({ open: 0 })],
    [
      'sprite',
      (level) => expect([picture(level)[1], level.sprites]).toMatchObject(['#...#', [{ x: 2.5, y: 1.5 }]]),
    ],
    [
      'start',
      (level) => expect([picture(level)[1], level.start]).toMatchObject(['#...#', { x: 2.5, y: 1.5 }]),
    ],
  ])('makes a symbol a %s', async (role, expectRole) => {
    const level = await read({ [mark]: role });
    expectRole(level);
    expect(entries(level)).toContain(`${mark} 1 ${role}`);
    expect(level.warnings.join()).not.toContain('is ignored');
  });

  test('swaps walls and floor', async () => {
    const level = await read({ [wall]: 'floor', [floor]: 'wall', [mark]: 'wall' });
    expect(picture(level)).toEqual(['.....', '.###.', '.###.', '.....']);
  });

  test('points out a symbol that the map lacks, and refuses an unknown role', async () => {
    expect((await read({ Q: 'wall' })).warnings.at(-1)).toContain(
      `the role for "Q" is ignored: its symbols are `,
    );
    await expect(read({ [mark]: 'lava' })).rejects.toThrow('is "lava"; expected one of floor, wall');
  });
});

test('a chosen start takes the place of the marked one', async () => {
  for (const name of ['a.txt', 'a.cub']) {
    const level = await loadFiles({ [name]: '11111\n1N0X1\n11111' }, { roles: { X: 'start' } });
    expect([level.start.x, level.guesses.at(-1)]).toEqual([3.5, 'The start is "X", in cell (3, 1).']);
    expect(entries(level)).toContain('N 1 floor');
  }
});

test('the spaces of a scene can be made floor, or wall', async () => {
  const row = async (text, roles) =>
    picture(await loadFiles({ 'a.cub': `111111\n${text}\n111111` }, { roles }))[1];
  expect([await row('1N00 1'), await row('1N00 1', { space: 'floor' })]).toEqual(['#...##', '#....#']);
  expect([await row('1N  01'), await row('1N  01', { ' ': 'wall' })]).toEqual(['#....#', '#.##.#']);
});

test('a Tiled layer takes a role as a whole, and a tile of it another', async () => {
  const files = Object.fromEntries(
    ['s.png', 'embedded-image.tmx'].map((name) => [name, readFileSync(fixture(`cases/tiled/${name}`))]),
  );
  expect(entries(await loadFiles(files))).toEqual(['floor 48 floor', 'walls 24 wall']);
  expect(picture(await loadFiles(files, { roles: { walls: 'floor' } })).join('')).toBe('.'.repeat(48));
  const level = await loadFiles(files, { roles: { walls: 'floor', 'walls:2': 'door' } });
  expect(entries(level)).toEqual(['floor 48 floor', 'walls 0 floor', 'walls:2 24 door']);
  const { images, cellTypes, legend } = level;
  const art = images.get(cellTypes[0].door.texture);
  expect(new Set(pixels(legend[2].thumbnail))).toEqual(new Set(pixels(art)));
});

test('a level with a legend of its own takes no roles', async () => {
  const level = await loadFiles(
    { 'a.json': '{ "map": ["."], "legend": { ".": {} } }' },
    { roles: { '.': 'wall' } },
  );
  expect([level.legend, level.warnings]).toEqual([
    undefined,
    ['a.json: the role for "." is ignored: the file sets its own'],
  ]);
});

describe('the floor', () => {
  test.each([
    ['is the commonest symbol inside, if none is customary', 'WWWWW\nWaaaW\nWaWaW\nWWWWW'],
    ['is 0 as well as -1, if only a few cells are -1', '1,1,1,1,1\n1,0,-1,0,1\n1,0,1,0,1\n1,1,1,1,1'],
    ['is a dot among walls that count from 0', '01230\n1...1\n2.0.2\n01230'],
    ['is a 0 in a spreadsheet that is empty around its map', '1,1,1,1,\n1,0,0,0,1\n1,0,1,0,1\n,1,1,1,1'],
  ])('%s', async (_, text) => expect(picture(await loadFiles({ 'a.txt': text }))).toEqual(ROOM));
});

describe('a picture', () => {
  test.each([
    ['black on white', ROOM, ROOM],
    ['white on black', ROOM.map((row) => row.replace(/./g, (cell) => (cell === '#' ? '.' : '#'))), ROOM],
    ['on nothing', ROOM.map((row) => row.replaceAll('.', ' ')), ROOM],
  ])('%s is a map', async (_, rows, expected) => {
    const level = await loadFiles({ 'a.png': pictureOf(rows) });
    expect([picture(level), level.warnings]).toEqual([expected, []]);
  });

  test('with no outer wall may be a texture', async () => {
    const rows = ['.....', '.#...', '...#.', '.....'];
    const level = await loadFiles({ 'a.png': pictureOf(rows) });
    expect([picture(level), level.warnings]).toEqual([rows, [expect.stringContaining('may be a texture')]]);
  });

  test('with many colours is no map', async () => {
    const data = Uint8Array.from({ length: 100 }, (_, i) => (i % 4 === 3 ? 255 : i));
    await expect(loadFiles({ 'a.png': encodePng({ width: 5, height: 5, data }) })).rejects.toThrow(
      'an image, not a level',
    );
  });

  test('in a folder is a level only if it is named as one', async () => {
    const paths = ['p/art/tile.png', 'p/art/bitmap.png', 'p/level1.png', 'p/maps/a.png'];
    expect(await namesOf(Object.fromEntries(paths.map((path) => [path, pictureOf(ROOM)])))).toEqual(
      paths.slice(2),
    );
  });
});

describe('several sections', () => {
  const [first, second] = [ROOM, ROOM.with(2, '#...#')].map((rows) => rows.join('\n'));

  test.each([
    [`${first}\n\n${second}`, ['1', '2']],
    [`[Walls]\n${first}\n[Second floor]\n${second}`, ['Walls', 'Second-floor']],
    [`5 4\n${first}\n\n5 4\n${second}\n\n1.5 2.5`, ['1', '2']],
    [`${first}\n\n${second}`.replace(/^.+/gm, (row) => `"${row}",`), ['1', '2']],
  ])('of %j are levels, and a warning says so', async (text, names) => {
    const level = await loadFiles({ 'a.txt': text });
    expect(picture(level)).toEqual(ROOM);
    expect(level.warnings).toEqual([
      `a.txt: the file has 2 grids, and this is "${names[0]}"; the others open as "#${names[1]}"`,
    ]);
    expect(picture(await loadFiles({ 'a.txt': text }, { file: names[1] })).join('\n')).toBe(second);
  });

  test('are not made of settings, which are named as left out', async () => {
    const level = await loadFiles({ 'a.txt': `5 4\n1.5\n90\n\n${first}` });
    expect([picture(level), level.warnings]).toEqual([ROOM, []]);
    expect(level.guesses[1]).toBe(
      'Left out, since unlike the rows: "5 4" on line 1, "1.5" on line 2, "90" on line 3.',
    );
  });

  test('can be joined', async () => {
    const files = { 'a.txt': `${first}\n\n${second}` };
    expect(await namesOf(files)).toEqual(['a.txt#1', 'a.txt#2', 'a.txt#whole']);
    expect(picture(await loadFiles(files, { file: '#whole' })).join('\n')).toBe(`${first}\n${second}`);
  });
});

describe('a spreadsheet', () => {
  const rows = ROOM.map((row) => [...row].map((cell) => Number(cell === '#')).join());
  const indexed = (label) => rows.map((row, y) => `${label(y)},${row}`);

  test.each([
    [',0,1,2,3,4', ...indexed((y) => y)],
    [',A,B,C,D,E', ...indexed((y) => y + 1)],
    ['y\\x,0,1,2,3,4', ...indexed((y) => y)],
    ['"","V1","V2","V3","V4","V5"', ...indexed((y) => `"${y + 1}"`)],
    ['"V1","V2","V3","V4","V5"', ...indexed((y) => `"${y + 1}"`)],
    ['   0  1  2  3  4', ...indexed((y) => y).map((row) => row.replaceAll(',', '  '))],
    ['col0,col1,col2,col3,col4', ...rows],
    ['row,c0,c1,c2,c3,c4', ...indexed((y) => `r${y}`)],
    ['id,west,north,middle,south,east', ...indexed((y) => `row ${y + 1}`)],
  ])('with the header %s loses its labels', async (...lines) => {
    const level = await loadFiles({ 'a.csv': lines.join('\n') });
    expect([picture(level), level.warnings]).toEqual([ROOM, []]);
    expect(level.guesses[1]).toMatch(/^As a header.* left out\.$/);
  });

  test.each([
    [['0,1,2,3,4', ...rows], 'the first row is left out as a header, but may be cells', [5, 5]],
    [['A,B,C,D,E', ...rows], 'the first row is left out as a header, but may be cells', [5, 5]],
    [['0,1,2,3,4', ...rows].map((row) => row.replaceAll(',', ' ')), 'as a header', [5, 5]],
    [[',0,1,,3,4', ...indexed((y) => y)], 'are left out as a header and an index, but', [6, 5]],
    [indexed((y) => y), 'the first column is left out as an index, but may be cells', [6, 4]],
  ])('%j, whose labels may be cells, says so and opens either way', async (lines, cause, size) => {
    const files = { 'a.csv': lines.join('\n') };
    const level = await loadFiles(files);
    expect([picture(level), level.warnings]).toEqual([ROOM, [expect.stringContaining(cause)]]);
    expect(await namesOf(files)).toEqual(['a.csv', 'a.csv#whole']);
    const whole = await loadFiles(files, { file: '#whole' });
    expect([whole.width, whole.height, whole.warnings]).toEqual([...size, []]);
  });

  test('may have a title and empty rows above it', async () => {
    const level = await loadFiles({
      'a.csv': `My map,,,,,\n,,,,,\n${fixtureText('cases/grids/pandas-default.csv')}`,
    });
    expect([level.width, level.height, level.warnings]).toEqual([
      5,
      4,
      [expect.stringContaining('"My map,,,,," is not a row')],
    ]);
  });
});
