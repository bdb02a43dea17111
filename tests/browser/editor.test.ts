import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/index.ts';
import {
  cameraOf,
  drop,
  pictureOf,
  settle,
  textOf,
  toastsOf,
  useVisits,
  waitForText,
} from '../support/app-page.ts';
import { useScratchFolder } from '../support/command.ts';
import { editNewLevel, frames } from '../support/editor-page.ts';
import { FULL, PATHS } from '../support/length.ts';

const visit = useVisits();
const scratch = await useScratchFolder();
const IMAGE = `${process.cwd()}/tests/fixtures/room/art/step.png`;
const edit = (path, before) => editNewLevel(visit, path, before);

describe.each(PATHS)('on the %s', (path) => {
  test('an edit shows in 3D, is undone, outlasts a reload, plays, and travels in a link', async () => {
    const editor = await edit(path);
    const { page } = editor;
    await editor.type('shading', '0');
    await editor.press('Wall');
    await editor.color('#20c040');
    await editor.drag([6.5, 3.5], [6.5, 8.5]);
    const shows = () => expect.poll(() => editor.previewColor(), { timeout: 60_000 });
    await shows().toBe('#20c040');
    expect(
      await page.$eval('.editor-preview canvas', (canvas) => (canvas.getContext('2d') ? 'cpu' : 'gpu')),
    ).toBe(path);
    await editor.keys('Control+KeyZ');
    await shows().not.toBe('#20c040');
    await editor.press('Redo');
    await editor.stored();
    await page.reload();
    await shows().toBe('#20c040');

    // The camera stands on the start, and the second click reaches it.
    await editor.click([2.5, 5.5]);
    await editor.click([2.5, 5.5]);
    await editor.drag([2.5, 5.5], [4.5, 6.5]);
    await editor.press('Share');
    const link = await page
      .waitForSelector('[name=link]')
      .then((input) => input.evaluate(({ value }) => value));
    await editor.keys('Escape', 'KeyB');
    await settle(page);
    const place = { x: expect.closeTo(4.5, 1), y: expect.closeTo(6.5, 1), angle: 0 };
    expect(await cameraOf(page)).toMatchObject(place);
    expect((await pictureOf(page)).colorAt(500, 310)).toBe('#20c040');

    const guest = await visit(`?path=${path}${new URL(link).hash}`);
    expect(await cameraOf(guest)).toMatchObject(place);
    expect(await guest.evaluate('twinray.frame.path')).toBe(path);
    expect((await pictureOf(guest)).colorAt(240, 150)).toBe('#20c040');
  });
});

test('makes a sun, a spotlight, a mirror and portals', async () => {
  const editor = await edit();
  await editor.type('ambientOcclusion', '0.5');
  await editor.press('Sun');
  await editor.click([8, 11]);
  await editor.type('elevation', '20');
  await editor.press('Light');
  await editor.type('cone', '40');
  await editor.drag([5, 5], [5, 2]);
  await editor.press('Finish');
  await editor.click([15.5, 5.5]);
  await editor.press('Portal');
  await editor.drag([4.5, 1.2], [1.2, 8.5]);
  await editor.click([8.5, 1.2]);
  await editor.click([8.5, 10.8]);
  await editor.click([4.5, 1], { button: 'right' });
  await editor.press('Select');
  await editor.drag([8.5, 1], [14.9, 2.5]);
  const portals = [{ from: { x: 15, y: 2, face: 'west' }, to: { x: 8, y: 11, face: 'north' } }];
  const json = await editor.json();
  expect(json).toMatchObject({
    ambientOcclusion: 0.5,
    sun: { angle: 90, elevation: 20 },
    lights: [{ x: 5, y: 5, cone: 40, angle: -90 }],
    textures: { 'reflect 0.5: brick': { image: 'brick', reflect: 0.5 } },
    portals,
  });
  expect(json.legend[json.map[5][15]].wall).toBe('reflect 0.5: brick');

  await editor.press('Room');
  await editor.click([8.5, 11.5]);
  await waitForText(editor.page, '.editor-problems', 'A portal is shut: there is no wall at (8, 11)');
  await editor.keys('Control+KeyZ');
  expect((await editor.json()).portals).toEqual(portals);
});

