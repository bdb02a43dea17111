// The WebGL context is lost at every awkward moment.

import { expect, test } from 'vitest';
import {
  differingBytes,
  hide,
  holdUntil,
  pictureOf,
  settle,
  shownPath,
  switchLevel,
  textOf,
  untilDrawnBy,
  useVisits,
} from '../support/app-page.ts';
import { openCompare, untilText } from '../support/compare-page.ts';
import { spyOnGl } from '../support/gl-spy.ts';
import { ENDURANCE, FULL, times } from '../support/length.ts';

const visit = useVisits();
const SMALL = { width: 200, height: 120, before: spyOnGl };

async function turn(page) {
  const angle = await page.evaluate('twinray.view.camera.angle');
  await holdUntil(page, 'ArrowRight', `angle !== ${angle}`);
}

async function loseAfter(page, call, act) {
  const losses = await page.evaluate(`spy.loseAfter('${call}'), spy.losses`);
  await act();
  await page.waitForFunction(`spy.losses > ${losses}`, { timeout: 60_000 });
}

async function expectGpuToReturn(page) {
  await untilDrawnBy(page, 'cpu');
  await turn(page);
  expect(await shownPath(page)).toBe('cpu');
  const picture = await pictureOf(page);
  await page.evaluate('spy.restore()');
  await untilDrawnBy(page, 'gpu');
  expect(await shownPath(page)).toBe('gpu');
  expect(differingBytes(await pictureOf(page), picture)).toBe(0);
}

const MOMENTS = {
  'at rest': (page) => page.evaluate('spy.lose()'),
  'between the passes of a frame': (page) => loseAfter(page, 'drawArrays', () => turn(page)),
  'while a level is uploaded': (page, round) => loseAfter(page, 'texImage3D', () => switchLevel(page, round)),
  async 'while the last loss is made good'(page) {
    await page.evaluate('spy.lose()');
    await loseAfter(page, 'compileShader', () => page.evaluate('spy.restore()'));
  },
  async 'while comparing'(page) {
    await loseAfter(page, 'readPixels', () => openCompare(page, 'was lost'));
    await page.evaluate('spy.restore()');
    await untilText(page, '#compare-count', '0 pixels differ');
    await page.evaluate('spy.lose()');
    await page.keyboard.press('KeyL');
  },
};

test.runIf(FULL)(
  'after each loss play goes on by CPU, and the GPU returns with the same frame',
  ENDURANCE,
  async () => {
    const page = await visit('?level=classic&path=gpu', SMALL);
    const moments = Object.values(MOMENTS);
    for (let round = 0; round < times(moments.length, moments.length, 50); round++) {
      await moments[round % moments.length](page, round);
      await expectGpuToReturn(page);
    }
    expect(await page.evaluate('spy.census().contexts')).toBe(1);
    expect(await textOf(page, '#toasts')).not.toContain('cannot');
  },
);

test.runIf(FULL)('a context that is lost as the app starts is taken up when it returns', async () => {
  const before = `(${spyOnGl})(); spy.loseAfter('getParameter')`;
  await expectGpuToReturn(await visit('?level=classic&path=gpu', { ...SMALL, before }));
});

test.runIf(FULL)('a context that goes and returns in a hidden tab leaves no blank picture', async () => {
  const page = await visit('?level=classic&path=gpu', SMALL);
  const picture = await pictureOf(page);
  const comeBack = await hide(page);
  await page.evaluate('spy.lose(), spy.restore()');
  await comeBack();
  await settle(page);
  expect(await shownPath(page)).toBe('gpu');
  expect(differingBytes(await pictureOf(page), picture)).toBe(0);
});

test("the CPU's canvas is drawn again when the browser has wiped it", async () => {
  const page = await visit('?level=classic&path=cpu', SMALL);
  const picture = await pictureOf(page);
  await page.$eval('canvas[data-path=cpu]', (canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await settle(page);
  expect(differingBytes(await pictureOf(page), picture)).toBe(0);
});

test.runIf(FULL)("the editor's 3D view takes a new context in place of one that never returns", async () => {
  const page = await visit('?level=classic&path=gpu', { ...SMALL, width: 800, height: 500 });
  const context = `document.querySelector('.editor-preview canvas').getContext('webgl2')`;
  await page.keyboard.press('KeyB');
  await page.waitForSelector('.editor-preview[aria-busy=false] canvas', { timeout: 60_000 });
  await page.evaluate(`${context}.getExtension('WEBGL_lose_context').loseContext()`);
  expect(await page.evaluate(`${context}.isContextLost()`)).toBe(true);
  await page.keyboard.down('KeyE');
  await page.waitForFunction(`!${context}.isContextLost()`, { timeout: 60_000 });
});
