// The example shooter, as its export.

import { readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import which from 'which';
import { findBrowser } from '../../src/cli/browser.ts';
import { recordedInputs, replay, startShooter } from '../shooter/recording.ts';
import { run, useCommand } from '../support/command.ts';
import { FULL } from '../support/length.ts';
import { usePages } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
await cp('examples/shooter', at('shooter'), { recursive: true });
const exported = await twinray(['export', 'shooter/index.html', '-o', 'shooter.html']);
const url = String(pathToFileURL(at('shooter.html')));
const open = usePages();

const inputs = recordedInputs();
const world = await startShooter();
const deeds = new Set();
world.on('fire', ({ name }) => void deeds.add(name));
world.on('action', (name) => deeds.add(name));
const states = replay(world, inputs);

async function visit() {
  const { page, ...rest } = await open(url);
  await page.waitForFunction('window.game');
  const expectFocus = (text) =>
    expect
      .poll(() => page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent'), {
        timeout: 20_000,
      })
      .toBe(text);
  async function press(key) {
    await page.keyboard.press(key);
    for (let frame = 0; frame < 3; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  }
  return { page, expectFocus, press, ...rest };
}

test('it is under 200 lines, and exports with no warning', () => {
  const files = readdirSync('examples/shooter', { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  const text = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join('');
  expect(text.split('\n').length).toBeLessThan(200);
  expect(exported).toMatchObject({ status: 0, stderr: '' });
});

test('the recording wins in Node, with both weapons and both actions', () => {
  expect([world.message, world.levelIndex]).toEqual(['The keep is yours\n6 felled', 1]);
  expect(deeds).toEqual(new Set(['pistol', 'launcher', 'reload', 'swap']));
});

test('offline, the menus start, pause, save and continue it, and its music follows', async () => {
  const { page, expectFocus, press, requests, warnings } = await visit();
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loops = [];
    AudioBufferSourceNode.prototype.start = function () {
      if (this.loop) window.loops.push(this);
      start.call(this);
    };
  });
  await expectFocus('New game');
  expect(await page.evaluate('game.world.time')).toBe(0);
  await press('Enter');
  await expectFocus('3D view');
  await page.waitForFunction(`loops[0]?.context.state === 'running'`);
  await press('KeyQ');
  await press('KeyR');
  await page.waitForFunction(`game.world.count('ammo') === 23`);

  await page.evaluate('game.world.goTo(1)');
  await press('Escape');
  await expectFocus('Resume');
  await page.waitForFunction(`loops.length === 1 && loops[0].context.state === 'suspended'`);
  await press('ArrowDown');
  await press('KeyE');
  await expectFocus('Save');
  expect(await page.$eval('[data-part=menu-status]', (line) => line.textContent)).toBe('Saved');

  await page.reload();
  await page.waitForFunction('window.game');
  await expectFocus('Continue');
  await page.click('[data-part=menu-item]');
  await expectFocus('3D view');
  expect(await page.evaluate(`[game.paused, game.world.levelIndex, game.world.count('ammo')]`)).toEqual([
    false,
    1,
    23,
  ]);
  expect([new Set(requests), warnings]).toEqual([new Set([url]), []]);
});

test.runIf(FULL)('the wheel and a touch button swap weapons, and a gamepad works the menu', async () => {
  const { page, expectFocus } = await visit();
  await page.evaluate(`navigator.getGamepads = () => [{ buttons: [{ pressed: true }], axes: [0, 0] }]`);
  await expectFocus('3D view');
  await page.evaluate(`navigator.getGamepads = () => []; game.world.give('rockets')`);
  await page.mouse.click(160, 100);
  await page.waitForFunction('document.pointerLockElement');
  await page.mouse.wheel({ deltaY: 100 });
  await page.waitForFunction(`game.world.player.weapon.name === 'pistol'`);

  await page.setViewport({ width: 360, height: 640, hasTouch: true });
  await page.waitForFunction('window.game');
  await page.tap('[data-part=menu-item]');
  await page.evaluate(`game.world.give('rockets')`);
  await page.tap('[role=application]');
  await (await page.waitForSelector('[data-part=Button6]::-p-text(swap)', { visible: true })).tap();
  await page.waitForFunction(`game.world.player.weapon.name === 'pistol'`);
});

test.runIf(FULL)('the recording passes through the same states in Chromium', async () => {
  const { page } = await visit();
  expect(await page.evaluate(`(${replay})(game.world, ${JSON.stringify(inputs)})`)).toEqual(states);
});

test.runIf(FULL && findBrowser('firefox') && which.sync('xvfb-run', { nothrow: true }))(
  'and in Firefox',
  async () => {
    const program = [process.execPath, '--import', 'tsx', 'tests/shooter/replay-in-firefox.ts', url];
    const { stdout, stderr } = await run('xvfb-run', ['-a', ...program]);
    expect(JSON.parse(stdout.match(/^\[".*/m)?.[0] ?? 'null'), stderr).toEqual(states);
  },
);
