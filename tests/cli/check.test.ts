import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, fixtureText } from '../formats/support.ts';
import { useCommand } from '../support/command.ts';
import { FULL } from '../support/length.ts';

const { twinray, at } = await useCommand();
const HALL = fixture('scene/maps/hall.cub');
writeFileSync(at('open.cub'), fixtureText('scene/maps/hall.cub').replace('  1111', '  1101'));

test('an open map gets its line, its cause and a picture', async () => {
  const { status, stdout } = await twinray(['check', '--strict', 'open.cub']);
  expect(status).toBe(1);
  expect(stdout).toContain(
    [
      'open.cub:9:5: error: the map is not closed: this cell has no wall to the north',
      '  9 |   1101',
      '    |     ^',
      '',
      '     |      ?',
      '   9 |    ##X#',
    ].join('\n'),
  );
  expect(stdout).toMatch(/open.cub: invalid \(1 error, 4 warnings\)\n$/);
});

test.each([
  [[HALL, '--strict', '--textures'], 0],
  [['open.cub'], 0],
  [['open.cub', '--textures'], 1],
  [[], 2],
])('check %j exits with %i', async (args, status) =>
  expect((await twinray(['check', ...args])).status).toBe(status),
);

test('--json has a report for each file, also for one that is not there', async () => {
  const { status, stdout } = await twinray(['check', '--json', 'nowhere.cub', HALL]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      files: [
        { ok: false, faults: [{ severity: 'error', cause: 'there is no such file or folder' }] },
        { file: HALL, ok: true, faults: [] },
      ],
    },
  ]);
});

test('render takes a level of a folder, and swaps its sides', async () => {
  async function draw(...args) {
    await twinray(['render', ...args, '--size', '16x16', '-o', 'out.png']);
    return readFileSync(at('out.png'));
  }
  const plain = await draw(HALL);
  expect(await draw(fixture('scene'), '--file', 'attic.cub')).not.toEqual(plain);
  expect(await draw(HALL, '--swap-sides')).not.toEqual(plain);
});

test('check says what it guessed, and --role overrules that', async () => {
  const map = fixture('cases/grids/two-arrays.c');
  const { stdout } = await twinray([
    'check',
    map,
    '--file',
    '#floors',
    '--role',
    '2=floor',
    '--role',
    '3=Door',
  ]);
  expect(stdout.replaceAll(map, 'a.c').trimEnd().split('\n')).toEqual([
    'a.c#floors: read as',
    '  The map is the array "floors" from line 9, with a list for each row.',
    '  Nothing marks the start, so it is in cell (2, 2), in the largest open area.',
    '  door: "3" (6)',
    '  floor: "2" (14)',
    'a.c#floors: valid',
  ]);
  expect((await twinray(['check', map, '--role', '2=lava'])).status).toBe(2);
});

test.runIf(FULL)('render and export take a role, and export an array of a script', async () => {
  writeFileSync(at('game.js'), 'const map = ["#####", "#P.x#", "#####"];');
  for (const [command, output, ...more] of [
    ['render', 'role.png', '--size', '16x16'],
    ['export', 'role.html', '--file', '#map'],
  ]) {
    async function write(...roles) {
      expect((await twinray([command, 'game.js', '-o', output, ...more, ...roles])).status).toBe(0);
      return readFileSync(at(output));
    }
    expect((await write('--role', 'x=door')).equals(await write())).toBe(false);
  }
});
