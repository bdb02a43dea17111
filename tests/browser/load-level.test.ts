import { expect, test } from 'vitest';
import { fixture } from '../formats/support.ts';
import { useApp } from '../support/app-server.ts';

const app = useApp();

/** A page with `loadLevel` and no app: the browser's view of a fixture. */
async function openPage() {
  const { page } = await app.open('tests/fixtures/room/level.json');
  await page.evaluate(`import('/src/formats/load-level.ts').then(({ loadLevel }) => {
    window.load = async (source) => {
      const { name, images, warnings } = await loadLevel(source);
      return { name, widths: [...images.values()].map(({ width }) => width), warnings };
    };
  })`);
  return page;
}

test('a dropped folder opens with its textures', async () => {
  const page = await openPage();
  await page.evaluate(() => {
    addEventListener('dragover', (event) => event.preventDefault());
    window.dropped = new Promise((resolve) => {
      addEventListener('drop', (event) => {
        event.preventDefault();
        resolve(window.load(event.dataTransfer));
      });
    });
  });
  const session = await page.createCDPSession();
  const data = { items: [], files: [fixture('scene')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  expect(await page.evaluate(() => window.dropped)).toEqual({
    name: 'hall',
    widths: [2, 2, 2, 2],
    warnings: [expect.stringContaining('scene/maps/hall.cub: this is one of 3 levels')],
  });
});

test('links and the textures of a level object are relative to the page', async () => {
  const page = await openPage();
  const load = (source) => page.evaluate((each) => window.load(each), source);
  expect(await load('../scene/maps/hall.cub')).toEqual({ name: 'hall', widths: [2, 2, 2, 2], warnings: [] });
  expect(
    await load({ map: ['.'], legend: { '.': { floor: 'art/step.png', ceiling: 'art/none.png' } } }),
  ).toEqual({
    widths: [3, 64],
    warnings: ['texture "art/none.png" was not found'],
  });
});