test.runIf(FULL)('places, moves, changes and deletes each kind of thing', async () => {
  const editor = await edit();
  await editor.press('Wall', 'Box');
  await editor.drag([8.5, 1.5], [8.5, 10.5]);
  await editor.press('Height');
  await editor.drag([10.5, 1.5], [11.5, 2.5]);
  await editor.press('Paint', 'Fill');
  await editor.click([4.5, 9.5]);
  for (const [tool, texture, from, to] of [
    ['Door', 'door-gold', [8.5, 3.5]],
    ['Segment', 'fence', [11, 6], [13, 8]],
    ['Sprite', 'key-gold', [5, 2]],
    ['Light', undefined, [5, 8]],
    ['Decal', 'crack', [3, 1.2]],
    ['Start', undefined, [13.3, 3.3], [13.5, 5.5]],
  ]) {
    await editor.press(tool);
    if (texture) await editor.choose(texture);
    await editor.drag(from, to ?? from);
  }
  await editor.press('Select');
  await editor.drag([8.5, 3.5], [8.5, 5.5]);
  await editor.drag([13, 8], [14, 9]);
  await editor.drag([5, 2], [6, 3]);
  await editor.type('data', '{"patrol": [[6, 3]]}');
  await editor.type('data', '{"patrol": [');
  await editor.click([5, 8]);
  await editor.type('radius', '9999');
  const json = await editor.json();
  const cellAt = (x, y) => json.legend[json.map[y][x]];
  expect([cellAt(8, 3), cellAt(8, 5), cellAt(11, 2), cellAt(1, 1), cellAt(9, 1)]).toMatchObject([
    { wall: 'stone' },
    { door: { texture: 'door-gold', key: 'gold' } },
    { floorHeight: 0.25 },
    { floor: 'moss' },
    { floor: 'cobble', floorHeight: 0 },
  ]);
  expect(json).toMatchObject({
    segments: [{ from: [11, 6], to: [14, 9], wall: 'fence' }],
    sprites: [{ x: 6, y: 3, texture: 'key-gold', name: 'key:gold', data: { patrol: [[6, 3]] } }],
    lights: [{ x: 5, y: 8, radius: 4096 }],
    decals: [{ x: 3, y: 1, face: 'south', texture: 'crack' }],
    start: { x: 13.5, y: 3.5, angle: 90 },
  });

  await editor.press('Delete');
  for (const point of [
    [6, 3],
    [12, 7],
    [3, 1],
    [8.5, 5.5],
  ])
    await editor.click(point, { button: 'right' });
  const emptied = await editor.json();
  expect(JSON.stringify(emptied)).not.toMatch(/segments|sprites|lights|decals|door/);
});

test.runIf(FULL)('paints one face, and selects, by a click in 3D', async () => {
  const editor = await edit();
  await editor.press('Paint');
  await editor.previewColor();
  await editor.page.click('.editor-preview');
  await editor.press('Select');
  await editor.page.click('.editor-preview');
  await editor.type('push', '2.4');
  const { map, legend } = await editor.json();
  expect(legend[map[5][15]]).toEqual({
    wall: { north: 'brick', south: 'brick', east: 'brick', west: 'moss' },
    push: 2,
  });
});

test.runIf(FULL)('works by keyboard alone', async () => {
  const editor = await edit();
  const { page } = editor;
  await editor.keys('Digit2', 'ArrowUp', 'ArrowUp');
  await page.keyboard.down('Space');
  await editor.keys('ArrowRight', 'ArrowRight');
  await page.keyboard.up('Space');
  await editor.keys('Digit8', 'Tab', 'Tab', 'Tab');
  await page.keyboard.type('boss 1');
  await editor.keys('Escape', 'ArrowDown', 'Shift+ArrowRight', 'Space', 'ArrowDown', 'Space', 'Delete');
  const { map, sprites } = await editor.json();
  expect(map[3]).toBe('#.AAA..........#');
  expect(sprites).toMatchObject([{ x: 4.75, y: 4.5, name: 'boss 1' }]);
});

