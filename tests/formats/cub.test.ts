import { expect, test } from 'vitest';
import { readCub } from '../../src/formats/cub/read-cub.ts';
import { finishLevel, needsImage } from '../../src/formats/draft.ts';
import { loadLevel } from '../../src/formats/load-level.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { dot, fixture, fixtureText, loadFiles, picture, pixels } from './support.ts';

const HALL = fixtureText('scene/maps/hall.cub');
const [SETTINGS, GRID] = [HALL.slice(0, HALL.indexOf('  1111')), HALL.slice(HALL.indexOf('  1111'))];
/** The scene, with every texture as one black and one red pixel. */
function read(text, options = {}) {
  const draft = readCub(text, { file: 'a.cub', ...options });
  const image = { width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 255, 255, 0, 0, 255) };
  return finishLevel(
    draft,
    new Map([...draft.textures.keys()].filter(needsImage).map((name) => [name, image])),
  );
}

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
  [HALL.replace('111001\n', '111001\n\n'), 'a.cub:11:1: the map is interrupted'],
  [HALL.replace('10N0', '12N0'), 'a.cub:11:2: no setting says what "2" is; it opens as a sprite'],
  [SETTINGS + GRID.replace('10N0', '1xN0').replace(/./g, '$& '), 'a.cub:11:3: no setting says what "x" is'],
  [`WALLS art/\n${HALL}`, 'unknown setting "WALLS"'],
  [`DOOR art/\n${HALL}`, 'DOOR names a folder'],
  [`DARK 1\n${HALL}`, 'a.cub:1:1: unknown setting "DARK"'],
  [`${HALL}NO ./textures/north.xpm`, 'a.cub:13:1: NO is already set on line 1'],
  [HALL.replace('north.xpm', 'north.xpm 1'), '"1" after the path'],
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

test('swapped sides put each texture on the face that points its way', () => {
  const names = (wall) => ['north', 'south', 'west', 'east'].map((face) => wall[face].match(/(\w+)\.xpm/)[1]);
  expect(names(cellTypeAt(read(HALL), 0, 2))).toEqual(['south', 'north', 'east', 'west']);
  expect(names(cellTypeAt(read(HALL, { swapSides: true }), 0, 2))).toEqual([
    'north',
    'south',
    'west',
    'east',
  ]);
});

const bonus = (settings, symbol) =>
  read(`${settings}\n${SETTINGS}1111111\n1001001\n1N0${symbol}001\n1111111`);

test.each([
  ['', 'D', 'door', 0],
  ['DO d.xpm', 'D', 'd.xpm', 0],
  ['D d.xpm', 'd', 'd.xpm', 0],
  ['DOOR d.xpm\nDOOR half-open.xpm', '2', 'd.xpm', 0],
  ['', '|', 'door', 0],
  ['', '-', 'door', 0],
  ['', 'c', 'door', 0],
  ['', 'o', 'door', 1],
])('with %j, %s is a door', (settings, symbol, texture, open) => {
  const level = bonus(settings, symbol);
  expect(cellTypeAt(level, 3, 2)).toMatchObject({ floor: '#dc6400', door: { texture, open } });
  expect(level.warnings).toEqual([]);
});

test.each([
  ['S s.xpm', '2'],
  ['SP s.xpm', '2'],
  ['5 s.xpm', '5'],
  ['S3 s.xpm', '3'],
  ['SU s.xpm', '3'],
  ['SP 4 s.xpm', '4'],
  ['X s.xpm', 'X'],
])('with %j, %s is a sprite whose black is see-through', (settings, symbol) => {
  const level = bonus(settings, symbol);
  expect(level).toMatchObject({ sprites: [{ x: 3.5, y: 2.5, texture: 's.xpm' }], warnings: [] });
  expect(pixels(level.images.get('s.xpm'))).toEqual(['00000000', 'ff0000ff']);
  expect(pixels(level.images.get('./textures/north.xpm'))).toEqual(['000000ff', 'ff0000ff']);
});

test('a sprite with None keeps its black, and a path with no extension finds its image', async () => {
  const image = '"2 1 2 1",\n"a c None",\n"b c black",\n"ab"';
  const level = await loadFiles({
    'a.cub': 'S s.xpm\nNO ./north\n1111\n1N21\n1111',
    's.xpm': image,
    'north.xpm': dot('red'),
  });
  expect(pixels(level.images.get('s.xpm'))).toEqual(['00000000', '000000ff']);
  expect(pixels(level.images.get('./north'))).toEqual(['ff0000ff']);
});

test('repeated lines, and several paths on one, are the frames of an animation', () => {
  const level = bonus('NO first.xpm\n2 a.xpm my b.xpm c.png', '2');
  expect(level.textures.get(cellTypeAt(level, 0, 0).south).frames).toEqual([
    'first.xpm',
    './textures/north.xpm',
  ]);
  expect(level.textures.get(level.sprites[0].texture).frames).toEqual(['a.xpm', 'my b.xpm', 'c.png']);
});

test('sprites with no cell stand on the floor', () => {
  const level = bonus('SP 0 a.xpm\nSP 0 b.xpm\nSP 1 c.xpm', '0');
  expect(level.sprites.map(({ x, y }) => cellTypeAt(level, x, y).kind)).toEqual(['open', 'open']);
  expect(level.sprites.map(({ texture }) => texture)).toEqual(['frames of SP0', 'c.xpm']);
});

test('a digit in the outer wall is a wall, in its own texture if it has one', () => {
  const level = read(`2 two.xpm\n${SETTINGS}12231\n1N001\n11111`);
  expect(picture(level)[0]).toBe('#####');
  expect(cellTypeAt(level, 1, 0).north).toBe('two.xpm');
  expect(level.warnings).toEqual([expect.stringContaining('"3" is; it opens as a wall')]);
});

test.each([
  ['B_K k.xpm', 'K', 'sprite'],
  ['TEX_C k.xpm', 'C', 'sprite'],
  ['WALL_2 k.xpm', '2', 'wall'],
  ['DOOR_2 k.xpm', '2', 'door'],
  ['BONUS_DOOR k.xpm', 'D', 'door'],
])('with the prefixed key %j, %s is a %s', (settings, symbol, role) => {
  const level = bonus(settings, symbol);
  const cell = cellTypeAt(level, 3, 2);
  const textures = { sprite: level.sprites[0]?.texture, wall: cell.north, door: cell.door?.texture };
  expect([textures[role], cellTypeAt(level, 1, 1).ceiling, level.warnings]).toEqual(['k.xpm', '#0a14ff', []]);
});
