import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLevels } from '../../src/formats/load-level.ts';
import { times } from '../support/length.ts';
import { filesOf, fixture, fixtureText } from './support.ts';

const HALL = fixtureText('scene/maps/hall.cub');
const SETTINGS = HALL.slice(0, HALL.indexOf('  1111'));

const check = async (text, options = {}, name = 'a.cub') =>
  (await checkLevels(filesOf({ [name]: text }), options))[0];
const brief = ({ line, column, cause }) => `${line}:${column} ${cause}`;
const errorsOf = ({ faults }) => faults.filter(({ severity }) => severity === 'error');
const strict = async (text) => errorsOf(await check(text, { strict: true })).map(brief);

describe('strictly', () => {
  test.each(
    Object.entries({
      plain: HALL,
      'CRLF and a BOM': `\ufeff${HALL.replaceAll('\n', '\r\n')}`,
      'spaces and tabs': `\n  ${HALL.replace('NO ', 'NO \t ').replace('220,100', '220 , 100').replaceAll('\n', ' \n')}\n\n`,
      'a space in a path': HALL.replace('north.xpm', 'north wall.xpm'),
      'no blank line': HALL.replaceAll('\n\n', '\n'),
      'a void at a corner': `${SETTINGS} 1\n1N1\n 1`,
      'a closed island': `${SETTINGS}111 111\n1N1 101\n111 111`,
      'the 2020 subject': `R 99999999999 1\nS s.xpm\n${HALL.replace('10N', '12N')}`,
    }),
  )('%s is valid', async (_, text) => expect(await strict(text)).toEqual([]));

  test.each([
    [HALL.replace('NO ', 'NO'), '1:3 NO needs a space'],
    [HALL.replace('NO ', 'no '), '1:1 the identifier "no" must be in capitals'],
    [HALL.replace('north.xpm', 'north.xpm b.xpm'), '1:25 NO takes one path'],
    [HALL.replace('220,100,0', '220 100 0'), '6:3 F needs three numbers'],
    [HALL.replace('220,100,0', '220,+1,0'), '6:7 F needs numbers from 0 to 255'],
    [HALL.replace('220,100,0', 'floor.xpm'), '6:3 F needs a colour'],
    [HALL.replace(/WE.*/, ''), '9:1 WE is not set'],
    [`EA e.xpm\n${HALL}`, '5:1 EA is already set on line 1'],
    [`${HALL.replace(/C .*/, '')}C 1,2,3`, '13:1 the map must come last'],
    [`# hall\n${HALL}`, '1:1 the subject has no comments'],
    [`R 1 1\n${HALL}`, '10:1 S is not set'],
    [`R 0 1\nS s.xpm\n${HALL}`, '1:3 R needs a width'],
    [`${HALL}\nthe end`, '14:1 unknown identifier "the"'],
    [`${HALL}x`, '13:1 "x" is neither'],
    [HALL.replace('111001\n', '111001\n \n'), '11:1 a blank line splits the map, which goes on at line 12'],
    [HALL.replace('10N', '12N'), '11:2 "2" is not a map character'],
    [HALL.replace('10N', 'X0N'), '11:1 "X" is not a map character'],
    [HALL.replace('  1111', '  X111'), '9:3 "X" is not a map character'],
    [HALL.replace('north.xpm', ''), '1:4 NO names a folder'],
    [`${SETTINGS}N`, '9:1 the map is not closed'],
    [`${SETTINGS}1111\nS 11\n1111`, '10:1 the map is not closed'],
    [HALL.replace('0N0', '000'), '9:1 the map has no player'],
    [HALL.replace('0N0', '0NN'), '11:4 a second player'],
    [HALL.replace('  1111', '  1001'), '9:4 the map is not closed: this cell has no wall to the north'],
    [`${SETTINGS}111 111\n1N1 100\n111 111`, '10:7 the map is not closed'],
    [`${SETTINGS}\t111\n    1N1\n    111`, '9:1 the map may hold spaces, but no tabs'],
    [`${SETTINGS}1 1 1\n1 N 1\n1 1 1`, '9:1 the map has a space between its cells'],
  ])('fault %# is the only one', async (text, fault) =>
    expect(await strict(text)).toEqual([expect.stringContaining(fault)]),
  );

  test('the name must end in .cub', async () => {
    expect(errorsOf(await check(HALL, { strict: true }, 'a.cube')).map(({ cause }) => cause)).toEqual([
      'the name of a scene must end in ".cub"',
    ]);
  });

  test('a garbled setting never becomes a fault of the grid', async () => {
    const piece = fc.string({ unit: fc.constantFrom(...'NSEWOFCRx012 ,./-_'), maxLength: 3 });
    const property = fc.asyncProperty(
      fc.nat(5),
      fc.noBias(fc.nat(24)),
      fc.nat(4),
      piece,
      fc.constantFrom('\n', '\n\n'),
      async (index, at, cut, text, gap) => {
        const lines = SETTINGS.split('\n').filter(Boolean);
        lines[index] =
          lines[index].slice(0, at % lines[index].length) +
          text +
          lines[index].slice((at % lines[index].length) + cut);
        const faults = await strict(`${lines.join('\n')}${gap}1111\n1N01\n1111`);
        expect(faults.join('\n')).not.toMatch(/closed|player|map character|splits|come last|its cells/);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: times(200, 1500) });
  });

  test('closure agrees with a plain test of four neighbours', async () => {
    const row = fc.string({ unit: fc.constantFrom(...'11110 '), maxLength: 5 }).map((cells) => `11${cells}`);
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (more) => {
      const rows = ['111', '1N1', '111', ...more];
      const isClosed = rows.every((cells, y) =>
        [...cells].every(
          (cell, x) =>
            cell !== '0' ||
            [cells[x - 1], cells[x + 1], rows[y - 1][x], rows[y + 1]?.[x]].every((near) => near?.trim()),
        ),
      );
      expect((await strict(SETTINGS + rows.join('\n'))).length === 0).toBe(isClosed);
    });
    await fc.assert(property, { seed: 3, numRuns: times(100, 300) });
  });
});

