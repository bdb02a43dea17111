import { expect, test } from 'vitest';
import { readCub } from '../../src/formats/cub/read-cub.ts';
import { loadLevel } from '../../src/formats/load-level-node.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { fixture, fixtureText, picture, pixels } from './support.ts';

const HALL = fixtureText('scene/maps/hall.cub');
const [SETTINGS, GRID] = [HALL.slice(0, HALL.indexOf('  1111')), HALL.slice(HALL.indexOf('  1111'))];
const read = (text) => readCub(text, 'a.cub').level;

test('a scene has its grid, start, colours, and each texture on the face seen when looking that way', async () => {
  const level = await loadLevel(fixture('scene/maps/hall.cub'));
  expect(picture(level)).toEqual(['######', '###..#', '#....#', '######']);
  expect(level).toMatchObject({ name: 'hall', start: { x: 2.5, y: 2.5, angle: 270 }, warnings: [] });
  expect(cellTypeAt(level, 2, 2)).toMatchObject({ floor: '#dc6400', ceiling: '#0a14ff' });
  const wall = cellTypeAt(level, 2, 1);
  const colors = ['south', 'north', 'east', 'west'].map((face) => pixels(level.images.get(wall[face]))[0]);
  expect(colors).toEqual(['ff0000ff', '00ff00ff', '0000ffff', 'eedd82ff']);
});

test.each(Object.entries({ E: 0, S: 90, W: 180 }))('%s faces %i degrees', (letter, angle) => {
  expect(read(HALL.replace('0N0', `0${letter}0`)).start.angle).toBe(angle);
});

test.each(
  Object.entries({
    CRLF: HALL.replaceAll('\n', '\r\n'),
    CR: HALL.replaceAll('\n', '\r'),
    'trailing spaces': HALL.replaceAll('\n', ' \t\n'),
    'no blank lines': HALL.replaceAll('\n\n', '\n').trimEnd(),
    'grid first': GRID + SETTINGS,
    'lower case and tabs': HALL.replace('NO ', '  no\t').replace('F ', 'f   '),
    'glued values': HALL.replace('NO ', 'NO').replace('F ', 'F'),
    'spaced colours': HALL.replace('220,100,0', '220 , 100, 00').replace('10,20,255', '10 20 255'),
    comments: `# map 1\n${HALL.replace('north.xpm', 'north.xpm // red').replace(',255', ',255 # sky')}`,
    quotes: HALL.replace('./textures/north.xpm', '"$&"'),
    'a resolution': `R 1920 1080\n${HALL}`,
    'a spaced grid': SETTINGS + GRID.replace(/./g, '$& '),
  }),
)('%s make no difference', (_, text) => expect(read(text)).toEqual(read(HALL)));

test.each([
  [HALL.replace('111001\n', '111001\n\n'), 'a.cub:11: the map is interrupted'],
  [HALL.replace('10N0', '12N0'), 'a.cub:11:2: "2" opens as floor: sprites'],
  [SETTINGS + GRID.replace('10N0', '1DN0').replace(/./g, '$& '), 'a.cub:11:3: "D" opens as floor: doors'],
  [`2 a.xpm b.xpm\n${HALL}`, 'a.cub:1:1: 2 is ignored'],
  [`S ./barrel.xpm\n${HALL}`, 'a.cub:1:1: S is ignored'],
  [`DARK 1\n${HALL}`, 'a.cub:1:1: unknown setting "DARK"'],
  [`${HALL}NO frame2.xpm`, 'a.cub:13:1: NO is already set on line 1'],
  [HALL.replace('north.xpm', 'north.xpm b.xpm'), '"b.xpm" after the path'],
  [HALL.replace('0N0', '000'), 'no player'],
  [HALL.replace(/WE.*/, ''), 'does not set WE'],
  [HALL.replace('  1111', '  1 11'), 'a.cub:10:4: the map is not closed'],
])('oddity %# opens the same map, with a warning', (text, warning) => {
  const level = read(text);
  expect(picture(level)).toEqual(picture(read(HALL)));
  expect(level.warnings).toEqual([expect.stringContaining(warning)]);
});

test('dialects', () => {
  expect(picture(read(`${SETTINGS}11111\n1 N 1\n11111`))[1]).toBe('#...#');
  expect(picture(read(`${SETTINGS}    111\n\t1N1\n    111`))[1]).toBe('#####.#');
  expect(cellTypeAt(read(HALL.replace('220,100,0', 'my art/floor 2.png')), 2, 2).floor).toBe(
    'my art/floor 2.png',
  );
});

test.each([
  [HALL.replace('100,0', '256,0'), 'a.cub:6:7: F needs numbers from 0 to 255, but has "256"'],
  [HALL.replace('100,0', '100'), 'a.cub:6:3: F needs three numbers'],
  [HALL.replace('100,0', '100,'), 'a.cub:6:11: F needs numbers from 0 to 255, but has an empty part'],
  [HALL.replace(/SO.*/, 'SO'), 'a.cub:2:1: SO needs a texture path'],
  [`F 1,2,3\n${HALL}`, 'a.cub:7:1: F is already set on line 1'],
  [HALL.replace('N00', 'N0W'), 'a.cub:11:5: a second player; the first is on line 11, column 3'],
  [SETTINGS, 'a.cub: the scene has no map'],
  ['11\n'.repeat(2049), 'the limit is 2048'],
  ['\n'.repeat(20_000), 'limit of 16384 lines'],
])('fault %# is named', (text, message) => expect(() => read(text)).toThrow(message));
