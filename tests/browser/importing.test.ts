import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dot, jpeg, tiledExample } from '../formats/support.ts';
import { cameraOf, drop, pictureOf, settle, textOf, useVisits, waitForText } from '../support/app-page.ts';
import { useScratchFolder } from '../support/command.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const root = await useScratchFolder();

function file(name, content) {
  writeFileSync(join(root, name), content);
  return join(root, name);
}

const scene = (grid = '111\n1N1\n111') =>
  `NO art/n.xpm\nSO art/s.jpg\nWE art/n.xpm\nEA art/n.xpm\nF 1,2,3\nC 4,5,6\n\n${grid}\n`;
const missingOf = (page) =>
  page.$$eval('#missing:not([hidden]) li', (items) => items.map((item) => item.textContent));

async function middleOf(page) {
  await settle(page);
  return (await pictureOf(page)).colorAt(240, 150);
}

test.runIf(FULL)(
  'missing textures are listed and filled in where the player stands, and the sides can be swapped',
  async () => {
    const page = await visit('?level=classic&path=cpu');
    await drop(page, file('alone.cub', scene()));
    await waitForText(page, '#toasts', 'It lacks 2 files');
    expect(await missingOf(page)).toEqual(['art/n.xpm', 'art/s.jpg']);

    await page.evaluate('twinray.setCamera({ x: 1.4, y: 1.6, angle: 275 })');
    await settle(page);
    await drop(page, file('n.xpm', dot('#00ff00')));
    await waitForText(page, '#toasts', 'It lacks 1 file');
    expect([await missingOf(page), await middleOf(page)]).toEqual([['art/s.jpg'], '#00ff00']);
    expect(await cameraOf(page)).toMatchObject({ x: 1.4, y: 1.6, angle: 275 });

    await drop(page, file('art.zip', zipSync({ 'art/s.jpg': jpeg() })));
    await waitForText(page, '#toasts', 'It lacks nothing');
    expect(await missingOf(page)).toEqual([]);

    await page.keyboard.press('KeyO');
    await page.click('#swap-sides');
    await page.waitForFunction(`twinray.view.level.cellTypes[0].south === 'art/s.jpg'`);
    expect(await middleOf(page)).not.toBe('#00ff00');
    await page.reload();
    await settle(page);
    expect(await page.$eval('#swap-sides', (box) => box.checked)).toBe(true);
  },
);

test('a Tiled map opens from its folder and from a zip', async () => {
  const page = await visit('?level=classic&path=cpu');
  await drop(page, resolve('examples/tiled'));
  await waitForText(page, '#toasts', 'Opened tiled/courtyard.tmx');
  await drop(page, file('yard.zip', zipSync(tiledExample())));
  await waitForText(page, '#toasts', 'Opened yard.zip/courtyard.tmx');
  expect(await page.evaluate('[twinray.level.sprites.length, twinray.level.warnings]')).toEqual([3, []]);
});

test('the check lists every fault as text, draws the leak, and follows the next drop', async () => {
  const page = await visit('?level=classic&path=cpu');
  await drop(page, file('open.cub', scene('1111\n1N01\n1101').replace('1,2,3', '<u>,2,3')));
  await page.waitForSelector('.toast.error');
  await page.keyboard.press('KeyX');
  await waitForText(page, '#check', 'invalid (1 error, 3 warnings)');
  await page.click('#check [name=strict]');
  await waitForText(page, '#check', 'invalid (2 errors, 2 warnings)');
  expect(await textOf(page, '#check pre')).toBe('5 | F <u>,2,3\n  |   ^');
  expect(
    await page.$$eval('#check .leak-map :is(.leak, .gap, .way, .player)', (cells) =>
      cells.map((cell) => cell.className),
    ),
  ).toEqual(['player', 'way', 'leak', 'gap']);

  await drop(page, file('open.cub', scene()));
  await waitForText(page, '#check', 'open.cubvalid (2 warnings)');
});

test.runIf(FULL)(
  'a long load leaves the page running, shows its progress, and can be cancelled',
  async () => {
    const layer = `<layer name="big"><data encoding="csv">${'1,'.repeat(2048 ** 2 - 1)}1</data></layer>`;
    const big = file(
      'big.tmx',
      `<map width="2048" height="2048" tilewidth="8" tileheight="8">${layer.repeat(6)}</map>`,
    );
    const page = await visit('?level=classic&path=cpu');
    // This runs on the page's thread in the middle of the load, which a frozen page could not do.
    await page.evaluate(`new MutationObserver(() => {
    const panel = document.getElementById('loading');
    if (!window.cancelled && panel.textContent.includes('layer big')) window.cancelled = !panel.querySelector('button').click();
  }).observe(document.getElementById('loading'), { subtree: true, childList: true })`);
    await drop(page, big);
    await page.waitForFunction('window.cancelled', { timeout: 120_000 });
    expect(await page.$eval('#loading', (panel) => panel.hidden)).toBe(true);
    expect([await page.evaluate('twinray.level.width'), await page.$('.toast.error')]).toEqual([10, null]);

    await drop(page, file('maze.txt', '####\n#..#\n####'));
    await page.waitForFunction('twinray.level.width === 4');
  },
);
