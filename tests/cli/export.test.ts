import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';
import { FULL, times } from '../support/length.ts';
import { corridor, pngOf, wavOf, writeFiles } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
const RED = pngOf('#ff0000');
const IMPORT = `import { loadImage, loadLevel } from 'twinray';\n`;

/** Exports the first of the files, from a folder of their own. */
async function exported(folder, files, ...flags) {
  await writeFiles(at(folder), files);
  const args = ['export', `${folder}/${Object.keys(files)[0]}`, '-o', `${folder}.html`, '--json', ...flags];
  const { status, stdout, stderr } = await twinray(args);
  const included = JSON.parse(stdout).included?.map((path) => path.replace(`${folder}/`, ''));
  return { status, stderr, included, isWritten: existsSync(at(`${folder}.html`)) };
}

test('holds what the game refers to, and nothing else from its folder', async () => {
  const { included, stderr } = await exported('whole', {
    'src/main.ts': `${IMPORT}import { boss } from './actors/boss.ts';
      import inline from './inline.json';
      import logo from './logo.png';
      // await loadImage('unused.png');
      const levels: string[] = ['maps/one.json'];
      const link = Object.assign(document.createElement('a'), { download: 'unused.png' });
      console.log(boss, logo, link, await loadLevel(levels[0]), await loadLevel(inline), { ding: '/ding.wav' });
      console.log('secrets.json', await fetch('words.txt'));`,
    'src/actors/boss.ts': `export const boss = new URL('./boss.png', import.meta.url);`,
    'src/actors/boss.png': RED,
    'src/inline.json': corridor('inline.png'),
    'src/logo.png': RED,
    'package.json': '{}',
    'index.html': '',
    'inline.png': RED,
    'maps/one.json': corridor('../art/a wall.png'),
    'maps/two.json': corridor('brick'),
    'art/a wall.png': RED,
    'public/ding.wav': wavOf(),
    'words.txt': 'hello',
    'unused.png': RED,
    'secrets.json': '{"token":"hunter2"}',
    '.env': 'TOKEN=hunter2',
  });
  expect(included).toEqual([
    ...[
      'src/actors/boss.png',
      'src/actors/boss.ts',
      'src/inline.json',
      'src/logo.png',
      'src/main.ts',
      'art/a wall.png',
    ],
    ...['public/ding.wav', 'inline.png', 'maps/one.json', 'words.txt'],
  ]);
  expect(stderr).toMatch(/^warning: whole\/src\/main.ts:9:19: "secrets.json" is left out[^\n]*\n$/);
  expect(await readFile(at('whole.html'), 'utf8')).not.toContain(at().split(/[\\/]/).at(-1));
});

test.each([
  ['asset', `await loadImage('art/gone.png');`, /game.js:2:17: "art\/gone.png" was not found/],
  ['level', `await loadLevel('bad.json');`, /bad.json:1:/],
  ['computed', 'await loadLevel(`maps/${self.n}.json`);', /"maps\/\*.json" is worked out .* --include/],
  ['syntax', 'const = 1;', /game.js:2:7/],
  ...times(
    [],
    [
      ['prefix', `await loadImage('art/' + self.name);`, /"art\/\*" is worked out/],
      ['module', `let é; import 'no-such-package';`, /game.js:2:15: .*no-such-package/],
      ['declaration', 'let a; let a;', /game.js:2:12: .*already been declared/],
      ['member', `import * as all from 'twinray'; all.lodeLevel();`, /lodeLevel/],
      ['style', `import './a.css';`, /Could not resolve ".\/a.css"/],
      ['name', `import { lodeLevel } from 'twinray'; lodeLevel();`, /lodeLevel/],
      ['remote', `import 'https://cdn.invalid/a.js';`, /is on the network/],
      ['query', `import a from './bad.json?raw';`, /bad.json\?raw needs Vite/],
      ['glob', `import.meta.glob('./*.json');`, /game.js:2:1: import.meta.glob needs Vite/],
      [
        'worker',
        `new Worker(new URL('./w.js', import.meta.url));`,
        /game.js:2:12: a worker's script cannot be packed/,
      ],
      ['markup', `document.body.innerHTML = '<img src="a.png">';`, /"a.png" is in a string of HTML or CSS/],
    ],
  ),
])('writes nothing, and says why, for a bad %s', async (name, code, message) => {
  const result = await exported(name, { 'game.js': IMPORT + code, 'bad.json': '{"map": [' });
  expect(result).toMatchObject({ status: 1, isWritten: false, stderr: expect.stringMatching(message) });
});