test.runIf(FULL)('keeps play apart from the document', async () => {
  const editor = await edit();
  await editor.press('Sprite');
  await editor.choose('gem');
  await editor.click([3.5, 5.5]);
  await editor.press('Play from here');
  await editor.page.keyboard.down('KeyW');
  await editor.page.waitForFunction('twinray.view.level.sprites.length === 0');
  await editor.page.keyboard.up('KeyW');
  await editor.keys('KeyB');
  expect((await editor.json()).sprites).toMatchObject([{ texture: 'gem' }]);
});

test.runIf(FULL)('gives up the focus as it closes, so that a key held right after stays held', async () => {
  const editor = await edit();
  await editor.click([3.5, 5.5]);
  const focused = await editor.page.$eval('#editor', (root) => {
    const before = root.contains(document.activeElement);
    [...root.querySelectorAll('button')]
      .find((button) => button.textContent.includes('Play from here'))
      .click();
    return [before, root.contains(document.activeElement)];
  });
  expect(focused).toEqual([true, false]);
});

test.runIf(FULL)('brings in an image, resizes, and saves a zip that loads', async () => {
  const editor = await edit();
  const { page } = editor;
  await editor.press('Wall');
  await drop(page, IMAGE);
  await page.waitForSelector('.swatches [title="step.png"] :checked');
  await editor.click([4.5, 4.5]);
  await editor.press('Resize');
  await page.locator('dialog [name=width]').fill('20');
  await page.click('dialog [value=east]');
  await page.keyboard.press('Enter');
  await frames(page);
  await editor.stored();
  await page.reload();
  await page.waitForSelector('#editor:not([hidden])');
  const file = await editor.saved();
  const level = await loadLevel([file]);
  expect([file.name, level.width, level.warnings]).toEqual(['untitled.zip', 20, []]);
  expect(level.cellTypes[level.cells[4 * 20 + 8]].north).toBe('step.png');
  expect(level.images.get('step.png').width).toBe(decode(readFileSync(IMAGE)).width);
});

test.runIf(FULL)('undoes an image that was painted with, and goes on to play', async () => {
  const editor = await edit();
  const { page } = editor;
  await editor.press('Wall');
  await drop(page, IMAGE);
  await page.waitForSelector('.swatches [title="step.png"] :checked');
  await editor.click([4.5, 4.5]);
  await editor.keys('Control+KeyZ', 'Control+KeyZ');
  await editor.previewColor();
  await editor.press('Play from here');
  await settle(page);
  await editor.stored();
  await page.reload();
  await page.waitForSelector('#editor:not([hidden])');
  await editor.press('Wall');
  expect(await page.$('.swatches [title="step.png"]')).toBe(null);
});

test.runIf(FULL)('applies what was typed before a button acts', async () => {
  const editor = await edit();
  await editor.type('name', 'Crypt', '');
  expect((await editor.json()).name).toBe('Crypt');
});

test.runIf(FULL)('gives what was typed to the cell that it was typed for', async () => {
  const editor = await edit();
  await editor.click([0.5, 0.5]);
  await editor.type('push', '2', '');
  await editor.previewColor();
  // A finger selects before the field loses the focus.
  await editor.page.tap('.editor-preview');
  await editor.page.waitForSelector('.inspector h2::-p-text(Wall at 15, 5)');
  const { map, legend } = await editor.json();
  expect([legend[map[0][0]].push, legend[map[5][15]].push]).toEqual([2, undefined]);
});

test.runIf(FULL)('takes a missing texture into the draft, and keeps the edits', async () => {
  const editor = await edit();
  const { page } = editor;
  const file = join(scratch, 'lacking.json');
  writeFileSync(
    file,
    JSON.stringify({ name: 'Lacking', map: ['#.'], legend: { '#': { wall: 'art/step.png' }, '.': {} } }),
  );
  await drop(page, file);
  await page.waitForSelector('.editor-title ::-p-text(Lacking)');
  await editor.type('name', 'Edited');
  await drop(page, IMAGE);
  await expect.poll(() => toastsOf(page), { timeout: 30_000 }).toContain('Added');
  const { name, images } = await loadLevel([await editor.saved()]);
  expect([name, images.get('art/step.png').width]).toEqual(['Edited', decode(readFileSync(IMAGE)).width]);
});

