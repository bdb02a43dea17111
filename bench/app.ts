// Times the app's own views in Chromium at 1080p, from an input event until its picture has been painted.
// Usage: npm run bench:app. Nothing can take less than about two refreshes of the screen.
// Where drawing is slow, a pan includes the 120 ms for which the old picture slides: see src/app/map/zoom-preview.ts.

import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Page } from 'puppeteer-core';
import { glOption } from '../src/cli/options.ts';
import { movingAiMap } from './moving-ai-map.ts';
import { machine, publish, writeOption } from './publish.ts';
import { rank } from './rank.ts';
import { tableOf } from './tables.ts';
import { buildSite, withSite } from './with-site.ts';

const SIDES = [32, 2048];
/** What can be repeated is, and gives its median. An opening is timed once, with all that it builds. */
const RUNS = 7;
const FOLDER = '.cache/bench-app';
const EDITOR_DRAWN = `document.querySelector('.editor-preview')?.ariaBusy === 'false'`;
const PLAN_DRAWN = `!document.querySelector('#plan-canvas').style.transform`;
const COMPARED = `document.querySelector('#compare-count')?.textContent.includes('differ')`;

async function writeMap(side: number): Promise<string> {
  const path = resolve(FOLDER, `${side}.map`);
  await writeFile(path, movingAiMap(side));
  return path;
}

/** From the first `event` that `act` causes, to the frame after the one in which `done` holds. In milliseconds. */
async function time(page: Page, event: string, act: () => Promise<unknown>, done: string): Promise<number> {
  await page.evaluate(`void (window.timing = new Promise((resolve) => addEventListener('${event}', async (event) => {
    do await new Promise(requestAnimationFrame); while (!(${done}));
    do await new Promise(requestAnimationFrame); while (!(${done}));
    resolve(performance.now() - event.timeStamp);
  }, { once: true, capture: true })))`);
  await act();
  return (await page.evaluate('timing')) as number;
}

async function median(run: (index: number) => Promise<number>): Promise<number> {
  const times = [];
  for (let i = 0; i < RUNS; i++) times.push(await run(i));
  return rank(times);
}

async function measure(page: Page, side: number): Promise<Record<string, number>> {
  const { keyboard, mouse } = page;
  await page.waitForFunction('window.twinray');
  await (await page.$('input#files'))?.uploadFile(await writeMap(side));
  await page.waitForFunction(`twinray.frame.view.level.width === ${side}`, { timeout: 120_000 });
  const times: Record<string, number> = {};

  times['open the editor'] = await time(page, 'keydown', () => keyboard.press('KeyB'), EDITOR_DRAWN);
  await keyboard.press('Digit2');
  times['paint a stroke'] = await median(async (i) => {
    await mouse.move(500, 300 + 60 * i);
    await mouse.down();
    return time(
      page,
      'pointermove',
      () => mouse.move(800, 300 + 60 * i).then(() => mouse.up()),
      EDITOR_DRAWN,
    );
  });
  times['undo it'] = await median(() =>
    time(page, 'click', () => page.click('[aria-label=Undo]'), EDITOR_DRAWN),
  );
  await keyboard.press('KeyB');
  await page.waitForFunction('twinray.frame.view.level === twinray.view.level');

  times['open the 2D view'] = await time(page, 'keydown', () => keyboard.press('KeyV'), PLAN_DRAWN);
  await mouse.move(1300, 500);
  await mouse.down({ button: 'middle' });
  times['pan it'] = await median((i) =>
    time(page, 'pointermove', () => mouse.move(1330 + 30 * i, 500), PLAN_DRAWN),
  );
  await mouse.up({ button: 'middle' });
  await page.click('[aria-label="Close the 2D view"]');
  await page.waitForFunction('twinray.frame.view.settings.width === 1920');

  times['open the compare view'] = await time(page, 'keydown', () => keyboard.press('KeyL'), COMPARED);
  return times;
}

const { gl, write } = new Command('npm run bench:app --')
  .addOption(glOption())
  .addOption(writeOption())
  .parse()
  .opts();
await buildSite(FOLDER);
await withSite(FOLDER, gl, async (browser, url) => {
  const columns: Record<string, number>[] = [];
  for (const side of SIDES) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 1920, height: 1080 });
    await page.evaluateOnNewDocument(`localStorage['twinray.resolution'] = '{"version":1,"value":"native"}'`);
    await page.goto(`${url}?level=classic`);
    columns.push(await measure(page, side));
    await context.close();
  }
  const rows = Object.keys(columns[0]).map((name) => [
    name,
    ...columns.map((times) => times[name].toFixed(0)),
  ]);
  const table = tableOf(['ms', ...SIDES.map((side) => `${side}x${side} cells`)], rows);
  await publish('app', `${machine()}, ${await browser.version()}.\n\n${table}`, write);
});
