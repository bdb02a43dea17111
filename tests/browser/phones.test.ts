// On small screens, nothing covers anything else, and everything can be reached.

import { expect, test } from 'vitest';
import { chooseInMenu, textOf } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { frames } from '../support/editor-page.ts';
import { times } from '../support/length.ts';

const app = useApp();
const ALL_SIZES = [
  [320, 568],
  [667, 375],
  [412, 915],
  [568, 320],
  [360, 640],
  [844, 390],
];
const SIZES = ALL_SIZES.slice(0, times(1, 3, 6));
const PARTS = 'goal headline details message hint chip stick Button1 Button2 Button3 Button4 Corner'.split(
  ' ',
);
const OVERLAYS = `#toolbar, #minimap, #toasts:has(.toast), #help, ${PARTS.map((part) => `[data-part=${part}]`).join()}`;

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all
      .map((one) => ({
        name: one.id || one.dataset.part || one.textContent || one.className,
        ...one.getBoundingClientRect().toJSON(),
      }))
      .filter(({ width, height }) => width > 0 && height > 0),
  );

/** What overlaps, or leaves the part of the screen that no notch covers. */
function clashes(boxes, { width, height }, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const isRound = ({ name }) => name.startsWith('Button');
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const overlap = (a, b) =>
    isRound(a) && isRound(b)
      ? Math.hypot(...middle(a).map((value, axis) => value - middle(b)[axis])) < (a.width + b.width) / 2
      : Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return boxes.flatMap((a, i) => [
    ...(a.left < left || a.top < top || a.right > width - right + 0.5 || a.bottom > height - bottom + 0.5
      ? [`${a.name} is cut off`]
      : []),
    ...boxes.slice(i + 1).flatMap((b) => (overlap(a, b) ? `${a.name} is on ${b.name}` : [])),
  ]);
}

test.each(SIZES)('at %ix%i, in the fullest state of the game and in the editor', async (width, height) => {
  const size = { width, height };
  const { page, errors } = await app.open('?path=cpu', { ...size, hasTouch: true, isMobile: true });
  await page.waitForFunction('window.twinray?.frame');
  await frames(page);
  const buttons = await boxesOf(page, '#toolbar button');
  expect(clashes(buttons, size)).toEqual([]);
  expect(buttons.filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);

  await page.tap('#invitation');
  await page.waitForFunction('twinray.inProgress');
  const notch = height > width ? { top: 24, bottom: 20 } : { left: 30, right: 30, bottom: 16 };
  await (await page.createCDPSession()).send('Emulation.setSafeAreaInsetsOverride', { insets: notch });
  await page.evaluate(`((world) => {
    world.teleport({ x: 20.5, y: 41.5 });
    world.step();
    for (const item of ['key:silver', 'key:gold', 'moonstone']) world.give(item);
    world.give('gem', 12);
    world.teleport(twinray.level.start);
    world.say('Creep up behind him, and press {use} to knock him out\\nGuards see you sooner in the light', 100);
    twinray.toast('The GPU was lost. The CPU draws until it is back.', 'error');
    for (const old of document.querySelectorAll('.toast.info')) old.remove();
  })(twinray.world)`);
  async function expectClear(...names) {
    await frames(page);
    const boxes = await boxesOf(page, OVERLAYS);
    expect(boxes.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['toolbar', 'minimap', 'chip', 'stick', 'Button2', ...names]),
    );
    expect(clashes(boxes, size, notch)).toEqual([]);
  }
  await expectClear('goal', 'message', 'toasts', 'Button1', 'Corner');
  expect(await textOf(page, '[data-part=message]')).toContain('press Use to knock');

  await page.$eval('.toast', (toast) => toast.remove());
  await page.tap('[data-part=Corner]');
  await page.waitForFunction('twinray.paused');
  await expectClear('hint', 'headline', 'help');
  expect(await textOf(page, '#help')).toMatch(/^Left thumb[^]*Look around$/);
  await page.tap('[data-part=Corner]');
  await page.waitForFunction('!twinray.paused');
  await page.evaluate(
    `twinray.world.win('You got away\\nTime 12:34 · Guards 21/21\\nSecrets 1/1 · Gems 12/12')`,
  );
  await expectClear('details');

  await chooseInMenu(page, 'Edit or play');
  await frames(page);
  const controls = await boxesOf(page, '#toolbar, .editor-tools button, .editor-bar button, .editor-map');
  expect(clashes(controls, size, notch)).toEqual([]);
  expect(controls.find(({ name }) => name === 'editor-map').height).toBeGreaterThan(height / 3);
  expect(
    await page.$eval(
      '.editor-tools',
      (rail) => rail.scrollWidth - rail.clientWidth + rail.scrollHeight - rail.clientHeight,
    ),
  ).toBe(0);
  expect(errors).toEqual([]);
});
