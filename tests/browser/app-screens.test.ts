// The screens, the menu and the address agree on what is on show.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  chooseInMenu,
  screenOf,
  settle,
  textOf,
  toastsOf,
  untilDrawnBy,
  useVisits,
} from '../support/app-page.ts';
import { press, untilText } from '../support/compare-page.ts';
import { editNewLevel, frames } from '../support/editor-page.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const untilLevel = (page, name) => page.waitForFunction(`twinray.level.name === '${name}'`);

test('a level that is chosen over the sandbox is shown, and Back follows the address', async () => {
  const page = await visit('?seed=7&level=highlands&path=cpu');
  await chooseInMenu(page, 'Classic maze');
  await untilLevel(page, 'Classic maze');
  await frames(page);
  expect([await screenOf(page), await page.evaluate('location.search')]).toEqual([
    'play',
    '?level=classic&path=cpu',
  ]);

  const link = readFileSync('tests/fixtures/editor/link-v1.txt', 'utf8').trim();
  await page.evaluate((hash) => (location.hash = hash), link);
  await untilLevel(page, 'Shared hall');
  await page.evaluate('history.back()');
  await untilLevel(page, 'Classic maze');
  await page.evaluate('history.forward()');
  await untilLevel(page, 'Shared hall');
  expect(await page.evaluate('location.hash')).toBe(link);
});

test.runIf(FULL)(
  "the menu's commands leave the editor, and act at once on the level as it was edited",
  async () => {
    const editor = await editNewLevel(visit);
    const { page } = editor;
    await editor.type('name', 'Edited');
    for (const [command, shows] of [
      ['2D view', '#plan'],
      ['Compare paths', '#compare'],
      ['Sandbox', '#plan[data-layout=full]'],
      ['Back to the start', '#viewport [role=application]:not([inert])'],
    ]) {
      await chooseInMenu(page, command);
      await page.waitForSelector(shows, { visible: true });
      expect(await page.evaluate(`[twinray.level.name, document.getElementById('editor').hidden]`)).toEqual([
        'Edited',
        true,
      ]);
      await chooseInMenu(page, 'Edit or play');
      expect([await screenOf(page), await page.$('#compare')]).toEqual(['editor', null]);
    }
  },
);

test.runIf(FULL)('the path button and the notice of a lost GPU keep up, in the editor too', async () => {
  const page = await visit('?level=classic&path=gpu');
  await page.evaluate(`void (window.loser =
    document.querySelector('canvas[data-path=gpu]').getContext('webgl2').getExtension('WEBGL_lose_context'))`);
  await page.evaluate('loser.loseContext()');
  await untilDrawnBy(page, 'cpu');
  expect(await toastsOf(page)).toContain('The GPU was lost');
  await page.evaluate('loser.restoreContext()');
  await page.waitForFunction(`twinray.path === 'gpu'`);
  await frames(page);
  expect(await toastsOf(page)).not.toContain('The GPU was lost');

  await page.keyboard.press('KeyB');
  await page.click('#path');
  await frames(page);
  expect(await textOf(page, '#path')).toBe('CPU');
});

async function drawWall(page, y) {
  await page.bringToFront();
  await press(page, 'Draw');
  await frames(page);
  const { x, width, y: top } = await (await page.$('.plan-body')).boundingBox();
  // Beside the map, where no random wall lies.
  await page.mouse.move(x + width - 60, top + y);
  await page.mouse.down();
  await page.mouse.move(x + width - 10, top + y, { steps: 2 });
  await page.mouse.up();
}

test.runIf(FULL)("two tabs of the sandbox keep each other's walls", async () => {
  const size = { width: 900, height: 400 };
  const first = await visit('?seed=7&level=classic&path=cpu', size);
  const second = await first.browserContext().newPage();
  await second.setViewport(size);
  await second.goto(first.url());
  await settle(second);
  for (const [i, page] of [first, second, first].entries()) {
    await drawWall(page, 40 + 50 * i);
    // Storage takes a moment to reach another tab, though less than a person takes to go there.
    const isStored = `JSON.parse(localStorage['twinray.sandbox'] ?? '{}').value?.length === ${i + 1}`;
    for (const tab of [first, second]) await tab.waitForFunction(isStored, { polling: 20 });
  }
  await second.bringToFront();
  await second.keyboard.press('KeyT');
  await untilLevel(second, 'The sandbox');
  expect(await second.evaluate('twinray.level.segments.size')).toBe(8 + 3);
  expect(await first.evaluate(`JSON.parse(localStorage['twinray.sandbox']).value.length`)).toBe(3);
});

test.runIf(FULL)('the sandbox says when its walls cannot be stored', async () => {
  const before = `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`;
  const page = await visit('?seed=7&level=classic&path=cpu', { width: 900, height: 400, before });
  await drawWall(page, 40);
  await untilText(page, '#toasts', 'your walls will not outlast this page');
});
