import { describe, expect, test } from 'vitest';
import { findLevels } from '../../src/formats/load-level.ts';
import { cellTypeAt } from '../../src/level/level.ts';
import { filesOf, fixtureText, loadFiles, picture } from './support.ts';

describe('Moving AI', () => {
  const PARK = fixtureText('samples/park.map');
  const ROWS = PARK.slice(PARK.indexOf('..@'));
  const read = (text) => loadFiles({ 'a.map': text });

  test.each([
    PARK,
    ROWS,
    `height 4\nwidth 6\nfree _\nobstacle #\n${ROWS.replaceAll('.', '_').replaceAll('@', '#')}`,
    PARK.replace('height', 'HEIGHT  '),
  ])('form %#', async (text) => {
    const level = await read(text);
    expect(picture(level)).toEqual(['..##.#', '.....#', '....##', '#.....']);
    expect(cellTypeAt(level, level.start.x, level.start.y)).toMatchObject({ ceiling: 'sky' });
    expect(level.warnings).toEqual([]);
  });

  test('starts in the largest open area', async () => {
    const { start } = await read('..@....\n..@....\n@@@....');
    expect(start.x).toBeGreaterThan(3);
  });

  test.each([
    [PARK.replace('height 4', 'height 5'), 'a.map:2: the height is 5, but 4 rows follow'],
    [PARK.replace('.G', 'G'), 'a.map:6:6: this row has 5 cells, but the map is 6 wide'],
    [PARK.replace('G', '?'), 'a.map:6:2: "?" is not a Moving AI cell'],
    [PARK.replace('6', 'six'), 'a.map:3: the width must be a whole number'],
    [PARK.replace('6', '99999'), 'the limit is 2048'],
  ])('fault %#', (text, message) => expect(read(text)).rejects.toThrow(message));
});