async function openAnotherLevelAndComeBack(editor) {
  await editor.press('Wall');
  await editor.click([4.5, 4.5]);
  await editor.page.click('#menu-button');
  await editor.page.click('#built-in-levels ::-p-text(Classic)');
  await editor.page.waitForSelector('.editor-title ::-p-text(Classic)');
  expect(await toastsOf(editor.page)).toContain('“Untitled” are kept under Drafts');
  await editor.press('Drafts');
  await editor.page.locator('.draft').click();
  expect((await editor.json()).map[4]).toBe('#...A..........#');
}

async function editLargeMap() {
  const editor = await edit();
  await editor.press('Resize');
  for (const side of ['width', 'height']) await editor.page.locator(`dialog [name=${side}]`).fill('300');
  await editor.keys('Enter');
  await editor.stored();
  return editor;
}

test.runIf(FULL)('stores the steps on a large map together, and at once when the page is left', async () => {
  const editor = await editLargeMap();
  const { page } = editor;
  await page.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    window.writes = 0;
    IDBObjectStore.prototype.put = function (value, key) {
      writes += key.startsWith('level:');
      return put.call(this, value, key);
    };
    // No wait ends by itself.
    window.setTimeout = () => 0;
  }`);
  for (const name of ['One', 'Two', 'Three']) await editor.type('name', name);
  await frames(page);
  expect(await page.evaluate('writes')).toBe(0);
  await page.evaluate(`dispatchEvent(new Event('pagehide'))`);
  await editor.stored();
  expect(await page.evaluate('writes')).toBe(1);
  await page.reload();
  await page.waitForSelector('.editor-title ::-p-text(Three)');
});

test.runIf(FULL)('takes a cancelled stroke out of the draft that was stored in its midst', async () => {
  const editor = await editLargeMap();
  const { page } = editor;
  await page.evaluate('void (window.setTimeout = () => 0)');
  await editor.type('name', 'Large');
  await editor.press('Wall');
  const { map } = await editor.json();
  await page.focus('.editor-map');
  await page.keyboard.down('Space');
  const storeNow = () => page.evaluate(`dispatchEvent(new Event('pagehide'))`).then(() => frames(page));
  await storeNow();
  await editor.stored();
  await editor.keys('Escape');
  await page.keyboard.up('Space');
  await storeNow();
  await editor.stored();
  await page.reload();
  await page.waitForSelector('.editor-title ::-p-text(Large)');
  expect((await editor.json()).map.slice(0, 12)).toEqual(map.slice(0, 12));
});

test.runIf(FULL)('goes on listing a draft that could not be deleted', async () => {
  const editor = await edit();
  const { page } = editor;
  await editor.type('name', 'Stubborn');
  await frames(page);
  await editor.stored();
  await page.evaluate(`{
    window.confirm = () => true;
    IDBObjectStore.prototype.delete = () => { throw new Error('No deleting'); };
  }`);
  await editor.press('New', 'Drafts', 'Delete Stubborn');
  await expect.poll(() => toastsOf(page), { timeout: 30_000 }).toContain('No deleting');
  expect(await page.$('.draft')).not.toBeNull();
});

test.runIf(FULL)('keeps a draft when another level is opened', async () => {
  await openAnotherLevelAndComeBack(await edit());
});

test.runIf(FULL).each([
  ['blocked', `indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }`],
  ['full', `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`],
])('says that storage is %s, and loses nothing in the page', async (cause, before) => {
  const editor = await edit('cpu', before);
  await editor.type('shading', '0');
  await expect.poll(() => toastsOf(editor.page), { timeout: 30_000 }).toContain(`storage is ${cause}`);
  await openAnotherLevelAndComeBack(editor);
  expect(await textOf(editor.page, '#draft-status')).toBe('Not stored: use Save');
  expect(await editor.page.evaluate(`dispatchEvent(new Event('beforeunload', { cancelable: true }))`)).toBe(
    false,
  );
});

test('opens a stored link, and names a damaged one', async () => {
  const link = readFileSync('tests/fixtures/editor/link-v1.txt', 'utf8').trim();
  const page = await visit(`?level=classic${link.slice(0, -30)}`);
  expect(await toastsOf(page)).toContain('This link is damaged');
  await page.evaluate((hash) => (location.hash = hash), link);
  await page.waitForFunction(`twinray.level.name === 'Shared hall'`);
  await settle(page);
  expect((await pictureOf(page)).colorAt(240, 150)).toBe('#00ff00');
});
