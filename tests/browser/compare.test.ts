import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { cameraOf, drop, textOf, useVisits } from '../support/app-page.ts';
import {
  addReadbackNoise,
  openCompare,
  plantFault,
  press,
  selfTestReport,
  untilText,
} from '../support/compare-page.ts';
import { readSnapshot, writeSnapshot } from '../../src/validation/snapshot.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const CLASSIC = '?level=classic&path=cpu';
const EARLIER = resolve('tests/fixtures/version-1.twinray');
const folder = mkdtempSync(join(tmpdir(), 'twinray-compare-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** The same shot, as this release stores it. */
const FIXTURE = fileWith('today.twinray', writeSnapshot(await readSnapshot(readFileSync(EARLIER), EARLIER)));

test('the view finds one wrong pixel, names its stage, and jumps to it', async () => {
  const page = await visit(CLASSIC, { before: plantFault });
  await page.evaluate('twinray.setCamera({ ...twinray.view.camera, angle: 90 })');
  await openCompare(page, '1 pixel differs');
  await untilText(page, '#compare-note', 'texel stage: pixel 70, 150');
  await press(page, 'Depth');
  expect(await textOf(page, '#compare-count')).toBe('0 pixels differ in this layer');
  await press(page, 'Colour');
  await press(page, 'Next difference');
  expect(await page.$$eval('#inspector input', (fields) => fields.map(({ value }) => value))).toEqual([
    '70',
    '150',
  ]);
  const wrong = await page.$$eval('#inspector tr.wrong th', (heads) => heads.map((head) => head.textContent));
  expect(wrong).toEqual(['≠ Texel address', '≠ Colour']);
  expect(await textOf(page, '#inspector-hit')).toMatch(/face of cell \(\d+, \d+\)/);

  await page.keyboard.down('KeyS');
  await page.waitForSelector('#inspector', { hidden: true });
});

test.runIf(FULL)('the comparison keeps its size and outlasts a lost context', async () => {
  function keepContext() {
    const { readPixels } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.readPixels = function (...values) {
      window.loser ??= this.getExtension('WEBGL_lose_context');
      readPixels.apply(this, values);
    };
  }
  const page = await visit(CLASSIC, { before: keepContext });
  await openCompare(page);
  await page.setViewport({ width: 400, height: 400 });
  await page.evaluate('loser.loseContext()');
  await untilText(page, '#compare-count', 'was lost');
  await page.evaluate('loser.restoreContext()');
  await untilText(page, '#compare-count', '0 pixels differ');
  expect(await page.$eval('#compare canvas', ({ width, height }) => [width, height])).toEqual([480, 300]);
  await page.keyboard.press('KeyL');
  await page.waitForFunction('twinray.frame.view.settings.width === 400');
});

test('altered readback is not blamed on the shader', async () => {
  const page = await visit(CLASSIC, { before: addReadbackNoise });
  await openCompare(page, 'by up to 1');
  await untilText(page, '#compare-note', 'This browser alters');
  await page.keyboard.press('KeyP');
  expect(await selfTestReport(page)).toMatch(/inconclusive\nThis browser alters/);
});

test.runIf(FULL)(
  'without WebGL2 the tools say so, and a snapshot is still held against the CPU',
  async () => {
    function removeWebGl() {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, options);
      };
    }
    const page = await visit(CLASSIC, { before: removeWebGl });
    await openCompare(page, 'no WebGL2');
    await drop(page, FIXTURE);
    await untilText(page, '#compare-verdict', 'matches the stored one. This browser has no WebGL2');
  },
);

test('a saved snapshot restores its view, and a bad one changes nothing', async () => {
  function keepDownload() {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = fetch(this.href).then(async (file) => [...new Uint8Array(await file.arrayBuffer())]);
    };
  }
  const page = await visit(CLASSIC, { before: keepDownload });
  await page.evaluate('twinray.setCamera({ ...twinray.view.camera, angle: 33 })');
  await page.keyboard.press('KeyK');
  await untilText(page, '#toasts', 'Saved');
  const bytes = Uint8Array.from(await page.evaluate('saved'));
  await page.keyboard.press('KeyR');

  await drop(page, fileWith('cut.twinray', bytes.subarray(0, 999)));
  await untilText(page, '#toasts', 'cut.twinray: the zip is damaged');
  expect(await page.$('#compare')).toBeNull();

  await drop(page, fileWith('renamed.zip', bytes));
  await untilText(page, '#compare-verdict', 'are the same');
  expect((await cameraOf(page)).angle).toBeCloseTo(33, 3);
});

test.runIf(FULL)('a snapshot says which of its frames differs', async () => {
  const entries = unzipSync(readFileSync(FIXTURE));
  const manifest = strFromU8(entries['snapshot.json']).replace('#ffddaa', '#aaddff');
  const drifted = fileWith('drifted.twinray', zipSync({ ...entries, 'snapshot.json': strToU8(manifest) }));
  const sound = await visit(CLASSIC);
  await drop(sound, drifted);
  await untilText(sound, '#compare-verdict', 'The stored frame differs');
  expect(await textOf(sound, '#compare-count')).toContain('by up to');
  await press(sound, 'CPU · GPU');
  expect(await textOf(sound, '#compare-count')).toBe('0 pixels differ');
  await drop(sound, EARLIER);
  await untilText(sound, '#compare-verdict', "rounds differently. Today's CPU and this GPU agree");

  const faulty = await visit(CLASSIC, { before: plantFault });
  await drop(faulty, FIXTURE);
  await untilText(faulty, '#compare-verdict', 'This GPU differs');
  await untilText(faulty, '#compare-note', 'texel stage: pixel 70, 30');
});
