import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../formats/support.ts';
import { cameraOf, chooseInMenu, drop, textOf, useVisits, waitForText } from '../support/app-page.ts';
import { useScratchFolder } from '../support/command.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const root = await useScratchFolder();

function file(name, content) {
  writeFileSync(join(root, name), content);
  return join(root, name);
}

/** Each row as its symbol, its count and its pressed button. */
const rowsOf = (page) =>
  page.$$eval('#legend tbody tr', (rows) =>
    rows.map((row) =>
      [row.cells[0], row.cells[1], row.querySelector('[aria-pressed=true]')]
        .map((part) => part?.textContent)
        .join(' ')
        .trim(),
    ),
  );

async function choose(page, symbol, role) {
  const button = `#legend [aria-label="The role of ${symbol}"] button::-p-text(${role})`;
  await page.click(button);
  await page.waitForSelector(button.replace('button', 'button[aria-pressed=true]'));
}

const cellAt = (page, x, y) =>
  page.evaluate(`twinray.level.cellTypes[twinray.level.cells[${y} * twinray.level.width + ${x}]]`);

test('the legend shows each symbol, and one click changes its role', async () => {
  const page = await visit('?level=classic&path=cpu');
  const code =
    'rooms = ["######", "#.<b.#", "#..x.#", "######"];\nother = ["#####", "#...#", "#...#", "#####"];';
  await drop(page, file('game.js', code));
  await waitForText(page, '#toasts', 'Opened game.js#rooms. The legend');
  await page.keyboard.press('KeyI');
  expect(await rowsOf(page)).toEqual(['# 16 wall', '. 5 floor', '< 1 start', 'b 1 wall', 'x 1 wall']);
  expect(await textOf(page, '#legend')).toContain('The map is the array "rooms" from line 1');

  await choose(page, 'b', 'door');
  expect(await cellAt(page, 3, 1)).toMatchObject({ door: { kind: 'slide' } });
  expect(await page.evaluate('document.activeElement.textContent')).toBe('door');
  await choose(page, 'x', 'start');
  expect(await cameraOf(page)).toMatchObject({ x: 3.5, y: 2.5 });
  expect((await rowsOf(page)).slice(2)).toEqual(['< 1 floor', 'b 1 door', 'x 1 start']);

  await page.keyboard.press('KeyX');
  await waitForText(page, '#check', 'door: "b" (1)');

  // The choice outlasts a new version of the file.
  await drop(page, file('game.js', code.replace('#..x.#', '#.bx.#')));
  await waitForText(page, '#check', 'door: "b" (2)');
  await page.keyboard.press('KeyI');
  await page.click('#guess-again');
  await page.waitForSelector('#guess-again:disabled');
  expect(await cellAt(page, 3, 1)).toMatchObject({ kind: 'wall' });
});

test.runIf(FULL)(
  'a role that leaves no floor changes nothing, and a lone picture opens as a map',
  async () => {
    const page = await visit('?level=classic&path=cpu');
    await drop(page, file('room.png', readFileSync(fixture('cases/grids/pixel-map.png'))));
    await waitForText(page, '#toasts', 'Opened room.png');
    await chooseInMenu(page, 'Legend of my map');
    await page.click('#legend [aria-label="The role of #ffffff"] button::-p-text(wall)');
    await waitForText(page, '#toasts', 'the map has no floor');
    expect(await rowsOf(page)).toEqual(['#000000 19 wall', '#ffffff 11 floor']);
    expect(await page.$eval('#guess-again', ({ disabled }) => disabled)).toBe(true);
  },
);

test.runIf(FULL)('a Tiled layer takes a role for all its tiles, and its name stays text', async () => {
  const page = await visit('?level=classic&path=cpu');
  const map = readFileSync(fixture('cases/tiled/polygon-collider.tmx'), 'utf8').replace(
    'Tile Layer 1',
    '&lt;img>',
  );
  await drop(page, file('a.tmx', map), fixture('cases/tiled/s.png'));
  await waitForText(page, '#toasts', 'Opened a.tmx');
  await page.keyboard.press('KeyI');
  expect(await rowsOf(page)).toEqual([
    '<img>',
    'tile 2 24 wall',
    'tile 1 22 floor',
    'tile 4 1 wall',
    'tile 3 1 wall',
  ]);
  await page.click('#legend tbody tr button');
  await page.waitForFunction(`twinray.level.cellTypes.every(({ kind }) => kind === 'open')`);
  expect(await page.$('#legend img')).toBeNull();
});
