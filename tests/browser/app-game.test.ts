// A game in the app is never lost, and never runs unseen.

import { expect, test } from 'vitest';
import { chooseInMenu, hide, screenOf, textOf, toastsOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { untilText } from '../support/compare-page.ts';
import { frames } from '../support/editor-page.ts';
import { FULL } from '../support/length.ts';

const app = useApp();
const ready = (page) => page.waitForFunction('window.twinray?.frame');
const nameOf = (page) => page.evaluate('twinray.level.name');
const stateOf = (page) => page.evaluate('twinray.world.save()');
const tap = (page, key) => page.keyboard.press(key).then(() => frames(page));

/** The sample game, a few steps in, with a shot fired and a key in hand. */
async function begin(before) {
  const { page } = await app.open('?level=game&path=cpu', { width: 480, height: 300, before });
  await ready(page);
  await page.evaluate(`for (let i = 0; i < 60; i++) twinray.world.step({ forward: 1, fire: i === 0 });
    twinray.world.give('key:silver')`);
  return page;
}

async function isRunning(page) {
  await frames(page);
  const time = await page.evaluate('twinray.world.time');
  for (let i = 0; i < 3; i++) await frames(page);
  return (await page.evaluate('twinray.world.time')) > time;
}

test.runIf(FULL)(
  'the menu opens on Resume, a level asks first, and the game outlasts both a reload and another level',
  async () => {
    const page = await begin();
    for (const key of ['Space', 'Enter']) {
      await tap(page, 'KeyO');
      await tap(page, key);
      expect([await page.evaluate('twinray.world.count("key:silver")'), await isRunning(page)]).toEqual([
        1,
        true,
      ]);
    }
    await chooseInMenu(page, 'Classic maze');
    await page.waitForSelector('.question');
    await tap(page, 'Enter');
    expect([await page.$('.question'), await nameOf(page)]).toEqual([null, 'The Moonstone']);

    const state = await stateOf(page);
    await page.reload();
    await ready(page);
    expect([await stateOf(page), await page.evaluate('twinray.paused')]).toEqual([state, true]);

    await chooseInMenu(page, 'Classic maze');
    await page.locator('.question [value=yes]').click();
    await page.waitForFunction(`twinray.level.name === 'Classic maze'`);
    await chooseInMenu(page, 'The Moonstone');
    await page.waitForFunction(`twinray.level.name === 'The Moonstone'`);
    expect(await stateOf(page)).toEqual(state);
  },
);

test("Esc and P pause, the screen says so, and the tools' keys do nothing", async () => {
  const page = await begin();
  await untilText(page, '#help', 'EscPause');
  for (const letter of 'TVBLKXR') await tap(page, `Key${letter}`);
  expect([await screenOf(page), await page.$('dialog[open]'), await isRunning(page)]).toEqual([
    'play',
    null,
    true,
  ]);
  expect(await textOf(page, '#help')).not.toContain('Sandbox');
  for (const key of ['Escape', 'KeyP']) {
    await tap(page, key);
    expect([await textOf(page, '[data-part=banner]'), await isRunning(page)]).toEqual(['Paused', false]);
    await tap(page, key);
    expect([await page.$('#self-test'), await isRunning(page)]).toEqual([null, true]);
  }
  // The Esc that closes the menu is not the game's too.
  for (const key of ['KeyO', 'Escape']) await tap(page, key);
  expect(await isRunning(page)).toBe(true);
});

test.runIf(FULL)(
  'no number of presses on R gives up a game, and one that has ended is not brought back',
  async () => {
    const page = await begin();
    for (const key of ['Escape', 'KeyR', 'KeyR', 'KeyR', 'Space']) await tap(page, key);
    expect(await page.evaluate('twinray.world.count("key:silver")')).toBe(1);
    await page.evaluate('twinray.world.lose()');
    await page.reload();
    await ready(page);
    expect(await page.evaluate('[twinray.world.count("key:silver"), twinray.paused]')).toEqual([0, false]);
  },
);

test.runIf(FULL)('whatever covers the game, or takes the focus from it, pauses it', async () => {
  const page = await begin();
  for (const [command, screen] of [
    ['Sandbox, 2D or 3D', 'plan'],
    ['2D view', 'plan'],
    ['Edit or play', 'editor'],
    ['Compare paths', 'compare'],
  ]) {
    await chooseInMenu(page, `"${command}"`);
    await page.waitForSelector(`body[data-screen=${screen}]`);
    expect(await isRunning(page), screen).toBe(false);
    await chooseInMenu(page, 'Minimap');
    await chooseInMenu(page, 'Resume');
    expect([await screenOf(page), await isRunning(page)]).toEqual(['play', true]);
  }
  await (
    await hide(page)
  )();
  expect(await isRunning(page)).toBe(false);
  await page.mouse.click(240, 100);
  await page.waitForFunction('document.pointerLockElement && !twinray.paused');
  await page.evaluate('document.exitPointerLock()');
  await page.waitForFunction('twinray.paused');
  expect(await page.evaluate('twinray.world.count("key:silver")')).toBe(1);
});

test.runIf(FULL)('stepping into the sandbox asks first, and takes the game out of the address', async () => {
  const page = await begin();
  await chooseInMenu(page, 'Sandbox');
  await tap(page, 'KeyT');
  expect(await nameOf(page)).toBe('The Moonstone');
  await page.locator('.question [value=yes]').click();
  await page.waitForFunction(`twinray.level.name === 'The sandbox'`);
  expect(await page.evaluate('location.search')).toBe('?path=cpu');
});

test.runIf(FULL).each([
  ['full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
  [
    'blocked',
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  ],
])('where storage is %s, leaving the page asks first', async (_, before) => {
  const page = await begin(before);
  expect(await page.evaluate(`dispatchEvent(new Event('beforeunload', { cancelable: true }))`)).toBe(false);
  await chooseInMenu(page, 'Classic maze');
  await untilText(page, '.question', 'will be lost');
});

test.runIf(FULL)('a tab that is closed later does not put back its older game', async () => {
  const first = await begin();
  await tap(first, 'Escape');
  const second = await first.browserContext().newPage();
  await second.goto(first.url());
  await ready(second);
  await second.evaluate(`twinray.world.give('key:gold'); twinray.world.step()`);
  await frames(second);
  await second.close();
  await first.reload();
  await ready(first);
  expect(await first.evaluate('twinray.world.player.items')).toMatchObject({
    'key:silver': 1,
    'key:gold': 1,
  });
});

test.runIf(FULL)('a stored game that no longer fits is said to start again', async () => {
  const games = JSON.stringify({ version: 1, value: [{ key: 'game', save: { version: 1 } }] });
  const page = await begin(`localStorage['twinray.games'] = '${games}'`);
  expect(await toastsOf(page)).toContain('starts again');
});