describe('a typed grid', () => {
  const ROOM = ['#####', '#...#', '#.#.#', '#####'];
  const digits = ROOM.map((row) => [...row].map((cell) => Number(cell === '#')));
  const text = ROOM.join('\n');
  const read = (content, name = 'a.txt') => loadFiles({ [name]: content });

  test.each(
    Object.entries({
      hashes: text,
      'spaces as floor': text.replaceAll('.', ' '),
      'X and O': text.replaceAll('#', 'X').replaceAll('.', 'O'),
      emoji: text.replaceAll('#', '🟫').replaceAll('.', '⬜'),
      blocks: text.replaceAll('#', '█').replaceAll('.', ' '),
      spaced: ROOM.map((row) => [...row].join(' ')).join('\n'),
      indented: ROOM.map((row) => `\t${row}  \n`).join('\n'),
      quoted: ROOM.map((row) => `  "${row}",`).join('\n'),
      digits: digits.map((row) => row.join('')).join('\n'),
      'a size first': `5 4\n${digits.map((row) => row.join(' ')).join('\n')}`,
      'aligned numbers': digits.map((row) => row.map((cell) => (cell ? '12' : ' 0')).join(' ')).join('\n'),
      CSV: digits.map((row) => `${row.join()},,`).join('\r\n'),
      decimals: digits.map((row) => row.map((cell) => cell.toFixed(1)).join()).join('\n'),
      'a Markdown fence': `\`\`\`text\n${text}\n\`\`\``,
      semicolons: digits.map((row) => row.join('; ')).join('\n'),
      'tabs, with blank floors': digits.map((row) => row.map((cell) => cell || '').join('\t')).join('\n'),
      "a tile editor's CSV": digits.map((row) => row.map((cell) => cell - 1).join()).join('\n'),
      C: `int worldMap[4][5] =\n{\n${digits.map((row) => `  {${row.join(',')}}`).join(',\n')}\n};`,
      Python: `grid = [\n${digits.map((row) => `    [${row.join(', ')}],`).join('\n')}\n]`,
      'a row beside the name': `maze = [${digits.map((row) => `[${row.join()}]`).join(',\n        ')}]`,
      'a row beside a short name': `m = [${digits.map((row) => `[${row.join()}]`).join(',\n ')}]`,
      'a row beside a C declaration': `int map[4][5] = {${digits.map((row) => `{${row.join()}}`).join(',\n ')}};`,
      'a string beside a C declaration': `char *map[] = {"${ROOM.join('",\n  "')}"};`,
      'a NumPy call': `m = np.array([${digits.map((row) => `[${row.join()}]`).join(',\n ')}])`,
      'comments after lists': digits.map((row) => `[${row.join()}],  # row [a]`).join('\n'),
      'comments after strings': ROOM.map((row) => `" ${row}", /* row */`).join('\n'),
      'a comment between rows': ROOM.map((row, y) => `${y === 2 ? '# middle\n' : ''}"${row}",`).join('\n'),
      'walls of letters': 'RGGBB\nR...B\nR.G.B\nRRGBB',
      'a title as wide as the map': `Crypt\n${text}`,
      ...Object.fromEntries(
        [
          ['255', '0'],
          ['1000', '0'],
          ['01', '00'],
          ['1.0', '0.0'],
          ['1.000000000000000000e+00', '0.000000000000000000e+00'],
        ].map(([wall, floor]) => [
          `${wall} with spaces between`,
          digits.map((row) => row.map((cell) => (cell ? wall : floor)).join(' ')).join('\n'),
        ]),
      ),
      'an underlined title': `My map\n======\n${text}`,
      'a comment with no word': `# 5 x 4\n${digits.map((row) => row.join('')).join('\n')}`,
      'a size on two lines': `5\n4\n${digits.map((row) => row.join('')).join('\n')}`,
      'a named size': `width 5\nheight 4\n${digits.map((row) => row.join(' ')).join('\n')}`,
      'a position last': `${digits.map((row) => row.join()).join('\n')}\n2,2`,
      bars: digits.map((row) => row.join('|')).join('\n'),
      MATLAB: digits.map((row) => `${row.join(' ')};`).join('\n'),
      'printed by NumPy': `[${digits.map((row) => `[${row.join(' ')}]`).join('\n ')}]`,
      'a title': `My first maze\n\n${text}`,
    }),
  )('%s', async (_, content) => expect(picture(await read(content))).toEqual(ROOM));

  test('has a start, a goal and doors', async () => {
    const level = await read(fixtureText('samples/maze.txt'));
    expect(level.start).toEqual({ x: 1.5, y: 1.5, angle: 0 });
    expect(picture(level)[3]).toBe('#.#.#.#');
    expect(cellTypeAt(level, 4, 2).door.texture).toBe('door');
    expect((await read(text.replace('...', '.<.'))).start).toEqual({ x: 2.5, y: 1.5, angle: 180 });
  });

  test.each([
    ['111 111 111\n101 121 101\n111 111 111', '#.#.###.#.#'],
    ['222 222 222\n2    P    2\n222 222 222', '#.........#'],
    ['111 111 111\n1 0  2    1\n111 111 111', '#....#....#'],
    ['1 1 1 1\n1 0 D1 1\n1 1 1 1', '#.##'],
    ['start = [1, 1]\nmaze = [\n[1,1,1],\n[1,0,1],\n[1,1,1],\n]\neye = [1.5, 1.5]', '#.#'],
    ['array([[1, 1, 1],\n  [1, 0, 1],\n  [1, 1, 1]])', '#.#'],
    ['STAGES\nSSSSSS\nS....S\nSSSSSS', '#....#'],
    ['RRGGBB\nR....B\nR....B', '#....#'],
  ])('%j has three rows, of which the second is %s', async (content, middle) =>
    expect(picture(await read(content))).toEqual([expect.any(String), middle, expect.any(String)]),
  );

  test('of ones and spaces has a cell for each character', async () => {
    const rows = ['111 111 111', '1    1    1', '111 111 111'];
    expect(picture(await read(rows.join('\n')))).toEqual(['###.###.###', '#....#....#', '###.###.###']);
  });

  test.each([
    '## ##\n#   #\n     \n## ##',
    '1,1,,1,1\n1,,,,1\n,,,,\n1,1,,1,1',
    '1\t1\t\t1\t1\n1\t\t\t\t1\n\t\t\t\t\n1\t1\t\t1\t1',
  ])('warns of a blank line that could be a row of floor: %j', async (content) => {
    const level = await read(content);
    expect(picture(level)).toEqual(['##.##', '#...#', '##.##']);
    expect(level.warnings).toEqual([expect.stringContaining('a.txt:3: this blank line')]);
  });

  test('has a row of floor where quotes hold only spaces', async () => {
    const level = await read('"## ##",\n"#   #",\n"     ",\n"## ##"');
    expect([picture(level), level.warnings]).toEqual([['##.##', '#...#', '.....', '##.##'], []]);
  });

  test.each([
    '#####\n#   #\n\n# # #\n  \n#####',
    '#####\n     \n#   #\n     \n# # #\n     \n#####',
    '1,1,1,1,1\n1,0,0,0,1\n,,,,\n1,0,1,0,1\n1,1,1,1,1',
  ])('passes over blank lines that are spacing: %j', async (content) =>
    expect(picture(await read(content))).toEqual(ROOM),
  );

  test('names a line of words inside it, even after a title', async () => {
    const { warnings } = await read('My map\n#####\n#...# exit\n#...#\n#####');
    expect(warnings).toEqual([
      expect.stringContaining('"My map"'),
      expect.stringContaining('a.txt:3:1: "#...# exit"'),
    ]);
  });

  test('is solid outside its ragged rows', async () => {
    expect(picture(await read('  ###\n### #\n#   #\n####'))).toEqual(['#####', '###.#', '#...#', '#####']);
  });

  test.each([
    ['Dear reader,\nthis is no map.\nSorry.', 'this is not a level'],
    ['1,1,1\n1,n/a,1\n1,1,1', 'a.txt:2: cell 2 is "n/a"'],
    ['10 10 10 10\n10 0 10\n10 10 10 10', 'a.txt:2: this row has 3 numbers, but the first has 4'],
    ['1.0 1.0 1.0\n1.0 0.5 1.0\n1.0 1.0 1.0', 'a.txt:2: cell 2 is "0.5"'],
    ['1,1,1\n1,wall,1\n1,1,1', 'a.txt:2: cell 2 is "wall"'],
    ['0.5,0.25,0.5\n0.5,0.75,0.5\n0.5,0.25,0.5', 'a.txt:1: cell 1 is "0.5"'],
    ['###\n###', 'has no floor'],
    ['#.\n'.repeat(2049), 'the limit is 2048'],
  ])('fault %#', (content, message) => expect(read(content)).rejects.toThrow(message));

  test('is told from the other text in a folder', async () => {
    const files = filesOf({
      'p/maze.txt': text,
      'p/README.txt': 'Build with make.\n\nThen run it.\n-----\nEnjoy',
      'p/app.js.map': '{"version":3,"mappings":"AAAA"}',
      'p/times.csv': '0.25,1.5\n0.75,2.5\n0.5,3.5\n',
    });
    expect((await findLevels(files)).map(({ file }) => file)).toEqual(['p/maze.txt']);
  });
});

