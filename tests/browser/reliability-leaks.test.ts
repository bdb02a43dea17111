// Long play leaves nothing behind, and does no work that it could have done before.

import { expect, test } from 'vitest';
import { differingBytes, pictureOf, settle, useVisits } from '../support/app-page.ts';
import { spyOnGl } from '../support/gl-spy.ts';
import { ENDURANCE, FULL, LEVEL, PATHS, times } from '../support/length.ts';
import { parallelDriver } from '../support/parallel-driver.ts';

const visit = useVisits();
/** Just large enough for the workers to draw. */
const SMALL = { width: 256, height: 160, before: spyOnGl };
/** Compiled code and its feedback grow a little. One leaked level, or a few leaked frames, weigh more. */
const SLACK_BYTES = 1_500_000;
/** Text that the readout has just replaced lingers. One node leaked per step would be twice as many. */
const SLACK_NODES = 5;

async function holdings(page) {
  await settle(page);
  const session = await page.createCDPSession();
  let bytes = 0;
  for (const client of [session, ...page.workers().map((worker) => worker.client)]) {
    // Array buffers are freed a collection late.
    for (let i = 0; i < 2; i++) await client.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
  }
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const counts = { ...(await page.evaluate('spy.census()')), workers: page.workers().length };
  return { bytes, nodes, counts: { ...counts, jsEventListeners } };
}

/** Clicks round a row of buttons, and waits each time until the result has been drawn. */
function clickRound(page, selector, count, drawn) {
  return page.evaluate(`(async () => {
    const buttons = document.querySelectorAll('${selector}');
    for (let i = 0; i < ${count}; i++) {
      const before = twinray.frame;
      buttons[i % buttons.length].click();
      while (!(${drawn})) await new Promise(requestAnimationFrame);
    }
  })()`);
}

const toggle = (page, count) => clickRound(page, '#path', count, 'twinray.frame.path !== before.path');

async function switchLevels(page, rounds) {
  const count = await page.$$eval('#built-in-levels button', (buttons) => buttons.length);
  const drawn = 'twinray.frame.view.level !== before.view.level && twinray.frame.path === twinray.path';
  await clickRound(page, '#built-in-levels button', count * rounds, drawn);
  // The last level is a game, whose HUD changes with time.
  await clickRound(page, '#built-in-levels button', 1, drawn);
}

async function expectFlat(page, annotate, warmUp, wear) {
  await warmUp();
  const before = await holdings(page);
  await wear();
  const after = await holdings(page);
  await annotate(`${before.bytes} → ${after.bytes} bytes, ${after.counts.objects.length} GL objects`);
  expect(after.counts).toEqual(before.counts);
  expect(after.nodes - before.nodes).toBeLessThan(SLACK_NODES);
  expect(after.bytes - before.bytes).toBeLessThan(SLACK_BYTES);
}

test.runIf(FULL).for(PATHS)(
  'switching levels on the %s leaks nothing',
  ENDURANCE,
  async (path, { annotate }) => {
    const page = await visit(`?path=${path}`, SMALL);
    await expectFlat(
      page,
      annotate,
      () => switchLevels(page, 2),
      () => switchLevels(page, times(2, 2, 40)),
    );
  },
);

test('toggling the path leaks nothing', ENDURANCE, async ({ annotate }) => {
  const page = await visit(`?level=${LEVEL}&path=gpu`, SMALL);
  await expectFlat(
    page,
    annotate,
    () => toggle(page, 6),
    () => toggle(page, times(30, 30, 1000)),
  );
});

/** Opens the editor, waits for its 3D view, and closes it. */
async function visitEditor(page, rounds) {
  for (let i = 0; i < rounds; i++) {
    await page.keyboard.press('KeyB');
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    await page.waitForSelector('.editor-preview[aria-busy=false] canvas', { timeout: 60_000 });
    await page.keyboard.press('KeyB');
    await page.waitForSelector('#editor[hidden]');
  }
}

test.runIf(FULL)(
  'opening the editor again leaks nothing, and compiles nothing',
  ENDURANCE,
  async ({ annotate }) => {
    const page = await visit('?level=classic&path=gpu', { ...SMALL, width: 800, height: 500 });
    await visitEditor(page, 1);
    const compiles = await page.evaluate('spy.compiles');
    await expectFlat(
      page,
      annotate,
      () => visitEditor(page, 1),
      () => visitEditor(page, times(5, 5, 100)),
    );
    expect(await page.evaluate('spy.compiles')).toBe(compiles);
  },
);

test.runIf(FULL).each(['palace', 'Moonstone'])('in the %s no shader compiles in mid-play', async (name) => {
  const page = await visit('?level=classic&path=gpu', { ...SMALL, width: 96, height: 60 });
  await page.evaluate('resumeAnimation(), void (window.maze = twinray.view.level)');
  await page.$eval(`#built-in-levels ::-p-text(${name})`, (button) => button.click());
  await page.waitForFunction(`twinray.frame.view.level !== maze && twinray.frame.path === 'gpu'`, {
    timeout: 60_000,
  });
  const compiles = await page.evaluate('spy.compiles');
  expect(compiles).toBeGreaterThan(0);
  await page.setViewport({ width: 80, height: 80 });
  await page.evaluate(async () => {
    const { twinray } = window;
    const { width, height } = twinray.level;
    for (let i = 0; i < 40; i++) {
      const camera = { x: ((i * 7) % width) + 0.5, y: ((i * 11) % height) + 0.5, angle: i * 77 };
      twinray.setCamera(camera);
      while (twinray.frame.view.camera.angle !== camera.angle) await new Promise(requestAnimationFrame);
    }
  });
  expect(await page.evaluate('[twinray.frame.path, spy.compiles]')).toEqual(['gpu', compiles]);
});

test.runIf(FULL)(
  'where the driver links in the background, the maze compiles nothing for a jump, or for a first sprite',
  async () => {
    const prelude = `(${spyOnGl})(); (${parallelDriver})();`;
    const page = await visit('?level=classic&path=gpu', { width: 96, height: 60, before: prelude });
    const compiles = await page.evaluate('spy.compiles');
    await page.keyboard.down('Space');
    await page.waitForFunction('twinray.frame.view.camera.z > 0.5');
    await page.keyboard.up('Space');
    await page.evaluate('twinray.setCamera({ x: 3.5, y: 8.5, angle: 270 })');
    await settle(page);
    const before = await pictureOf(page);
    await page.evaluate(`void twinray.world.spawn('barrel', { x: 3.5, y: 7.5 })`);
    await settle(page);
    expect(differingBytes(await pictureOf(page), before)).toBeGreaterThan(0);
    expect(await page.evaluate('[twinray.frame.path, spy.compiles]')).toEqual(['gpu', compiles]);
  },
);