test.runIf(FULL).each([
  ['picture', '<img src="gone.png">', /"gone.png" was not found/],
  ['background', '<style>a { background: url(gone.png) }</style>', /"gone.png" was not found/],
  ['script', '<script src="https://cdn.invalid/a.js"></script>', /is on the network/],
  ['frame', '<iframe src="help.html"></iframe>', /<iframe> cannot be packed/],
  ['neighbour', '<img src="../secret.png">', /"..\/secret.png" was not found/],
])('writes nothing for a page with a %s that cannot be packed', async (name, page, message) => {
  await writeFiles(at(), { 'secret.png': RED });
  const result = await exported(`page-${name}`, { 'index.html': page, 'package.json': '{}' });
  expect(result).toMatchObject({ status: 1, isWritten: false, stderr: expect.stringMatching(message) });
});

test.runIf(FULL)('warns of a page that is left out, and not of a texture that the rules supply', async () => {
  const { stderr } = await exported('supplied', {
    'game.js': `${IMPORT}console.log({ textures: { idol: 0 } }, await loadLevel('a.json'));`,
    'index.html': '<script src="other.js"></script>',
    'a.json': corridor('idol', { sky: 'nebula' }),
  });
  expect(stderr).toMatch(/^[^\n]*index.html is left out[^\n]*\n[^\n]*"nebula" was not found\n$/);
});

test('warns of a sound and a texture that the game can do without', async () => {
  const { status, stderr } = await exported('lacking', {
    'game.js': `${IMPORT}console.log({ ding: 'ding.ogg' }, await loadLevel('a.json'));`,
    'a.json': corridor('gone.png'),
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/"ding.ogg" was not found[^]*texture "gone.png" was not found/);
});

test('--include answers for a computed path, with the textures of its levels', async () => {
  const files = {
    'game.js': `${IMPORT}await loadLevel('maps/' + self.n + '.json');`,
    'maps/1.json': corridor('a.png'),
    'maps/a.png': RED,
  };
  const { included, stderr } = await exported('named', files, '--include', 'named/maps/1.json');
  expect([included, stderr]).toEqual([['game.js', 'maps/1.json', 'maps/a.png'], '']);
});

test.runIf(FULL)('warns of a computed path even if one of its files is in', async () => {
  const { included, stderr } = await exported('partly', {
    'game.js': `${IMPORT}await loadLevel('1.json'); await loadLevel(self.n + '.json');`,
    '1.json': corridor('brick'),
    '2.json': corridor('brick'),
  });
  expect([included, stderr]).toEqual([['game.js', '1.json'], expect.stringContaining('is worked out')]);
});

test("replaces an earlier export, but never the author's own page", async () => {
  await writeFiles(at(), { 'a.json': corridor('brick'), 'index.html': 'mine' });
  const statusOf = async (output) => (await twinray(['export', 'a.json', '-o', output])).status;
  for (const [output, status] of [
    ['a.html', 0],
    ['a.html', 0],
    ['index.html', 1],
    ['a.json', 2],
  ])
    expect(await statusOf(output), output).toBe(status);
  expect(await readFile(at('index.html'), 'utf8')).toBe('mine');
});

test('an import with ?url gives the address of a file in the page', async () => {
  const { included, stderr } = await exported('urls', {
    'game.js': `import one from './maps/level 1.json?url';
      import two from './two.cub?url';
      import logo from './logo.png?url';
      console.log(one, two, logo);`,
    'maps/level 1.json': corridor('wall.png'),
    'maps/wall.png': RED,
    'two.cub': 'NO brick\nSO brick\nWE brick\nEA brick\nF 0,0,0\nC 0,0,0\n111\n1N1\n111',
    'logo.png': RED,
    'package.json': '{}',
  });
  expect([included, stderr]).toEqual([
    ['game.js', 'logo.png', 'maps/level 1.json', 'maps/wall.png', 'two.cub'],
    '',
  ]);
  const page = await readFile(at('urls.html'), 'utf8');
  for (const url of ['game.invalid/maps/level%201.json', 'game.invalid/two.cub', 'data:image/png'])
    expect(page).toContain(url);
});
