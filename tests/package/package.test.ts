import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { useScratchFolder } from '../support/command.ts';
import { codeIn } from '../support/doc-blocks.ts';
import {
  corridor,
  expectPicture,
  host,
  pngOf,
  startPlay,
  startServer,
  usePages,
  wavOf,
  writeFiles,
} from '../support/shipping.ts';
import { bytesIn, hashesIn, install, locked, publish, sh } from './install.ts';

const MAX_RENDERER_BYTES = 60_000;
const MAX_INSTALL_BYTES = 35_000_000;
const MAX_PACKAGES = 20;

const scratch = await useScratchFolder();
const open = usePages();
const readme = codeIn('README.md', 'js');
const readmeGames = readme.filter((code) => code.includes('document.'));
const readmeScripts = readme.filter((code) => !code.includes('document.'));
const [firstGame, ...steps] = codeIn('docs/making-a-game.md', 'js');
const [guidePage] = codeIn('docs/making-a-game.md', 'html');

let sources;
beforeAll(async () => void (sources = await publish(join(scratch, 'source'))));

/** The game draws a picture. */
async function expectToPlay(url) {
  const { page, warnings } = await open(url);
  await expectPicture(page);
  expect(warnings).toEqual([]);
  return page;
}

/** A renderer whose workers fail draws by itself, so this counts their answers. */
const THREADED = `import { createThreadedRenderer, loadLevel } from 'twinray';
  let answers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => answers++);
    }
  };
  const renderer = await createThreadedRenderer({ width: 320, height: 200, workers: 2 });
  await renderer.render(await loadLevel(['####', '#..#', '####']), { x: 1.5, y: 1.5, angle: 0 });
  window.result = { answers };`;

async function expectWorkers(url) {
  const { page } = await open(url);
  await page.waitForFunction('window.result');
  expect(await page.evaluate('result')).toEqual({ answers: 2 });
  return page;
}

test('the docs have their examples, and the ten lines are the same everywhere', async () => {
  expect(readmeGames).toContain(await readFile('examples/ten-lines/game.js', 'utf8'));
  expect(readmeGames).toContain(firstGame);
  expect(readmeScripts).not.toEqual([]);
});

describe.each(['tarball', 'git'])('installed alone from %s', (kind) => {
  const project = join(scratch, kind);
  const at = (...parts) => join(project, ...parts);
  const twinray = (...args) => sh(project, at('node_modules/.bin/twinray'), ...args);
  beforeAll(async () => {
    await install(project, sources[kind]);
    await writeFiles(project, { 'map.json': corridor('brick', { name: 'Mine' }), 'game.js': firstGame });
  });

  test('it is at most 35 MB in 20 packages', async () => {
    const bytes = await bytesIn(at('node_modules'));
    const { packages } = JSON.parse(await readFile(at('node_modules/.package-lock.json'), 'utf8'));
    const count = Object.keys(packages).length;
    console.log(`The install is ${bytes} bytes in ${count} packages`);
    expect(bytes).toBeLessThanOrEqual(MAX_INSTALL_BYTES);
    expect(count).toBeLessThanOrEqual(MAX_PACKAGES);
  });

  test('render and diff find the same picture on both paths', async () => {
    for (const path of ['cpu', 'gpu'])
      await twinray('render', 'map.json', '-o', `${path}.png`, '--size', '160x90', '--path', path);
    await twinray('diff', 'cpu.png', 'gpu.png');
  });

  test("verify passes the lab's starter", async () => {
    await writeFiles(project, { 'mine.frag': await readFile('src/app/lab/starter.frag', 'utf8') });
    expect(await twinray('verify', '--shader', 'mine.frag', '--cameras', '1')).toContain('Right in 1 view');
  });

  test('check passes a level, and verify a copy of the shaders', async () => {
    await twinray('check', 'map.json');
    await twinray('shaders', 'mine');
    const report = await twinray('verify', 'map.json', '--cameras', '1', '--shaders', 'mine', '--json');
    expect(JSON.parse(report)).toMatchObject({ ok: true, frames: 1 });
  });

  test.each(['map.json', 'game.js'])('export makes a page of %s', async (file) => {
    await twinray('export', file, '-o', `${file}.html`);
    await expectToPlay(pathToFileURL(at(`${file}.html`)));
  });

  test('play serves the app', async () => {
    const { url } = await startPlay(['map.json'], project, at('node_modules/.bin/twinray'));
    const { page } = await open(url);
    await page.waitForFunction(`window.twinray?.level.name === 'Mine'`);
    await page.keyboard.press('KeyJ');
    await page.waitForSelector('#lab .cm-editor');
  });
});

// So what follows holds for both.
test('the tarball and git install the same files', async () => {
  const hashesOf = (kind) => hashesIn(join(scratch, kind, 'node_modules/twinray'));
  expect(await hashesOf('git')).toEqual(await hashesOf('tarball'));
});

