// Drives the app's page as a player would. `twinray` is the app, as the page offers it to the console.

import { decode } from 'fast-png';
import { afterEach, expect } from 'vitest';
import { useApp } from './app-server.ts';

/**
 * Returns `visit`, which opens the app and waits for its first frame. A page that throws fails its test. The
 * visitor has chosen a `resolution`, since the automatic one depends on how busy the machine is.
 */
export function useVisits() {
  const app = useApp();
  const visits = [];
  afterEach(() => expect(visits.splice(0).flatMap(({ errors }) => errors)).toEqual([]));
  return async function visit(query, { resolution = 'native', before = '', ...options } = {}) {
    const choice = JSON.stringify({ version: 1, value: resolution });
    const prelude = `try { localStorage['twinray.resolution'] ??= '${choice}' } catch {}
      ${typeof before === 'function' ? `(${before})()` : before}`;
    const opened = await app.open(query, { width: 480, height: 300, before: prelude, ...options });
    visits.push(opened);
    await opened.page.bringToFront();
    await settle(opened.page);
    return opened.page;
  };
}

/** Waits until the player is at rest and the picture shows it. It stops animations, until `resumeAnimation()`. */
export async function settle(page) {
  await page.waitForFunction('window.twinray', { timeout: 60_000 });
  await page.evaluate(`new Promise((resolve) => {
    // Torches and water never rest.
    window.resumeAnimation ??= twinray.hold('animation');
    let still = 0;
    const stop = twinray.onFrame((view) => {
      still = twinray.frame.view === view && twinray.frame.path === twinray.path ? still + 1 : 0;
      if (still === 5) resolve(stop());
    });
  })`);
}

export const cameraOf = (page) => page.evaluate('twinray.view.camera');
export const textOf = (page, selector) => page.$eval(selector, (element) => element.innerText);

/** Also those that are out of sight. */
export const toastsOf = (page) => page.$eval('#toasts', ({ textContent }) => textContent);
export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    text,
  );
export const screenOf = (page) => page.evaluate('document.body.dataset.screen');

/** Opens the menu, and presses one of its buttons. */
export async function chooseInMenu(page, label) {
  await page.click('#menu-button');
  await page.click(`#menu ::-p-text(${label})`);
}

/** Holds a key until a condition on the camera's fields, such as `x > 2`, is true. */
export async function holdUntil(page, key, condition) {
  await page.keyboard.down(key);
  await page.waitForFunction(`(({ x, y, z, angle, look }) => ${condition})(twinray.view.camera)`);
  await page.keyboard.up(key);
  await settle(page);
}

/** Which path drew, going by the kind of context of the one canvas on show. */
export function shownPath(page) {
  return page.$$eval('#viewport canvas[data-path]', (canvases) =>
    canvases
      .filter((canvas) => canvas.checkVisibility())
      .map((canvas) => (canvas.getContext('2d') ? 'cpu' : canvas.getContext('webgl2') && 'gpu'))
      .join(),
  );
}

export async function togglePath(page) {
  const before = await page.evaluate('twinray.frame.path');
  await page.keyboard.press('KeyG');
  await page.waitForFunction(`twinray.frame.path !== '${before}'`, { timeout: 60_000 });
  await settle(page);
}

export const untilDrawnBy = (page, path) =>
  page.waitForFunction(`twinray.frame.path === '${path}'`, { timeout: 60_000 });

/** Picks a built-in level by its place in the menu, counting round and round. */
export const switchLevel = (page, index) =>
  page.$$eval('#built-in-levels button', (buttons, index) => buttons[index % buttons.length].click(), index);

/** Opens another tab over the page. Returns the function that comes back. */
export async function hide(page) {
  const cover = await page.browserContext().newPage();
  await cover.bringToFront();
  await page.waitForFunction('document.hidden', { polling: 50 });
  return async () => {
    await cover.close();
    await page.bringToFront();
    await page.waitForFunction('!document.hidden');
  };
}

/** The 3D view as it reaches the screen, with nothing over it. */
export async function pictureOf(page) {
  const style = await page.addStyleTag({
    content:
      'body * { visibility: hidden !important } #viewport canvas[data-path] { visibility: visible !important }',
  });
  const { width, data, channels } = decode(await page.screenshot());
  await style.evaluate((element) => element.remove());
  const colorAt = (x, y) => {
    const at = (y * width + x) * channels;
    return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  };
  return { data, colorAt };
}

export const differingBytes = (a, b) => a.data.filter((byte, i) => byte !== b.data[i]).length;

/** Drops files or folders from the disk on the page, through the browser's own drag and drop. */
export async function drop(page, ...files) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 240, y: 150, data });
  await session.detach();
}
