// The user's files are one growing set, and the check tells the truth about them.

import { rmSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { drop, pictureOf, screenOf, settle, textOf, useVisits } from '../support/app-page.ts';
import { useScratchFolder } from '../support/command.ts';
import { untilText } from '../support/compare-page.ts';
import { FULL } from '../support/length.ts';
import { corridor, pngOf, writeFiles } from '../support/shipping.ts';

const visit = useVisits();
const root = await useScratchFolder();
const CLASSIC = '?level=classic&path=cpu';
const [RED, GREEN, BLUE] = ['#ff0000', '#00ff00', '#0000ff'];
const hall = (name, wall = 'art/wall.png') => corridor(wall, { name });
let folders = 0;

/** Writes files into a new folder, and gives the paths of what lies at its top. */
async function onDisk(files) {
  const folder = join(root, String(folders++));
  await writeFiles(folder, files);
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
}

async function dropAndRead(page, files, news) {
  await page.$$eval('.toast', (toasts) => toasts.forEach((toast) => toast.remove()));
  await drop(page, ...(await onDisk(files)));
  await untilText(page, '#toasts', news);
}

const listOf = (page) => page.$$eval('#own-levels button', (all) => all.map((one) => one.textContent));
async function shown(page) {
  await settle(page);
  return [await page.evaluate('twinray.level.name'), (await pictureOf(page)).colorAt(240, 150)];
}

async function choose(page, file, name) {
  await page.keyboard.press('KeyO');
  await page.click(`#own-levels ::-p-text(${file})`);
  await page.waitForFunction(`twinray.level.name === '${name}'`);
}

test.runIf(FULL)('a broken file or a stray image leaves the list and the level as they were', async () => {
  const page = await visit(CLASSIC);
  const maps = Array.from({ length: 16 }, (_, i) => [`maps/${i}.json`, hall(`Map ${i}`, RED)]);
  await dropAndRead(page, Object.fromEntries(maps), 'all 16 levels');
  const before = await listOf(page);
  await dropAndRead(page, { 'broken.json': '{"map": [' }, 'broken.json:1');
  await dropAndRead(page, { 'notes.pdf': '%PDF' }, 'notes.pdf');
  await dropAndRead(page, { 'wall.png': pngOf(GREEN) }, 'There is no level in wall.png');
  expect([await listOf(page), await shown(page)]).toEqual([before, ['Map 0', RED]]);

  await dropAndRead(page, { 'late.json': hall('Late') }, 'all 17 levels');
  expect(await shown(page)).toEqual(['Late', GREEN]);
  await choose(page, 'maps/7.json', 'Map 7');
});

test.runIf(FULL)(
  'a map takes its textures from the project that is dropped next, and keeps them when it is dropped again',
  async () => {
    const page = await visit(CLASSIC);
    await dropAndRead(page, { 'mine.json': hall('Mine') }, 'It lacks 1 file');
    await dropAndRead(
      page,
      { 'game/a.json': hall('Other'), 'game/art/wall.png': pngOf(GREEN) },
      'It lacks nothing',
    );
    expect([await listOf(page), await shown(page)]).toEqual([
      ['mine.json', 'game/a.json'],
      ['Mine', GREEN],
    ]);
    await dropAndRead(page, { 'mine.json': hall('Edited') }, 'Opened mine.json');
    expect([await listOf(page), await shown(page)]).toEqual([
      ['mine.json', 'game/a.json'],
      ['Edited', GREEN],
    ]);
  },
);

test.runIf(FULL).each([
  [
    'a folder',
    (files) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`game/${path}`, bytes])),
  ],
  ['a zip', (files) => ({ 'game.zip': zipSync(files) })],
])('a corrupt texture in %s is listed, and replaced by a good one alone', async (_, pack) => {
  const page = await visit(CLASSIC);
  const level = corridor('art/wall.png', {
    name: 'Hall',
    sky: 'far/wall.png',
    sprites: [{ x: 0.5, y: 0.5, texture: 'gone.png' }],
  });
  const files = {
    'a.json': Buffer.from(level),
    'art/wall.png': Buffer.from('no picture'),
    'far/wall.png': pngOf(BLUE),
  };
  await dropAndRead(page, pack(files), 'It lacks 1 file and cannot read 1 file');
  await dropAndRead(page, { 'gone.png': pngOf(RED) }, 'It cannot read 1 file');
  expect(await page.$eval('#missing-files', ({ textContent }) => textContent)).toMatch(
    /^game.*art\/wall\.png$/,
  );
  await dropAndRead(page, { 'wall.png': pngOf(GREEN) }, 'It lacks nothing');
  await dropAndRead(page, { 'wall.png': 'spoilt' }, 'unreadable');
  expect(await shown(page)).toEqual(['Hall', GREEN]);
  expect(await page.evaluate(`[...twinray.level.images.get('far/wall.png').data.slice(0, 3)]`)).toEqual([
    0, 0, 255,
  ]);
});

