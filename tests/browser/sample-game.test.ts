import { afterEach, expect, test } from 'vitest';
import { shownPath, textOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { FULL, PATHS } from '../support/length.ts';

const app = useApp();
let opened;
afterEach(() => expect(opened.errors).toEqual([]));

/** Guards never rest, so this waits for no still picture. */
async function visit(query, options) {
  opened = await app.open(query, options);
  await opened.page.waitForFunction('window.twinray?.frame', { timeout: 60_000 });
  return opened.page;
}
const twoFrames = (page) =>
  page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
const SMALL = { width: 400, height: 240 };
const partText = (page, part) => page.$eval(`[data-part=${part}]`, (element) => element.textContent);
const until = (page, condition) =>
  page.waitForFunction(`(({ player, actors, status, time, data }) => ${condition})(twinray.world)`);
const bannerShows = (page, text) =>
  page.waitForFunction(`document.querySelector('[data-part=banner]').textContent.startsWith('${text}')`);
const firstGuard = 'actors.find(({ kind }) => kind === "guard")';

test.runIf(FULL)(
  'one click leads from the opening level to the game, which is fetched only then',
  async () => {
    const page = await visit('?path=cpu', {
      ...SMALL,
      dev: true,
      before: () => performance.setResourceTimingBufferSize(2000),
    });
    const isFetched =
      'performance.getEntriesByType("resource").some(({ name }) => name.includes("sample-game/"))';
    expect(await page.evaluate(isFetched)).toBe(false);
    await page.click('#invitation');
    await page.waitForFunction('twinray.level.name === "The Moonstone"');
    expect([await page.evaluate(isFetched), page.url()]).toEqual([
      true,
      expect.stringContaining('level=game'),
    ]);
    expect(await page.$eval('#invitation', ({ hidden }) => hidden)).toBe(true);
    expect(await page.$eval('[aria-current]', ({ textContent }) => textContent)).toBe(
      'The Moonstone, a game',
    );
  },
);

test.each(PATHS)('on the %s it is played, paused, lost, begun again and won', async (path) => {
  const page = await visit(`?level=game&path=${path}`, SMALL);
  // The CPU stands in while the GPU compiles.
  await expect.poll(() => shownPath(page), { timeout: 120_000 }).toBe(path);
  await page.keyboard.down('KeyW');
  await until(page, 'player.y < 47');
  await page.keyboard.up('KeyW');
  await page.keyboard.press('KeyQ');
  await until(page, 'player.items.ammo < 12');
  await page.keyboard.press('Pause');
  await bannerShows(page, 'Paused');
  const pausedAt = await page.evaluate('twinray.world.time');
  await twoFrames(page);
  expect(await page.evaluate('twinray.world.time')).toBe(pausedAt);
  await page.keyboard.press('KeyR');
  await page.locator('.question ::-p-text(Start again)').click();
  await until(page, 'player.items.ammo === 12 && time > 0');

  // Standing in the lit yard is enough.
  await page.evaluate(`((world) => {
    world.teleport({ x: 20.5, y: 25.5 });
    while (world.status === 'playing' && world.time < 300) world.step();
    for (let tick = 0; tick < 130; tick++) world.step();
  })(twinray.world)`);
  await bannerShows(page, 'You died');
  await page.keyboard.press('KeyE');
  await until(page, 'status === "playing" && player.health === 100 && player.y > 47');

  await page.evaluate(`(async () => {
    const { replay, unpack } = await import('/tests/sample-game/recording.ts');
    const beats = unpack(await (await fetch('/tests/fixtures/sample-game.txt')).text());
    twinray.world.restart();
    replay(twinray.world, beats);
  })()`);
  await bannerShows(page, 'You got away');
  expect(await partText(page, 'banner')).toContain('Secrets 1/1');

  // The game's rules end with it.
  await page.keyboard.press('KeyO');
  await page.click('#built-in-levels ::-p-text(Classic)');
  await until(page, 'actors.length === 0 && !player.weapon');
});

test.runIf(FULL)('on a phone, thumbs walk up to the first guard, knock him out and fire', async () => {
  const page = await visit('?level=game&path=cpu', { width: 360, height: 640 });
  const session = await page.createCDPSession();
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function tap(label) {
    const { x, y } = await (await page.$(`[data-part=touch] ::-p-text(${label})`)).boundingBox();
    await touch('touchStart', { x: x + 25, y: y + 25 });
    await touch('touchEnd');
  }
  await touch('touchStart', { x: 80, y: 500 });
  await touch('touchMove', { x: 80, y: 455 });
  await until(page, 'player.y < 47');
  await touch('touchEnd');
  await until(page, 'player.velocityY === 0');
  await page.evaluate(
    '((world) => { while (world.player.y > 40) world.step({ forward: 1, angle: 270 }) })(twinray.world)',
  );
  await tap('use');
  await until(page, `${firstGuard}.health === 0`);
  await tap('fire');
  await until(page, 'player.firedAt');
  await twoFrames(page);
  expect(await textOf(page, '[data-part=status]')).toMatch(/^Health 100\s+Ammo \d+\s+Light [●○]{4}$/);
});
