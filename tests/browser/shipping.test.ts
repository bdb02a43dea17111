import { rename } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { EDITOR_KEY } from '../../src/app/editor/ui/keys.ts';
import { cameraOf, holdUntil, pictureOf, settle, textOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { useCommand } from '../support/command.ts';
import { FULL, PATHS, times } from '../support/length.ts';
import { corridor, host, pngOf, startPlay, usePages, wavOf, writeFiles } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
const open = usePages();
const AWKWARD = '</script><!--<script></title>&amp; é $&';

async function exportTo(output, source) {
  expect(await twinray(['export', source, '-o', output])).toMatchObject({ status: 0, stderr: '' });
}

/** What draws, and the colour of the wall ahead. */
async function sightOf(page) {
  await settle(page);
  // `pictureOf` looks for the app's viewport, which an exported page lacks.
  await page.evaluate(`document.body.id = 'viewport'`);
  return [await page.evaluate('twinray.frame.path'), (await pictureOf(page)).colorAt(160, 100)];
}

describe.each(PATHS)('on the %s', (path) => {
  test('an exported level plays from disk, and its name stays text', async () => {
    await writeFiles(at(), {
      'level.json': corridor('art/wall.png', { name: AWKWARD }),
      'art/wall.png': pngOf('#c83214'),
    });
    await exportTo('level.html', 'level.json');
    const url = `${pathToFileURL(at('level.html'))}?path=${path}`;
    const { page, requests, warnings } = await open(url);
    await settle(page);
    await holdUntil(page, 'KeyW', 'x > 2');
    expect(await sightOf(page)).toEqual([path, '#c83214']);
    expect(await page.title()).toBe(AWKWARD);
    expect([requests, warnings]).toEqual([[url], []]);
  });

  test.runIf(FULL)('an exported game is won wherever it is opened', async () => {
    await writeFiles(at('game'), {
      'main.ts': `import { loadImage, loadLevel, play, type World } from 'twinray';
        import { setup } from './parts/rules.ts';
        const textures = { coin: await loadImage(new URL('./art/coin.png', import.meta.url)) };
        const logo = Object.assign(new Image(), { src: 'art/coin.png' });
        const music = new Audio('ding.wav');
        await Promise.all([logo.decode(), new Promise((done) => (music.onloadedmetadata = done))]);
        const inline = await loadLevel(${corridor('art/coin.png')});
        const options = { setup, textures, sounds: { pickup: 'ding.wav' }, path: '${path}' };
        const twinray = await play(document.body, await loadLevel('maps/one.json'), options);
        Object.assign(window, { twinray, seen: [${JSON.stringify(AWKWARD)}, logo.width, music.duration, inline.warnings] });`,
      'parts/rules.ts': `import type { World } from 'twinray';
        export function setup(world: World): void {
          world.on('update', () => world.player.x > 2.5 && world.win());
        }`,
      'maps/one.json': corridor('../art/my wall.png'),
      'art/my wall.png': pngOf('#1464c8'),
      'art/coin.png': pngOf('#ffff00'),
      'ding.wav': wavOf(),
    });
    await exportTo('site/deep/game.html', 'game/main.ts');
    await writeFiles(at('site'), {
      'index.html': `<link rel="icon" href="data:,"><body style="margin:0">
        <iframe sandbox="allow-scripts allow-pointer-lock" src="deep/game.html" style="border:0" width=320 height=200></iframe>`,
    });
    const site = await host(at('site'));
    // From disk, on a host, and in a sandboxed iframe.
    const urls = [String(pathToFileURL(at('site/deep/game.html'))), `${site}deep/game.html`, site];
    for (const url of times(urls.slice(0, 1), urls)) {
      const { page, requests, warnings } = await open(url);
      const frame = page.frames().at(-1);
      await settle(frame);
      if (url !== site) expect(await sightOf(page)).toEqual([path, '#1464c8']);
      expect(await frame.evaluate('[twinray.frame.path, ...seen]')).toEqual([path, AWKWARD, 4, 0.1, []]);
      await frame.focus('[role=application]');
      await page.keyboard.down('KeyW');
      await frame.waitForFunction(`twinray.world.status === 'won'`);
      expect([requests.filter((each) => !each.endsWith('game.html') && each !== url), warnings]).toEqual([
        [],
        [],
      ]);
      await page.close();
    }
  });

  test('play follows saves from where the player stands, and outlasts a bad one', async () => {
    await writeFiles(at(), { 'live.json': corridor('live.png'), 'live.png': pngOf('#c83214') });
    const { page } = await open(`${(await startPlay(['live.json'], at())).url}?path=${path}`);
    expect(await sightOf(page)).toEqual([path, '#c83214']);
    await holdUntil(page, 'KeyW', 'x > 2');
    const camera = await cameraOf(page);

    await writeFiles(at(), { 'live.png': pngOf('#14c832') });
    await page.waitForFunction(`twinray.level.images.get('live.png').data[0] === 0x14`);
    expect(await sightOf(page)).toEqual([path, '#14c832']);

    await writeFiles(at(), { 'live.json': '{"map": [' });
    await page.waitForSelector('.toast.error');
    expect(await textOf(page, '.toast.error')).toContain('live.json:1:');
    expect(await sightOf(page)).toEqual([path, '#14c832']);

    await writeFiles(at(), { 'live.new': corridor('#3214c8') });
    await rename(at('live.new'), at('live.json'));
    await page.waitForFunction(`twinray.level.images.size === 0 && !document.querySelector('.toast.error')`);
    expect(await sightOf(page)).toEqual([path, '#3214c8']);
    expect(await cameraOf(page)).toEqual(camera);
  });
});

describe("the editor's export plays", () => {
  const app = useApp();
  const QUERY = '?path=cpu&level=classic';

  async function exportAndPlay(page) {
    await page.setViewport({ width: 1000, height: 620 });
    await settle(page);
    const cells = await page.evaluate('twinray.level.cells.length');
    await page.keyboard.press(EDITOR_KEY);
    await page.evaluate(() => {
      const { createObjectURL } = URL;
      window.saving = new Promise((done) => {
        URL.createObjectURL = (file) => (file.name && done(file), createObjectURL(file));
      });
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.locator('::-p-xpath(//*[@id="editor"]//button[text()="Export"])').click();
    const [name, html] = await page.evaluate('saving.then(async (file) => [file.name, await file.text()])');
    await page.close();
    await writeFiles(at(), { [name]: html });
    const played = await open(pathToFileURL(at(name)));
    await settle(played.page);
    expect(await played.page.evaluate('twinray.level.cells.length')).toBe(cells);
    expect(played.requests).toHaveLength(1);
  }

  test.runIf(FULL)('from the dev server', async () =>
    exportAndPlay((await app.open(QUERY, { dev: true })).page),
  );

  test('from the built app, under a sub-path', async () => {
    const folder = `${await host(resolve('dist'))}app/`;
    const { page, requests } = await open(folder + QUERY);
    await exportAndPlay(page);
    expect(requests.filter((url) => !url.startsWith(folder))).toEqual([]);
  });
});
