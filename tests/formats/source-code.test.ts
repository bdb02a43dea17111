// Maps inside programs.

import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checkLevels, findLevels } from '../../src/formats/load-level.ts';
import { times } from '../support/length.ts';
import { filesOf, fixtureText, loadFiles, picture } from './support.ts';

const ROOM = ['######', '#....#', '#.#..#', '######'];
const digits = (rows) => rows.map((row) => [...row].map((cell) => Number(cell === '#')));
const lists = (rows, open, close) =>
  digits(rows)
    .map((row) => open + row.join(', ') + close)
    .join(',\n  ');
const each = (rows, write, between = '\n') => rows.map(write).join(between);

/** Programs that hold a map called `map`, by file name. */
const PROGRAMS = {
  'nested.c': (rows) => `#define W 6\nstatic const int map[][W] =\n{\n  ${lists(rows, '{', '}')}\n};`,
  'flat.c': (rows) => `int map[] = { // the level\n  ${lists(rows, '', '')},\n};`,
  'one-line.c': (rows) => `unsigned char map[W * H] = {${digits(rows).flat()}};`,
  'hex.c': (rows) => `uint8_t map[] PROGMEM = {\n${lists(rows, '', '').replace(/\d/g, '0x0$&u')}};`,
  'chars.h': (rows) => `char map[4][6] = {\n${each(rows, (row) => `{'${[...row].join("','")}'},`)}\n};`,
  'adjacent.c': (rows) => `const char *map =\n${each(rows, (row) => `  "${row}"`)};`,
  'newlines.c': (rows) => `const char *map =\n${each(rows, (row) => `  "${row}\\n"`)};`,
  'backslashes.c': (rows) => `char map[] = "\\\n${rows.join('\\\n')}";`,
  'one-string.c': (rows) => `char map[] = "${rows.join('')}";`,
  'appended.cpp': (rows) => `int main() {\n  wstring map;\n${each(rows, (row) => `  map += L"${row}";`)}\n}`,
  'pushed.cpp': (rows) => `void load() {\n${each(rows, (row) => `  this->map.push_back("${row}");`)}\n}`,
  'braces.cpp': (rows) => `std::array<std::array<int, 6>, 4> map{{\n  ${lists(rows, '{{', '}}')}\n}};`,
  'raw.cpp': (rows) => `auto map = R"x(\n${rows.join('\n')}\n)x";`,
  'enum.cpp': (rows) =>
    `Tile map[4][6] = {${lists(rows, '{', '}').replace(/1/g, 'Tile::Stone').replace(/0/g, 'Tile::Air')}};`,
  'Game.java': (rows) =>
    `class Game {\n  public static int[][] map = new int[][] {\n${lists(rows, 'new int[] {', '}')}\n  };\n}`,
  'Lists.java': (rows) => `var map = List.of(\n${lists(rows, 'List.of(', ')')});`,
  'Game.cs': (rows) => `int[,] map = new int[,]\n{\n${lists(rows, '{ ', ' }')}\n};`,
  'object.js': (rows) =>
    `const data = {\n  fov: 60,\n  "map": [\n  ${lists(rows, '[', ']')}\n  ],\n  tints: ['red', 'green', 'blue'],\n};`,
  'private.js': (rows) => `class Game {\n  #map = ${JSON.stringify(digits(rows))};\n}`,
  'template.js': (rows) => `const map = \`\n${each(rows, (row) => `    ${row}`)}\n  \`.trim().split('\\n');`,
  'joined.js': (rows) => `this.map =\n${each(rows, (row) => `  '${row}'`, ' +\n')};`,
  'indexed.js': (rows) => `let map = [];\n${each(digits(rows), (row, y) => `map[${y}] = [${row}];`)}`,
  'typed.ts': (rows) => `export const map: readonly number[][] = [\n${lists(rows, '[', ']')},\n];`,
  'blanks.py': (rows) =>
    `_ = False\nhalf = (WIDTH // 2)\nmap = [  # it's the level\n${lists(rows, '[', ']').replaceAll('0', '_')}\n]`,
  'tuples.py': (rows) => `map = (\n${lists(rows, '(', ')')},\n)`,
  'lists.py': (rows) => `map = [\n${each(rows, (row) => `    list('${row}'),`)}\n]`,
  'block.py': (rows) => `map = """\\\n${rows.join('\n')}\n""".splitlines()`,
  'index.html': (rows) => `<p>Don't run</p><script>\nvar map = [${lists(rows, '[', ']')}];\n</script>`,
  'main.rs': (rows) => `const map: [[u8; 6]; 4] = [\n${lists(rows, '[', ']')},\n];`,
  'main.go': (rows) => `func main() {\n  map := [][]int{\n${lists(rows, '{', '}')},\n  }\n}`,
};

