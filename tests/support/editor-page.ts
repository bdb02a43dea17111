// Drives the editor as its user would.

import { decode } from 'fast-png';
import { fitted } from '../../src/app/map/viewport.ts';

const SIZE = { width: 1000, height: 620 };
export const frames = (page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

/** Drives the editor on a new level, 16 by 12 cells, in map units. */
export function driverOf(page) {
  async function onPage([x, y]) {
    await frames(page);
    const box = await (await page.$('.editor-map')).boundingBox();
    const { centre, scale } = fitted(box, [-0.64, -0.64, 16.64, 12.64]);
    return [
      box.x + box.width / 2 + (x - centre[0]) * scale,
      box.y + box.height / 2 + (y - centre[1]) * scale,
    ];
  }
  async function press(...labels) {
    for (const label of labels) {
      await frames(page);
      const name = `(normalize-space(text())="${label}" or @aria-label="${label}")`;
      await page
        .locator(`::-p-xpath((//*[@id="editor"]|//dialog[contains(@class,"modal")])//button[${name}])`)
        .click();
    }
    await frames(page);
  }
  return {
    page,
    press,
    click: async (point, options) => page.mouse.click(...(await onPage(point)), options),
    async drag(from, to) {
      await page.mouse.move(...(await onPage(from)));
      await page.mouse.down();
      await page.mouse.move(...(await onPage(to)), { steps: 3 });
      await page.mouse.up();
    },
    async keys(...chords) {
      for (const chord of chords) {
        const keys = chord.split('+');
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.reverse()) await page.keyboard.up(key);
        await frames(page);
      }
    },
    async type(name, text, end = '\n') {
      await frames(page);
      await page.click(`#editor [name=${name}]`, { count: 3 });
      await page.keyboard.type(text + end);
    },
    async choose(texture) {
      await frames(page);
      await page.click(`.swatches [title="${texture}"]`);
    },
    async color(color) {
      await frames(page);
      await page.$eval(
        '.palette [type=color]',
        (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('change')),
        color,
      );
    },
    stored: () => page.waitForFunction(`document.querySelector('#draft-status').dataset.status === 'saved'`),
    /** What Save downloads. */
    async saved(button = 'Save') {
      await page.evaluate(() => {
        window.saving = new Promise((resolve) => (URL.createObjectURL = (file) => (resolve(file), '#')));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press(button);
      const [name, bytes] = await page.evaluate(
        'saving.then(async (file) => [file.name, [...new Uint8Array(await file.arrayBuffer())]])',
      );
      return new File([Uint8Array.from(bytes)], name);
    },
    async json() {
      return JSON.parse(await (await this.saved()).text());
    },
    async mapColor(point) {
      const [x, y] = await onPage(point);
      return [...decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data];
    },
    /** The middle of the 3D view beside the map. */
    async previewColor() {
      await frames(page);
      await page.waitForSelector('.editor-preview[aria-busy=false]');
      const { width, height, data, channels } = decode(await (await page.$('.editor-preview')).screenshot());
      const at = ((height >> 1) * width + (width >> 1)) * channels;
      return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
    },
  };
}

/** Opens the editor on a new level. `visit` is from `useVisits`. */
export async function editNewLevel(visit, path = 'cpu', before = undefined) {
  const page = await visit(`?level=classic&path=${path}`, { ...SIZE, before });
  await page.addStyleTag({ content: '#toasts { visibility: hidden }' });
  const editor = driverOf(page);
  await editor.keys('KeyB');
  await editor.press('New');
  return editor;
}

/** Opens the page's draft in another tab of the same browser. */
export async function secondTab({ page }) {
  const other = await page.browserContext().newPage();
  await other.setViewport(SIZE);
  await other.goto(page.url());
  await other.waitForSelector('#editor [name=name]');
  return driverOf(other);
}