test('an open map is a warning, with its line and a picture of the way out', async () => {
  const report = await check(`${SETTINGS}11111\n1N001\n11101`);
  expect(report.ok).toBe(true);
  expect(report.faults.at(-1)).toMatchObject({
    line: 11,
    column: 4,
    text: '11101',
    picture: { lines: [0, 9, 10, 11, 0], rows: ['       ', ' ##### ', ' #Noo# ', ' ###X# ', '    ?  '] },
  });
});

test('a large map shows the part around each leak, and a long line the part around its fault', async () => {
  const rows = ['1'.repeat(400), `1N${'0'.repeat(397)}1`, `10${'1'.repeat(300)}0${'1'.repeat(97)}`];
  const leaks = errorsOf(await check(SETTINGS + rows.join('\n'), { strict: true }));
  expect(leaks.map(({ picture }) => picture.rows[3].match(/X/g).length)).toEqual([1, 1]);
  expect(leaks.map(({ text, column, textColumn = 1 }) => [text.length, text[column - textColumn]])).toEqual([
    [160, '0'],
    [160, '0'],
  ]);
});

test('every error is listed, in a scene and in JSON', async () => {
  const places = async (...given) => errorsOf(await check(...given)).map(({ line }) => line);
  expect(await places(HALL.replace('220', '300').replace('255', 'x').replace('0N0', 'SN0'))).toEqual([
    6, 7, 11,
  ]);
  expect(await places('{\n"mapp": [],\n"fog": 3,\n"shading": 9\n}', {}, 'a.json')).toEqual([2, 3, 4]);
  expect(await places('{ "legend": { ".": {} }, "map": [\n".x",\n"y."] }', {}, 'a.json')).toEqual([2, 3]);
});

test('a missing texture is a warning, unless textures are asked for', async () => {
  const verdicts = async (options) =>
    (await checkLevels(fixture('scene'), options)).map(({ file, ok }) => `${file.split('/').at(-1)} ${ok}`);
  expect(await verdicts({ strict: true })).toEqual(['attic.cub true', 'hall.cub true', 'color.cub false']);
  expect(await verdicts({ textures: true })).toEqual(['attic.cub false', 'hall.cub true', 'color.cub false']);
});

test.each([
  ['tabs', `${SETTINGS}111\n1N1\n${'\t111\n'.repeat(300)}`, /tabs/],
  ['blank lines', `${SETTINGS}111\n1N1\n${'111\n\n'.repeat(300)}`, /blank line|interrupted/],
  ['stray lines', `${'?\n'.repeat(300)}${HALL}`, /neither/],
  ['unknown settings', `${Array.from({ length: 300 }, (_, i) => `KEY_${i}_X on\n`).join('')}${HALL}`, /KEY/],
])('lists 100 faults of %s', async (_, text, pattern) => {
  for (const strict of [true, false])
    expect((await check(text, { strict })).faults.filter(({ cause }) => pattern.test(cause))).toHaveLength(
      100,
    );
});
