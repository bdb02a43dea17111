import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { drop, holdUntil, pictureOf, settle, shownPath, textOf, useVisits } from '../support/app-page.ts';
import { FULL, PATHS } from '../support/length.ts';

const visit = useVisits();
const root = mkdtempSync(join(tmpdir(), 'twinray-drops-'));
afterAll(() => rmSync(root, { recursive: true }));

function file(name, content) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const xpm = (color) => `/* XPM */\nstatic char *t[] = {\n"1 1 1 1",\n"a c ${color}",\n"a"\n};\n`;
const cub = (middle) =>
  `NO art/n.xpm\nSO art/s.xpm\nWE art/s.xpm\nEA art/s.xpm\nF 1,2,3\nC 4,5,6\n\n111\n${middle}\n111\n`;

async function middleOnceOpen(page, name) {
  await page.waitForFunction(`twinray.view.level.name === '${name}'`);
  await settle(page);
  return (await pictureOf(page)).colorAt(240, 150);
}

test.each(PATHS)('a dropped cub3D project opens on the %s, and lists its scenes', async (path) => {
  file('project/art/n.xpm', xpm('#00ff00'));
  file('project/art/s.xpm', xpm('#0000ff'));
  file('project/maps/north.cub', cub('1N1'));
  file('project/maps/south.cub', cub('1S1'));
  const page = await visit(`?level=classic&path=${path}`);
  await drop(page, join(root, 'project'));
  expect(await middleOnceOpen(page, 'north')).toBe('#00ff00');
  expect(await page.evaluate('[twinray.view.settings.strips, twinray.view.camera.fov]')).toEqual([0, 66]);

  await page.keyboard.press('KeyO');
  await page.click('#own-levels ::-p-text(south.cub)');
  expect(await middleOnceOpen(page, 'south')).toBe('#0000ff');
  expect(await shownPath(page)).toBe(path);
});

test.runIf(FULL)('a level and its PNG open through the file dialog', async () => {
  const legend = { '#': { wall: 'pink.png' }, '.': {} };
  const files = [
    file('room.json', JSON.stringify({ map: ['.#'], legend, start: { x: 0.5, y: 0.5, angle: 0 } })),
    file('pink.png', encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 128, 255) })),
  ];
  const page = await visit('?level=classic');
  await page.keyboard.press('KeyO');
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('#open-files')]);
  await chooser.accept(files);
  expect(await middleOnceOpen(page, 'room')).toBe('#ff0080');
});

test('a bad file gets its name, line and cause, and the level keeps running until a good one comes', async () => {
  const page = await visit('?level=classic');
  await drop(page, file('<img src=x>.json', '{\n"map": ["..",\n oops]}'));
  await page.waitForSelector('.toast.error');
  expect(await textOf(page, '.toast.error')).toMatch(/^<img src=x>\.json:3:2: invalid JSON/);
  await holdUntil(page, 'ArrowUp', 'y < 8');
  expect(await page.title()).toContain('Classic maze');

  await drop(page, file('bare.json', '[[1,1,1],[1,0,1],[1,1,1]]'));
  await page.waitForFunction('twinray.frame.view.level.width === 3');
  expect(await page.$('.toast.error')).toBeNull();
});

test.runIf(FULL)('a scene without its textures opens with a warning', async () => {
  const page = await visit('?level=classic');
  await drop(page, file('alone.cub', cub('1N1')));
  await page.waitForFunction(`twinray.view.level.name === 'alone'`);
  expect(await textOf(page, '.toast.warning')).toContain('art/n.xpm');
});

test.runIf(FULL)('a feature can claim a drop', async () => {
  const page = await visit('?level=classic');
  await page.evaluate('twinray.onFiles(async ([file]) => Boolean((window.claimed = await file.text())))');
  await drop(page, file('mine.json', '[[0]]'));
  await page.waitForFunction(`window.claimed === '[[0]]'`);
  await settle(page);
  expect(await page.evaluate('twinray.view.level.width')).toBe(10);
});