/** Code with tables, strings and a map in a comment, none of which is a level. */
const OTHER_CODE = `
colors = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]];
steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
sprites = [[20.5, 11.5, 10], [18.5, 4.5, 10], [10.0, 4.5, 10]];
vertex(0, 0, 0); vertex(1, 1, 1); vertex(1, 0, 1); vertex(1, 1, 1);
patterns = ['^ +$', '[ ]{2,}', '(. .)|  x', '. .. ... ....'];
print("Use the arrows to move");
print("Press Escape to quit {");
print("Enjoy it");
# old = ["###", "#.#", "###"]
`;

describe.each(Object.entries(PROGRAMS))('%s', (name, write) => {
  test('has the map, among other code', async () => {
    const level = await loadFiles({ [name]: `${OTHER_CODE}\n${write(ROOM)}\n${OTHER_CODE}` });
    expect([picture(level), level.warnings]).toEqual([ROOM, []]);
    expect(level.guesses[0]).toContain('the array "map" from line');
  });

  test('has any room that is written so', async () => {
    const rooms = fc
      .tuple(
        fc.integer({ min: 3, max: 12 }),
        fc.integer({ min: 1, max: 9 }),
        fc.infiniteStream(fc.noBias(fc.nat(4))),
      )
      .map(([width, height, dice]) => {
        const inside = () => Array.from({ length: width }, () => (dice.next().value ? '.' : '#')).join('');
        const rows = Array.from({ length: height }, () => `#.${inside()}.#`);
        return ['#'.repeat(width + 4), ...rows, '#'.repeat(width + 4)];
      });
    const property = fc.asyncProperty(rooms, fc.constantFrom('\n', '\r\n'), async (rows, end) => {
      expect(picture(await loadFiles({ [name]: write(rows).replaceAll('\n', end) }))).toEqual(rows);
    });
    await fc.assert(property, { seed: 15, numRuns: times(5, 100) });
  });
});

test('a flat array that a formatter has wrapped is folded where its walls close', async () => {
  const lines = digits(ROOM)
    .flat()
    .join()
    .match(/(\d,?){8}/g);
  const level = await loadFiles({ 'a.c': `int map[] = {\n${lines.join('\n')}\n};` });
  expect(picture(level)).toEqual(ROOM);
  expect(level.guesses[0]).toContain('folded at 6 cells, which puts walls all round');
});

test('a flat array with a gap in its wall is folded as its lines are, and on one line is refused', async () => {
  const open = ROOM.with(1, '#.....');
  expect(picture(await loadFiles({ 'a.c': PROGRAMS['flat.c'](open) }))).toEqual(open);
  await expect(loadFiles({ 'a.c': PROGRAMS['one-line.c'](open) })).rejects.toThrow(
    'A flat array needs each row on a line',
  );
});

test('a flat array whose walls close at two widths says so', async () => {
  const rows = ['########', '#..###.#', '########'];
  const level = await loadFiles({ 'a.c': PROGRAMS['one-line.c'](rows) });
  expect([picture(level), level.warnings]).toEqual([
    rows,
    [expect.stringContaining('8 cells wide, but may be 6')],
  ]);
});

test('a large flat array may have a value on each line', async () => {
  const rows = ['#'.repeat(60), ...Array(48).fill(`#${'.'.repeat(58)}#`), '#'.repeat(60)];
  const code = `map = ${JSON.stringify(digits(rows).flat(), undefined, 2)};`;
  expect(picture(await loadFiles({ 'a.js': code }))).toEqual(rows);
});

test('a short row is pointed out', async () => {
  const { warnings } = await loadFiles({ 'a.c': PROGRAMS['nested.c'](ROOM.with(2, '#.#.#')) });
  expect(warnings).toEqual(['a.c:6: this row has 5 cells, but the first has 6']);
});

test.each(['[1] * 6', '"#" * 6', '[1]', 'TOP'])(
  'the row %s, which only running the code would give, is pointed out',
  async (row) => {
    const { warnings } = await loadFiles({ 'a.py': `map = [\n${row},\n${lists(ROOM, '[', ']')}]` });
    expect(warnings).toEqual([expect.stringContaining('a.py:2: this item is left out')]);
  },
);