describe('a list in brackets', () => {
  test.each([
    '[\n[1,1,1,1],\n[1,P,0,1],\n[1,1,1,1]\n];\n',
    '[["#","#","#","#"],\r\n ["#","P",".","#"],\r\n ["#","#","#","#"]]',
    '[\n  "####",\n  "#P.#",\n  "####"\n]\n',
    '["####", // north\n "#P.#",\n "####"];',
  ])('with a row on each line of a text file is a grid: %j', async (text) => {
    const level = await loadFiles({ 'a.txt': text });
    expect(picture(level)).toEqual(['####', '#..#', '####']);
    expect(level).toMatchObject({ start: { x: 1.5, y: 1.5 }, warnings: [] });
  });

  test.each([0, 2])('as JSON with an indent of %i opens from a text file', async (indent) => {
    const rows = ['111', '101', '111'].map((row) => [...row].map(Number));
    const level = await loadFiles({ 'a.txt': JSON.stringify(rows, undefined, indent) });
    expect(picture(level)).toEqual(['###', '#.#', '###']);
  });

  test.each([
    ['"maps"', /a.json:2:3: unknown key "maps"/],
    ['map', /a.json:2:3: invalid JSON/],
  ])('under the key %s of a JSON file is a fault, and no grid', async (key, message) => {
    const json = JSON.stringify({ map: Array(12).fill('#...#'), start: { x: 1.5, y: 1.5 } }, undefined, 2);
    await expect(loadFiles({ 'a.json': json.replace('"map"', key) })).rejects.toThrow(message);
  });
});
