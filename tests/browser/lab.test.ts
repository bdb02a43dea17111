// The lab, as a learner uses it.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCENE, SCENE_JSON, START } from '../lab/scene.ts';
import { edit, STARTER } from '../lab/shaders.ts';
import { drawTextbook, toBmp } from '../lab/textbook.ts';
import { drop, textOf, useVisits, waitForText } from '../support/app-page.ts';
import { useScratchFolder } from '../support/command.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const folder = await useScratchFolder();
const QUERY = '?level=classic&path=cpu';
const SIZE = { width: 900, height: 1400, resolution: 200 };

const press = (page, label) => page.click(`#lab button::-p-text(${label})`);
const idle = (page) => page.waitForSelector('#lab[aria-busy=false]');
const stored = (page, id) =>
  page.evaluate(`JSON.parse(localStorage['twinray.lab.shaders']).value.${id}.text`);
const reload = (page) => page.reload().then(() => idle(page));

async function type(page, text) {
  await page.focus('.cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.sendCharacter(text);
}

async function dropFile(page, name, contents) {
  await writeFile(join(folder, name), contents);
  await drop(page, join(folder, name));
}

/** Counts the lab's shaders, and lets a test stall the GPU or take it away. */
function spy() {
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource, clientWaitSync } = gl;
  window.compiled = 0;
  gl.shaderSource = function (shader, source) {
    if (source.includes('lab_main')) [window.compiled, window.labGl] = [window.compiled + 1, this];
    shaderSource.call(this, shader, source);
  };
  gl.clientWaitSync = function (...args) {
    if (window.stall) window.stalledAt ??= performance.now();
    return window.stall ? this.TIMEOUT_EXPIRED : clientWaitSync.apply(this, args);
  };
}

test('a newcomer passes the first lesson, and keeps their work', async () => {
  const page = await visit(QUERY, SIZE);
  const hasEditor = () =>
    page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => name.includes('lab-view'))`);
  expect(await hasEditor()).toBe(false);
  await page.keyboard.press('KeyJ');
  await page.waitForSelector('#lab');
  expect(await hasEditor()).toBe(true);

  await press(page, '1 Walls');
  await waitForText(page, '#lab-findings', 'Wrong in');
  for (const button of await page.$$('#lab-lesson li button')) await button.click();
  await waitForText(page, '#lab-problems', 'This loop does not end');
  expect(await textOf(page, '#lab-drawing')).toContain('last good shader');
  await page.waitForSelector('.cm-lint-marker-error');

  const y =
    'depth = next.y; next.y += delta.y; cell.y += int(sign(ray.y)); face = ray.y < 0.0 ? SOUTH : NORTH;';
  const own = edit(await stored(page, 'walls'), [/\/\/ Your turn.*/, y]);
  await type(page, own);
  await waitForText(page, '#lab-tabs', '1 Walls ✓');
  expect(await textOf(page, '#lab-drawing')).toBe('Your shader');
  expect(await page.$('.cm-lint-marker-error')).toBe(null);

  await type(page, `${own}oops`);
  await reload(page);
  expect(await stored(page, 'walls')).toBe(`${own}oops`);
  expect(await textOf(page, '#lab-problems')).toMatch(/^Line \d+: /);
  expect(await textOf(page, '#lab-drawing')).toContain('last good shader');
});

test.runIf(FULL)(
  'a shared shader waits for Run, in a dropped level, and a screenshot is compared',
  async () => {
    const page = await visit(`${QUERY}&lab`, { ...SIZE, before: spy });
    await dropFile(page, 'room.json', JSON.stringify(SCENE_JSON));
    await waitForText(page, '.lab-bar', 'room');
    await dropFile(page, 'mine.frag', edit(STARTER, ['1.0 - height', 'height']));
    await waitForText(page, '#lab-findings', 'An upside-down texture');
    await press(page, 'Show a wrong pixel');
    await waitForText(page, '#lab-inspector tr.wrong', 'UV');
    expect(await textOf(page, '#lab-step')).toContain('The ray hits its');
    await press(page, '‹');
    expect(await textOf(page, '#lab-step')).toContain('line comes first');
    await press(page, 'Share');
    const { search, hash } = new URL(
      await (await page.waitForSelector('[name=link]')).evaluate(({ value }) => value),
    );

    const reader = await visit(`?path=cpu${search.replace('?', '&')}${hash}`, { ...SIZE, before: spy });
    for (const arrive of [idle, reload]) {
      await arrive(reader);
      expect(await textOf(reader, '#lab-problems')).toContain('came in a link');
      expect(await reader.evaluate('compiled')).toBe(0);
    }
    await press(reader, 'Run');
    await waitForText(reader, '#lab-findings', 'An upside-down texture');
    await press(reader, 'Starter');
    await waitForText(reader, '#lab-findings', 'Right in');

    await dropFile(reader, 'shot.bmp', toBmp(drawTextbook(SCENE, START, 400, 250, { fisheye: true })));
    await waitForText(reader, '#lab-findings', 'Fisheye');
    await dropFile(reader, 'shot.bmp', toBmp(drawTextbook(SCENE, START, 400, 250)));
    await waitForText(reader, '#lab-findings', 'The screenshot matches');
  },
);

test.runIf(FULL)(
  'a lost context and a frame that never ends lose no work, and nothing runs at reload',
  async () => {
    const page = await visit(`${QUERY}&lab`, { ...SIZE, before: spy });
    async function expectHeld(text, words) {
      await reload(page);
      expect(await textOf(page, '#lab-problems')).toContain(words);
      expect([await stored(page, 'starter'), await page.evaluate('compiled')]).toEqual([text, 0]);
    }
    await idle(page);
    await type(page, `${STARTER}// mine`);
    await page.evaluate(`labGl.getExtension('WEBGL_lose_context').loseContext()`);
    await waitForText(page, '#lab-problems', 'took the WebGL context away');
    await expectHeld(`${STARTER}// mine`, 'was stopped');

    await page.evaluate('window.stall = true');
    await press(page, 'Run');
    await page.waitForFunction('performance.now() - window.stalledAt > 1100');
    await expectHeld(`${STARTER}// mine`, 'still running when the page last closed');

    // The lab gives up by itself, here with its patience cut short.
    await page.evaluate(`window.stall = true;
    window.setTimeout = ((wait) => (act, ms, ...args) => wait(act, Math.min(ms ?? 0, 400), ...args))(setTimeout)`);
    await press(page, 'Run');
    await waitForText(page, '#lab-problems', 'seconds for one frame');
    await expectHeld(`${STARTER}// mine`, 'was stopped');
    await press(page, 'Run');
    await waitForText(page, '#lab-findings', 'Right in');
  },
);

test.runIf(FULL)("a link pasted into the page opens in its own level, not the lab's last", async () => {
  const page = await visit(`${QUERY}&lab`, SIZE);
  await idle(page);
  await press(page, 'Share');
  const link = await (await page.waitForSelector('[name=link]')).evaluate(({ value }) => value);
  await page.keyboard.press('Escape');
  await page.click('.lab-bar [title^="The level"]');
  await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await waitForText(page, '#lab-problems', 'came in a link');
  expect(await textOf(page, '.lab-bar [title^="The level"][aria-pressed=true]')).toBe('Classic maze');
});
