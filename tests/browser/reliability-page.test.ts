// What a browser may do to a page in mid-play.

import { expect, test } from 'vitest';
import {
  cameraOf,
  differingBytes,
  hide,
  holdUntil,
  pictureOf,
  settle,
  shownPath,
  textOf,
  togglePath,
  useVisits,
} from '../support/app-page.ts';
import { FULL, PATHS } from '../support/length.ts';

const visit = useVisits();
const CLASSIC = '?level=classic&path=cpu';
const sizeOf = (page) =>
  page.evaluate('(({ width, height }) => [width, height])(twinray.frame.view.settings)');
const faultsOf = (page) =>
  page.$$eval('.toast:is(.error, .warning)', (all) => all.map((one) => one.innerText));

async function resize(page, viewport) {
  await page.setViewport(viewport);
  await page.waitForFunction(`innerWidth === ${viewport.width}`);
  await settle(page);
}

test.each(PATHS)('the %s outlasts any size and pixel ratio, with no jump', async (path) => {
  const page = await visit(`?level=classic&path=${path}`);
  const [camera, picture] = [await cameraOf(page), await pictureOf(page)];
  await page.evaluate(`twinray.stage.style.display = 'none'`);
  await settle(page);
  await page.evaluate(`twinray.stage.style.display = ''`);
  for (const [viewport, size] of [
    [{ width: 1, height: 1 }, [1, 1]],
    [{ width: 16384, height: 16 }, [8192, 8]],
    [{ width: 8, height: 4096, deviceScaleFactor: 4 }, [16, 8192]],
    [{ width: 200, height: 100, deviceScaleFactor: 1.25 }, [250, 125]],
    [{ width: 200, height: 100, deviceScaleFactor: 3 }, [600, 300]],
    [{ width: 480, height: 300 }, [480, 300]],
  ]) {
    await resize(page, viewport);
    expect([await sizeOf(page), await shownPath(page), await cameraOf(page)]).toEqual([size, path, camera]);
  }
  expect(differingBytes(await pictureOf(page), picture)).toBe(0);
  expect(await faultsOf(page)).toEqual([]);
});

test.runIf(FULL)(
  'a GPU that gives less room than it promised hands over to the CPU, and says why',
  async () => {
    function stint() {
      Object.defineProperty(WebGL2RenderingContext.prototype, 'drawingBufferWidth', {
        get() {
          return Math.min(this.canvas.width, 500);
        },
      });
    }
    const page = await visit('?level=classic&path=gpu', { before: stint });
    await resize(page, { width: 600, height: 300 });
    expect([await shownPath(page), await sizeOf(page)]).toEqual(['cpu', [600, 300]]);
    expect(await textOf(page, '#toasts')).toContain('cannot draw 600x300');
    await resize(page, { width: 480, height: 300 });
    await togglePath(page);
    expect(await shownPath(page)).toBe('gpu');
  },
);

test.runIf(FULL)('the 2D view, the compare view and the editor outlast a window with no room', async () => {
  const page = await visit(CLASSIC);
  for (const [opens, selector, closes] of [
    ['KeyV', '#plan', ['KeyV', 'KeyV']],
    ['KeyL', '#compare', ['KeyL']],
    ['KeyB', '#editor', []],
  ]) {
    await page.keyboard.press(opens);
    await page.waitForSelector(selector, { visible: true });
    for (const [width, height] of [
      [1, 1],
      [480, 300],
    ]) {
      await page.setViewport({ width, height });
      await page.evaluate(
        '(async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) })()',
      );
    }
    await page.waitForSelector(selector, { visible: true });
    for (const key of closes) await page.keyboard.press(key);
  }
  expect(await faultsOf(page)).toEqual([]);
});

test('no time passes in a hidden tab, and its keys are let go', async () => {
  const page = await visit(CLASSIC);
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction('twinray.view.camera.angle !== 270');
  const comeBack = await hide(page);
  const NOW = '[twinray.world.time, twinray.view.camera.angle]';
  const left = await page.evaluate(
    `window.back = new Promise((done) => twinray.onFrame(() => done(${NOW}))), ${NOW}`,
  );
  await comeBack();
  expect(await page.evaluate('back')).toEqual(left);
  await settle(page);
  expect((await cameraOf(page)).angle).toBeCloseTo(left[1]);
});