describe('installed beside Vite, Vitest and TypeScript', () => {
  const project = join(scratch, 'tools');
  const at = (...parts) => join(project, ...parts);
  const npx = (...args) => sh(project, 'npx', '--no', '--', ...args);
  beforeAll(() => install(project, sources.tarball, ...['vite', 'vitest', 'typescript'].map(locked)));

  async function expectToShip(folder, files, check = expectToPlay) {
    await writeFiles(at(folder), { 'index.html': guidePage, ...files });
    const vite = at('node_modules/vite/bin/vite.js');
    const dev = await startServer([vite, '--host', '127.0.0.1', '--port', '0'], at(folder));
    await (await check(dev.url)).close();
    await npx('vite', 'build', folder);
    await (await check(await host(at(folder, 'dist')))).close();
    await npx('twinray', 'export', `${folder}/game.js`, '-o', `${folder}.html`);
    return check(pathToFileURL(at(`${folder}.html`)));
  }

  test.each([...readmeScripts.entries()])("the README's script %i runs in Node", async (i, code) => {
    await writeFiles(project, { [`readme-${i}.mjs`]: code });
    expect(await sh(project, 'node', `readme-${i}.mjs`)).toMatch(/\d/);
  });

  test.each([...readmeGames.entries()])(
    "the README's game %i plays under Vite, built and exported",
    (i, code) => expectToShip(`readme-${i}`, { 'game.js': code }),
  );

  test("the guide's game plays under Vite, built and exported", async () => {
    const code = `console.assert = (holds) => (window.holds = holds);\n${steps.join('\n')}`;
    const assets = { 'public/coins.png': pngOf('#ffcc00', 64, 16), 'public/chime.wav': wavOf() };
    const page = await expectToShip('guide', { 'game.js': code, ...assets });
    await page.waitForFunction('window.holds !== undefined');
    expect(await page.evaluate('holds')).toBe(true);
  });

  test('workers draw under Vite, built and exported', () =>
    expectToShip('workers', { 'game.js': THREADED }, expectWorkers));

  test('the ten lines and the workers run from a plain script tag', async () => {
    await cp('examples/ten-lines', project, { recursive: true });
    const url = await host(project);
    await (await expectToPlay(url)).close();
    await writeFiles(project, { 'game.js': THREADED });
    await expectWorkers(url);
  });

  test("a user's own test runs the GPU path", async () => {
    await cp('examples/vitest', at('own'), { recursive: true });
    const report = JSON.parse(await npx('vitest', 'run', '--dir', 'own', '--reporter=json'));
    expect(report).toMatchObject({ numPassedTests: 3, numFailedTests: 0 });
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])('the types hold under %s resolution, with no help from @types', async (moduleResolution, module) => {
    const compilerOptions = {
      moduleResolution,
      module,
      target: 'es2022',
      strict: true,
      noEmit: true,
      types: [],
    };
    await writeFiles(at(moduleResolution), {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'user.mts': `${readmeScripts[0]}
        import { createVerifier, play, type World } from 'twinray';
        await play(document.body, level, { setup: (world: World) => world.arm() });
        await (await createVerifier()).compare(level);
        // @ts-expect-error: the types are not just any
        await renderer.render(level, { x: 'one', y: 1, angle: 0 });`,
    });
    expect(await npx('tsc', '-p', moduleResolution, '--listFiles')).not.toContain('@types/');
  });

  /** Every chunk of a user's minified bundle. */
  async function bundleOf(name, code) {
    await writeFiles(project, { [name]: code });
    const rolldownOptions = { input: at(name) };
    const { output } = await build({
      root: project,
      configFile: false,
      logLevel: 'error',
      build: { write: false, modulePreload: false, rolldownOptions },
    });
    return output;
  }

  test('importing it does nothing', async () => {
    const probe = `const before = Reflect.ownKeys(globalThis);
      for (const path of ['twinray', './node_modules/twinray/dist/browser/index.js']) await import(path);
      console.log(Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)).length);`;
    expect((await sh(project, 'node', '--input-type=module', '-e', probe)).trim()).toBe('0');
    const [{ code }] = await bundleOf('unused.mjs', `import 'twinray'; console.log(1);`);
    expect(code.trim()).toBe('console.log(1);');
  });

  test('the renderer alone is at most 60 kB gzipped', async () => {
    const chunks = await bundleOf(
      'size.mjs',
      `import { createRenderer } from 'twinray'; console.log(createRenderer);`,
    );
    const sizes = chunks.map((chunk) => [chunk.name, gzipSync(chunk.code ?? chunk.source).length]);
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    console.log(
      `The renderer is ${total} bytes gzipped: ${sizes.map((entry) => entry.join(' ')).join(', ')}`,
    );
    expect(total).toBeLessThanOrEqual(MAX_RENDERER_BYTES);
  });
});
