// Runs the examples in the manual against the built package. A page's blocks share one folder: those with a title
// are its files, and its scripts run in order, as one module.

import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { loadLevel } from '../../src/node.ts';
import { run, useScratchFolder } from '../support/command.ts';
import { blocksIn, codeIn } from '../support/doc-blocks.ts';
import { FULL, times } from '../support/length.ts';
import { host, pngOf, startPlay, usePages, writeFiles } from '../support/shipping.ts';

const scratch = await useScratchFolder();
const open = usePages();
const fileOf = (page) => `docs/${page}.md`;

/** Writes the files of these pages into a new folder. */
async function folderWith(name, ...pages) {
  const files = pages.flatMap((page) => blocksIn(fileOf(page))).filter(({ title }) => title);
  const folder = join(scratch, name);
  await writeFiles(folder, {
    '.keep': '',
    ...Object.fromEntries(files.map(({ title, code }) => [title, code])),
  });
  return folder;
}

/** Each line of the form `actual; // → expected` adds the pair to the global `claims`. */
function scriptOf(page, library) {
  const code = codeIn(fileOf(page), 'js')
    .join('\n')
    .replaceAll("from 'twinray'", `from '${library}'`)
    .replace(/^(.*); \/\/ → (.*)$/gm, 'claims.push([$1, $2]);');
  return `const claims = [];\n${code}\nglobalThis.claims = claims;`;
}

function expectToHold(claims) {
  expect(claims).not.toEqual([]);
  expect(claims.map(([actual]) => actual)).toEqual(claims.map(([, expected]) => expected));
}

const IN_NODE = ['api', 'game-api', 'importing', 'levels', 'visibility', ...times([], ['validation'])];

test.each(IN_NODE)('the scripts in %s.md give what they say', async (page) => {
  const cwd = await folderWith(`script-${page}`, page);
  const script = scriptOf(page, pathToFileURL('dist/node/index.js'));
  await writeFiles(cwd, { 'example.mjs': `${script}\nconsole.log(JSON.stringify(claims));` });
  const { status, stdout, stderr } = await run(process.execPath, ['example.mjs'], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expectToHold(JSON.parse(stdout));
});

test.runIf(FULL)('the scripts in play.md run in a page', async () => {
  const folder = await folderWith('play');
  await cp('dist/browser', join(folder, 'twinray'), { recursive: true });
  const script = scriptOf('play', './twinray/index.js');
  await writeFiles(folder, { 'index.html': `<body><script type="module">${script}</script>` });
  const { page } = await open(await host(folder));
  expectToHold(await (await page.waitForFunction('window.claims')).jsonValue());
});

test.each(['levels', 'textures'])('the JSON in %s.md loads with no warning', async (page) => {
  const blocks = codeIn(fileOf(page), 'json');
  const art = (blocks.join().match(/art\/\w+\.png/g) ?? []).map((path) => [
    path,
    new Blob([pngOf('#808080')]),
  ]);
  for (const block of blocks) {
    // Later blocks add to the first.
    const json = JSON.stringify({ ...JSON.parse(blocks[0]), ...JSON.parse(block) });
    expect((await loadLevel(new Map([['level.json', new Blob([json])], ...art]))).warnings).toEqual([]);
  }
});

const argumentsOf = (line) => line.replace(/^(\$ )?npx twinray | +#.*/g, '').split(' ');
const twinray = (args, cwd = scratch) =>
  run(process.execPath, [resolve('dist/node/cli.js'), ...args], { cwd });

test('the transcripts in importing.md are what the command prints', async () => {
  const cwd = await folderWith('transcripts', 'importing');
  const red = '/* XPM */ { "1 1 1 1", "a c red", "a" };';
  for (const side of ['north', 'south', 'west', 'east']) await writeFiles(cwd, { [`${side}.xpm`]: red });
  const transcripts = codeIn(fileOf('importing'), 'console');
  expect(transcripts).not.toEqual([]);
  for (const transcript of transcripts) {
    const [line, ...output] = transcript.split('\n');
    expect((await twinray(argumentsOf(line), cwd)).stdout).toBe(output.join('\n'));
  }
});

const COMMANDS = ['command', 'importing', 'validation']
  .flatMap((page) => codeIn(fileOf(page), 'sh').join('').trim().split('\n'))
  .map((line) => argumentsOf(line).join(' '))
  // verify.test.ts runs the suite.
  .filter((command) => command !== 'verify');

test.runIf(FULL).each(COMMANDS)('twinray %s succeeds', async (command) => {
  const cwd = await folderWith('commands', 'command', 'importing', 'levels');
  const [name, ...args] = command.split(' ');
  if (name === 'verify') args.push('--gl', inject('gl'));
  if (name === 'play') expect((await fetch((await startPlay(args, cwd)).url)).status).toBe(200);
  else expect(await twinray([name, ...args], cwd)).toMatchObject({ status: 0 });
});

test.runIf(FULL).each(['play', 'export', 'render', 'check', 'verify', 'diff', 'shaders'])(
  'command.md has every option of %s',
  async (name) => {
    const options = (await twinray([name, '--help'])).stdout.match(/--[a-z-]+/g);
    const page = readFileSync(fileOf('command'), 'utf8');
    expect(options.filter((option) => !new RegExp(`${option}[\` ]`).test(page))).toEqual([]);
  },
);