test('comments may be in another encoding', async () => {
  const bytes = Buffer.from(`// entrée\n${PROGRAMS['flat.c'](ROOM)}`, 'latin1');
  expect(picture(await loadFiles({ 'a.c': bytes }))).toEqual(ROOM);
});

describe('several arrays', () => {
  const FILES = { 'p/main.c': fixtureText('cases/grids/two-arrays.c') };
  const OTHER = ROOM.with(2, '#..#.#');

  test('are levels to choose from', async () => {
    const choices = await findLevels(filesOf(FILES));
    expect(choices.map(({ file }) => file)).toEqual(['p/main.c#walls', 'p/main.c#floors']);
    expect(await choices[1].load()).toMatchObject({ name: 'main#floors', warnings: [] });
    const reports = await checkLevels(filesOf(FILES));
    expect(reports.map(({ file, legend }) => [file, legend.length])).toEqual(
      choices.map(({ file }) => [file, 2]),
    );
  });

  test.each(['main.c#floors', '#floors', 'floors'])('%s names one', async (file) => {
    expect((await loadFiles(FILES, { file })).legend.map(({ symbol }) => symbol)).toEqual(['2', '3']);
  });

  test('a wrong name gives the right ones', () =>
    expect(loadFiles(FILES, { file: '#wall' })).rejects.toThrow(
      'no level named "wall"; the file has "walls", "floors"',
    ));

  test.each([
    (rows) => `[${lists(rows, '[', ']')}]`,
    (rows) => `[\n${lists(rows, '', '')}]`,
    (rows) => JSON.stringify(rows),
    (rows) => `\`${rows.join('\n')}\``,
  ])('in a list are numbered: %#', async (write) => {
    const choices = await findLevels(filesOf({ 'a.js': `levels = [${write(ROOM)},\n${write(OTHER)}];` }));
    const found = await Promise.all(choices.map(async ({ file, load }) => [file, picture(await load())]));
    expect(found).toEqual([
      ['a.js#levels[1]', ROOM],
      ['a.js#levels[2]', OTHER],
    ]);
  });

  test('open with the one that has walls and a floor', async () => {
    const tints = lists(ROOM, '[', ']').replace(/\d/g, (digit) => String(Number(digit) + 7));
    expect((await loadFiles({ 'a.js': `tints = [${tints}];\n${PROGRAMS['typed.ts'](ROOM)}` })).name).toBe(
      'a#map',
    );
  });
});

test('a project lists the sources that hold a map, after its level files', async () => {
  const files = {
    'p/src/main.c': PROGRAMS['flat.c'](ROOM),
    'p/src/open.py': PROGRAMS['lists.py'](ROOM.with(1, '......')),
    'p/dist/bundle.js': PROGRAMS['joined.js'](ROOM) + ' '.repeat(2 ** 19),
    'p/src/draw.c': OTHER_CODE,
    'p/Makefile': 'all:\n\tcc src/*.c\n\nclean:\n\trm a.out\n',
    'p/game': new Uint8Array([0x7f, 0x45, 0x4c, 0x46, 0, 0xff]),
    'p/maps/first': ROOM.join('\n'),
    'p/maps/more/hall.json': JSON.stringify({ map: ROOM }),
  };
  const expected = ['p/maps/more/hall.json', 'p/maps/first', 'p/src/main.c', 'p/src/open.py'];
  expect((await findLevels(filesOf(files))).map(({ file }) => file)).toEqual(expected);
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])),
  );
  expect((await findLevels(filesOf({ 'a.zip': zip }))).map(({ file }) => file)).toEqual(
    expected.map((path) => `a.zip/${path}`),
  );
});

test('code is never run', async () => {
  await loadFiles({ 'a.js': `globalThis.hasRun = true;\n${PROGRAMS['joined.js'](ROOM)}` });
  await loadFiles({ 'a.js': `globalThis.hasRun = true;\n${fixtureText('cases/tiled/exported.js')}` });
  expect(globalThis.hasRun).toBeUndefined();
});

test.each([
  ['int main() { return 0; }', 'a.c: found no map in this source file'],
  ['('.repeat(5000), 'limit of 4096 open brackets'],
  ['a = {1,1,1,1,0,1,1,1,1};\nb;\n'.repeat(5000), 'limit of 4096 arrays'],
  [`int map[][3] = {${'{1,0,1},\n'.repeat(2049)}};`, 'the limit is 2048'],
  [' '.repeat(2 ** 25) + 'x', 'limit of 32 MiB'],
])('fault %#', (code, message) => expect(loadFiles({ 'a.c': code })).rejects.toThrow(message));
