// What is built in the editor is kept as typed, and can be played.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevel } from '../../src/index.ts';
import { cameraOf, chooseInMenu, drop, textOf, toastsOf, useVisits } from '../support/app-page.ts';
import { useApp } from '../support/app-server.ts';
import { useScratchFolder } from '../support/command.ts';
import { untilText } from '../support/compare-page.ts';
import { driverOf, editNewLevel, frames } from '../support/editor-page.ts';
import { FULL } from '../support/length.ts';
import { pngOf, writeFiles } from '../support/shipping.ts';

const visit = useVisits();
const app = useApp();
const scratch = await useScratchFolder();

test.runIf(FULL)(
  'what is typed is stored as it is typed, and Ctrl+Z in a field stays in the field',
  async () => {
    const editor = await editNewLevel(visit);
    const { page } = editor;
    await editor.type('name', 'Crypt', '');
    await frames(page);
    await editor.stored();
    await page.reload();
    await untilText(page, '.editor-title b', 'Crypt');

    await editor.press('Wall');
    await editor.click([4.5, 4.5]);
    await editor.press('Select');
    await editor.type('shading', '1', '');
    await editor.keys('Control+KeyZ');
    expect(await editor.json()).toMatchObject({
      shading: 0.4,
      map: expect.arrayContaining(['#...A..........#']),
    });
    await editor.type('name', 'Vault');
    await editor.press('Undo');
    expect(await textOf(page, '.editor-title b')).toBe('Crypt');
  },
);

test.runIf(FULL)('steps under a low ceiling are shown to bar the way, and the check agrees', async () => {
  const editor = await editNewLevel(visit);
  const { page } = editor;
  await editor.press('Sprite');
  await editor.choose('portal');
  await editor.click([13.5, 5.5]);
  await untilText(page, '.editor-problems', 'No problems');
  await editor.press('Height', 'Box');
  for (const [i, height] of ['0.25', '0.5', '0.75'].entries()) {
    await editor.type('floorHeight', height);
    await editor.drag([6.5 + i, 1.5], [6.5 + i, 10.5]);
  }
  await untilText(page, '.editor-problems', 'The exit is out of reach (at 13, 5)');
  expect(await textOf(page, '.editor-problems')).toContain('No headroom: 0.25 under the ceiling');
  await editor.press('Select');
  const [near, far] = [await editor.mapColor([4.5, 9.5]), await editor.mapColor([11.25, 9.25])];
  expect(far[0] - far[1]).toBeGreaterThan(near[0] - near[1] + 40);

  await chooseInMenu(page, 'Check my level');
  await untilText(page, '#check', 'The level in the editorUntitled2 problems');
  await editor.keys('Escape');
  await editor.press('Undo');
  await untilText(page, '.editor-problems', 'No problems');
});

test.runIf(FULL)(
  'a dragged decal snaps to its new wall, and undoing a resize brings the camera back',
  async () => {
    const editor = await editNewLevel(visit);
    const { page } = editor;
    await editor.press('Decal');
    await editor.click([8, 1.2]);
    await editor.press('Select');
    await editor.drag([8, 1], [14.8, 6]);
    expect((await editor.json()).decals).toMatchObject([{ x: 15, y: 6, z: 0.5, face: 'west' }]);

    await editor.press('Resize');
    await page.locator('dialog [name=width]').fill('26');
    await page.click('dialog [value=east]');
    await editor.keys('Enter');
    await editor.press('Undo', 'Play from here');
    expect(await cameraOf(page)).toMatchObject({ x: 2.5, y: 5.5 });
  },
);

test.runIf(FULL)('after a win, play goes on from where it began, or from the start', async () => {
  const editor = await editNewLevel(visit);
  const { page } = editor;
  await editor.press('Sprite');
  await editor.choose('portal');
  await editor.click([6.5, 5.5]);
  await editor.press('Start');
  await editor.click([1.5, 9.5]);
  const placeAfter = async (button) => {
    await editor.press(button);
    await page.waitForFunction('twinray.world.time > 0.1');
    return page.evaluate('[twinray.world.status, twinray.view.camera.x]');
  };
  await editor.press('Play from here');
  await page.evaluate(`while (twinray.world.status === 'playing') twinray.world.step({ forward: 1 })`);
  await frames(page);
  await editor.keys('KeyB');
  expect(await placeAfter('Play from here')).toEqual(['playing', 2.5]);
  await editor.keys('KeyB');
  expect(await placeAfter('Play from the start')).toEqual(['playing', 1.5]);
});

test.runIf(FULL)(
  'an image that is not used yet is saved, and is replaced after the file is opened again',
  async () => {
    const editor = await editNewLevel(visit);
    const { page } = editor;
    async function bringIn(color) {
      await writeFiles(scratch, { [`${color}/My Wall.png`]: pngOf(color) });
      await page.$$eval('.toast', (toasts) => toasts.forEach((toast) => toast.remove()));
      await drop(page, join(scratch, color, 'My Wall.png'));
      await untilText(page, '#toasts', 'Added');
    }
    await bringIn('#ff0000');
    const file = await editor.saved();
    await writeFiles(scratch, { [file.name]: Buffer.from(await file.arrayBuffer()) });
    await drop(page, join(scratch, file.name));
    await untilText(page, '#toasts', 'Opened');
    await bringIn('#00ff00');
    const { images } = await loadLevel([await editor.saved()]);
    expect([...images.values()].map(({ data }) => data[1])).toEqual([255]);
  },
);

test.runIf(FULL)(
  'an edit of the sample game keeps its script, also after a reload, and Save says that it cannot',
  async () => {
    const { page } = await app.open('?level=game&path=cpu', { width: 800, height: 500 });
    await page.waitForFunction('window.twinray?.frame');
    const guards = () => page.evaluate('twinray.world.actors.filter(({ kind }) => kind === "guard").length');
    const before = await guards();
    const editor = driverOf(page);
    await chooseInMenu(page, 'Edit or play');
    await untilText(page, '.editor-problems', 'No problems');
    await editor.type('name', 'My fort');
    await frames(page);
    await editor.stored();
    await page.reload();
    await untilText(page, '.editor-problems', "This game's script");
    await editor.saved();
    expect(await toastsOf(page)).toContain('is left out');
    await editor.press('Play from the start');
    expect([await page.evaluate('twinray.level.name'), await guards(), before > 0]).toEqual([
      'My fort',
      before,
      true,
    ]);
  },
);