test.runIf(FULL)('where storage is full, settings last for the visit', async () => {
  const page = await visit('?path=cpu');
  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.select('[name=resolution]', '200');
  await settle(page);
  expect(await sizeOf(page)).toEqual([320, 200]);
  expect(await page.evaluate(`localStorage.getItem('twinray.resolution')`)).toBe(null);
});

/** Runs before the page's scripts. While `held` is a list, the workers' jobs wait in it. */
function interceptJobs() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...values) {
    if (window.held) window.held.push(() => postMessage.apply(this, values));
    else postMessage.apply(this, values);
  };
}

test.runIf(FULL)('input is heard while the workers draw', async () => {
  const page = await visit(CLASSIC, { before: interceptJobs });
  await page.evaluate('window.held = [], window.shown = twinray.frame');
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction('held.length > 0 && twinray.view.camera.angle > 300');
  await page.keyboard.up('ArrowRight');
  expect(await page.evaluate('twinray.frame === shown')).toBe(true);
  await page.evaluate('for (const send of held.splice(0)) send(); held = undefined');
  await settle(page);
  expect(await page.evaluate('twinray.frame.view.camera.angle')).toBe((await cameraOf(page)).angle);
});

test.runIf(FULL)('play goes on, with the right picture, after a worker dies without a word', async () => {
  const page = await visit(CLASSIC);
  await page.workers()[0].evaluate('onmessage = () => close()');
  await holdUntil(page, 'ArrowRight', 'angle !== 270');
  expect(await shownPath(page)).toBe('cpu');
  const picture = await pictureOf(page);
  await togglePath(page);
  expect(differingBytes(await pictureOf(page), picture)).toBe(0);
  expect(await faultsOf(page)).toEqual([]);
});

test.runIf(FULL)('a camera that is not finite gets a clear error, and changes nothing', async () => {
  const page = await visit(CLASSIC);
  const camera = await cameraOf(page);
  for (const field of Object.keys(camera)) {
    for (const value of [NaN, Infinity, -Infinity]) {
      await expect(
        page.evaluate(`twinray.setCamera({ ...twinray.view.camera, ${field}: ${value} })`),
      ).rejects.toThrow(`The camera's ${field} must be a finite number, not ${value}`);
    }
  }
  await settle(page);
  expect(await cameraOf(page)).toEqual(camera);
  await holdUntil(page, 'ArrowUp', 'y < 8');
});

test.runIf(FULL)('Tab reaches every control of the menu, and Enter works its buttons', async () => {
  const page = await visit(CLASSIC);
  await page.keyboard.press('KeyO');
  const count = await page.$$eval('#menu :is(a, button, input, select)', (controls) => {
    window.unreached = new Set(controls.filter((control) => control.checkVisibility() && !control.disabled));
    window.unreached.delete(document.activeElement);
    addEventListener('focusin', ({ target }) => window.unreached.delete(target));
    return window.unreached.size;
  });
  for (let i = 0; i < count; i++) await page.keyboard.press('Tab');
  expect(await page.evaluate('[...unreached].map((control) => control.outerHTML)')).toEqual([]);
  for (const key of ['Escape', 'KeyO', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.evaluate(`[twinray.level.width === 10, document.getElementById('menu').open]`)).toEqual([
    false,
    false,
  ]);
  await holdUntil(page, 'ArrowUp', 'look > 0');
});

test.runIf(FULL)("a game's bad value is not blamed on the GPU", async () => {
  const page = await visit('?level=dungeon&path=gpu', { width: 96, height: 60 });
  await page.evaluate(`{
    const { level, camera: { x, y } } = twinray.view;
    level.lights.push((window.lamp = { x, y, radius: 3, color: '#ff0000', flicker: 7 }));
  }`);
  await page.waitForSelector('.toast.error');
  expect(await textOf(page, '#toasts')).not.toContain('GPU');
  await page.evaluate(`lamp.flicker = 0`);
  await settle(page);
  expect(await shownPath(page)).toBe('gpu');
});