test.runIf(FULL)(
  'projects whose textures have the same names keep their own, even if one is deleted',
  async () => {
    const page = await visit(CLASSIC);
    await dropAndRead(page, { 'one/a.json': hall('One'), 'one/art/wall.png': pngOf(RED) }, 'Opened');
    const first = join(root, String(folders - 1));
    await dropAndRead(page, { 'b.json': hall('Two'), 'wall.png': pngOf(GREEN) }, 'Opened');
    expect(await shown(page)).toEqual(['Two', GREEN]);
    await dropAndRead(page, { 'wall.png': pngOf(BLUE) }, 'Added the files to b.json');
    await choose(page, 'a.json', 'One');
    expect(await shown(page)).toEqual(['One', RED]);
    rmSync(first, { recursive: true });
    await choose(page, 'b.json', 'Two');
    expect(await shown(page)).toEqual(['Two', BLUE]);
  },
);

test('the check is of the level on show, beside any that did not open', async () => {
  const page = await visit(CLASSIC);
  const locked = {
    map: ['#.D.#'],
    start: { x: 1.5, y: 0.5, angle: 0 },
    legend: { '#': { wall: RED }, '.': {}, D: { door: { key: 'red' } } },
  };
  await dropAndRead(page, { 'good.json': JSON.stringify(locked) }, 'Opened');
  await dropAndRead(page, { 'broken.json': '{"map": [' }, 'broken.json:1');
  await page.keyboard.press('KeyX');
  await untilText(page, '#check', 'in play');
  expect(await page.$eval('#check .results', ({ textContent }) => textContent)).toMatch(
    /^Did not openbroken\.jsoninvalid.*The file of this levelgood\.jsonvalid.*good1 problemA door needs the red key/s,
  );
  await page.keyboard.press('KeyO');
  await page.click('#built-in-levels ::-p-text(Classic)');
  await page.waitForFunction(`twinray.level.name === 'Classic maze'`);
  await page.keyboard.press('KeyX');
  await untilText(page, '#check', 'Classic maze');
  expect(await textOf(page, '#check .results')).not.toContain('.json');
});

test.runIf(FULL)('a map that is mended on disk is read again, or is said to have changed', async () => {
  const page = await visit(CLASSIC);
  const [file] = await onDisk({ 'map.json': '{"map": [' });
  async function write(text, seconds) {
    await writeFiles(join(file, '..'), { 'map.json': text });
    utimesSync(file, seconds, seconds);
  }
  async function openWith(button) {
    const [chooser] = await Promise.all([page.waitForFileChooser(), page.click(button)]);
    await chooser.accept([file]);
  }
  await page.keyboard.press('KeyO');
  await openWith('#open-files');
  await page.waitForSelector('.toast.error');
  await write(hall('Mended', RED), 1e9);
  await page.keyboard.press('KeyX');
  await untilText(page, '#check', 'map.json has changed on disk');
  expect(await textOf(page, '#check')).not.toMatch(/invalid|permission/);
  await openWith('#check .out-of-date button');
  await untilText(page, '#check', 'map.jsonvalid');

  await page.evaluate('window.before = twinray.level');
  await drop(page, file);
  await page.waitForFunction('twinray.level !== before');
  await write('{"map": [', 2e9);
  await page.click('#check [name=textures]');
  await untilText(page, '#check', 'map.jsoninvalid');
});

test.runIf(FULL)(
  'the check and the next drop wait for a load, and a cancelled load is said to be',
  async () => {
    function holdRequests() {
      const { postMessage } = Worker.prototype;
      window.held = [];
      Worker.prototype.postMessage = function (...values) {
        if (values[0]?.task && window.held) window.held.push(() => postMessage.apply(this, values));
        else postMessage.apply(this, values);
      };
    }
    const page = await visit(CLASSIC, { before: holdRequests });
    await drop(page, ...(await onDisk({ 'never.json': hall('Never') })));
    await page.waitForFunction('held.length === 1');
    await page.keyboard.press('Escape');
    await untilText(page, '#toasts', 'Loading was cancelled');

    await drop(page, ...(await onDisk({ 'slow.json': hall('Slow') })));
    await page.waitForFunction('held.length === 2');
    await page.keyboard.press('KeyX');
    await drop(page, ...(await onDisk({ 'wall.png': pngOf(GREEN) })));
    await page.evaluate('{ const [, send] = held; held = undefined; send() }');
    await untilText(page, '#toasts', 'Added the files to slow.json');
    await untilText(page, '#check', 'slow.jsonvalidThe level');
    expect(await listOf(page)).toEqual(['slow.json']);
  },
);

test.runIf(FULL)('a snapshot that is dropped in the editor shows its verdict', async () => {
  const page = await visit(CLASSIC);
  await page.keyboard.press('KeyB');
  await drop(page, resolve('tests/fixtures/version-1.twinray'));
  await untilText(page, '#compare-verdict', 'stored');
  const isOnTop = await page.$eval('#compare-verdict', (verdict) => {
    const { x, y } = verdict.getBoundingClientRect();
    return document.elementFromPoint(x + 4, y + 4) === verdict;
  });
  expect([await screenOf(page), isOnTop]).toEqual(['compare', true]);
});
