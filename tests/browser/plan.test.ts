import { describe, expect, test } from 'vitest';
import { randomWalls } from '../../src/app/plan/board.ts';
import { ahead } from '../../src/app/map/geometry.ts';
import { wholeBoard } from '../../src/app/plan/state.ts';
import { settle, textOf, useVisits } from '../support/app-page.ts';
import { bruteCanSee } from '../visibility/brute-force.ts';
import { FULL } from '../support/length.ts';

const visit = useVisits();
const SANDBOX = [0, 0, 16, 10];
const MAZE = [0, 0, 10, 10];

function withoutWebGl() {
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
  }
}

const isLit = ([red, , blue]) => red > 50 && red > blue;
const isShadowRay = ([red, green, blue]) => blue > 60 && blue > 1.5 * Math.max(red, green);

/** Opens the app with no WebGL, and drives the 2D view in the units of a map that fits in it. */
async function open(query, bounds, keys = [], options = {}) {
  const page = await visit(query, { width: 1200, height: 600, before: withoutWebGl, ...options });
  await page.addStyleTag({ content: '#toasts { display: none }' });
  /** Waits until the picture is drawn afresh, and is not the last one stretched. */
  async function drawn() {
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    await page.waitForFunction(`!document.querySelector('#plan-canvas').style.transform`);
  }
  async function locate(points) {
    await drawn();
    const box = await (await page.$('.plan-body')).boundingBox();
    const size = await page.$eval('#plan-canvas', ({ width, height }) => ({ width, height }));
    const { centre, scale } = wholeBoard({ bounds, viewport: size });
    const pixels = points.map(([x, y]) => [
      (x - centre[0]) * scale + size.width / 2,
      (y - centre[1]) * scale + size.height / 2,
    ]);
    return { pixels, onPage: pixels.map(([x, y]) => [x + box.x, y + box.y]) };
  }
  const onPage = async (point) => (await locate([point])).onPage[0];
  async function colors(points) {
    const read = (canvas, pixels) =>
      pixels.map(([x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data]);
    return page.$eval('#plan-canvas', read, (await locate(points)).pixels);
  }
  for (const key of keys) await page.keyboard.press(key);
  await drawn();
  return {
    page,
    drawn,
    onPage,
    colors,
    lit: async (...points) => (await colors(points)).map(isLit),
    hover: async (point) => page.mouse.move(...(await onPage(point))),
    click: async (point, options) => page.mouse.click(...(await onPage(point)), options),
    async press(...labels) {
      for (const label of labels) await page.click(`#plan button::-p-text(${label})`).then(drawn);
    },
    async drag(from, to) {
      await page.mouse.move(...(await onPage(from)));
      await page.mouse.down();
      await page.mouse.move(...(await onPage(to)), { steps: 3 });
      await page.mouse.up();
    },
    async touch(type, ...points) {
      const touchPoints = (await locate(points)).onPage.map(([x, y], id) => ({ x, y, id }));
      await (this.session ??= await page.createCDPSession()).send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
      });
    },
  };
}

describe('the sandbox', () => {
  const walls = randomWalls('7');

  test('is lit just where brute force says, as the light starts at the centre and follows', async () => {
    const plan = await open('?seed=7&level=classic', SANDBOX);
    await plan.press('Exact');
    async function expectLightAt(light) {
      const around = ([x, y]) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => ahead([x, y], (i * Math.PI) / 4, 0.25));
      const sees = (point) => bruteCanSee(walls, light, point);
      // Clear of walls, of the edges of shadows, and of the light's own glare.
      const probes = Array.from({ length: 160 }, (_, i) => [(i % 16) + 0.5, (i >> 4) + 0.5]).filter(
        (point) =>
          Math.hypot(point[0] - light[0], point[1] - light[1]) > 1 &&
          around(point).every((near) => sees(near) === sees(point) && bruteCanSee(walls, point, near)),
      );
      expect(new Set(probes.map(sees)).size).toBe(2);
      expect(await plan.lit(...probes)).toEqual(probes.map(sees));
    }
    await expectLightAt([8, 5]);
    await plan.hover([3, 7]);
    await expectLightAt([3, 7]);
    await plan.page.mouse.move(0, 0);
    await plan.touch('touchStart', [7, 2]);
    await plan.touch('touchMove', [14.5, 2]);
    await plan.touch('touchEnd');
    await expectLightAt([14.5, 2]);
  });

  test.runIf(FULL)(
    'casts as many rays as asked, with a shadow behind a wall and none otherwise',
    async () => {
      const plan = await open('?seed=7&level=classic', SANDBOX);
      await plan.page.focus('[aria-label="Number of rays"]');
      await plan.page.keyboard.press('Home');
      // The brightest pixel across a line, since a thin one may fall between two.
      async function brightest([x, y], [dx, dy]) {
        const across = await plan.colors(
          [-2, -1, 0, 1, 2].map((i) => [x + (i * dx) / 50, y + (i * dy) / 50]),
        );
        return across.sort((a, b) => b[0] + b[2] - a[0] - a[2])[0];
      }
      expect(bruteCanSee(walls, [8, 5], [8, 8.5])).toBe(false);
      expect(await brightest([8, 5.9], [1, 0])).toSatisfy(isLit);
      expect(await brightest([8, 8.5], [1, 0])).toSatisfy(isShadowRay);
      expect(await brightest([0.5, 5], [0, 1])).toSatisfy(isLit);
      expect(await brightest([5.5, 2.5], [0, 1])).not.toSatisfy(isLit);
      await plan.page.keyboard.press('ArrowRight');
      expect(await brightest([5.5, 2.5], [0, 1])).toSatisfy(isLit);
    },
  );

  test('has walls to draw, drag and delete', async () => {
    const plan = await open('?seed=7&level=classic', SANDBOX);
    const [west, southWest] = [
      [2.5, 5],
      [2.5, 8],
    ];
    await plan.press('Exact', 'Draw');
    expect(await plan.lit(west, southWest)).toEqual([true, true]);
    await plan.drag([5, 4.2], [5, 5.8]);
    expect(await plan.lit(west, southWest)).toEqual([false, true]);
    await plan.drag([5, 5], [5, 6.6]);
    expect(await plan.lit(west, southWest)).toEqual([true, false]);
    await plan.press('Watch');
    await plan.drag([5, 5.8], [5, 4.2]);
    expect(await plan.lit(west, southWest)).toEqual([false, false]);
    await plan.click([5, 6], { button: 'right' });
    expect(await plan.lit(west, southWest)).toEqual([true, true]);
  });

  test.runIf(FULL)('holds the light in a drawn room, which outlasts a shuffle', async () => {
    const plan = await open('?seed=7&level=classic', SANDBOX);
    await plan.press('Exact', 'Draw');
    // Each wall stops short of the next.
    await plan.drag([7.2, 4.4], [8.8, 4.4]);
    await plan.drag([8.8, 4.5], [8, 5.9]);
    await plan.drag([7.9, 5.9], [7.2, 4.55]);
    const ring = Array.from({ length: 120 }, (_, i) => ahead([8, 5], (i * Math.PI) / 60, 1.2));
    expect(await plan.lit(...ring)).not.toContain(true);
    await plan.press('Shuffle');
    expect(await plan.lit(...ring)).not.toContain(true);
    await plan.hover([8, 4.4]);
    await plan.page.keyboard.press('Delete');
    expect(await plan.lit([8, 3.8])).toEqual([true]);
  });

  test.runIf(FULL)('keeps drawn walls through a reload, and one key steps into them', async () => {
    const plan = await open('?seed=7&level=classic', SANDBOX);
    await plan.press('Draw');
    await plan.drag([7.5, 4.2], [7.5, 5.8]);
    await plan.page.mouse.move(0, 0);
    await plan.page.reload();
    await settle(plan.page);
    await plan.press('Exact');
    expect(await plan.lit([2.5, 5])).toEqual([false]);
    await plan.page.keyboard.press('KeyT');
    await plan.drawn();
    const [segments, camera] = await plan.page.evaluate(
      '[[...twinray.view.level.segments], twinray.view.camera]',
    );
    expect(segments.slice(0, 8)).toMatchObject(walls);
    expect(segments.slice(8)).toMatchObject([{ from: [expect.closeTo(7.5, 1), expect.closeTo(4.2, 1)] }]);
    expect(camera).toMatchObject({ x: 8, y: 5, angle: expect.closeTo(180, -1) });
    expect(await plan.page.$eval('#plan', ({ hidden }) => hidden)).toBe(true);
  });

  test.runIf(FULL)('is new on each visit without a seed', async () => {
    const seeds = [];
    for (let i = 0; i < 2; i++) {
      const plan = await open('?level=classic', SANDBOX, ['KeyV']);
      await plan.press('Sandbox');
      seeds.push(await textOf(plan.page, '#plan a'));
    }
    expect(seeds[0]).not.toBe(seeds[1]);
  });
});

describe('a level', () => {
  test.runIf(FULL)('goes from minimap to split to full, and remembers a hidden minimap', async () => {
    const { page, drawn } = await open('?level=classic', MAZE);
    const widths = () =>
      page.evaluate(`['minimap', 'plan', 'viewport'].map((id) => document.getElementById(id).offsetWidth)`);
    expect(await widths()).toEqual([144, 0, 1200]);
    for (const [key, expected] of [
      ['KeyV', [0, 600, 600]],
      ['KeyV', [0, 1200, 1200]],
      ['KeyV', [144, 0, 1200]],
      ['KeyM', [0, 0, 1200]],
    ]) {
      await page.keyboard.press(key).then(drawn);
      expect(await widths()).toEqual(expected);
    }
    await page.reload();
    await settle(page);
    expect(await widths()).toEqual([0, 0, 1200]);
  });

  test.runIf(FULL)('is lit from the player, whom a wall hides from a watcher', async () => {
    const plan = await open('?level=classic', MAZE, ['KeyV']);
    await plan.press('Exact', 'Cone', 'Torch', 'Watch');
    await plan.click([1.5, 2.5]);
    async function watcherSees() {
      const [[red, green]] = await plan.colors([[1.5, 2.5 - 13 / 42]]);
      expect(Math.abs(red - green)).toBeGreaterThan(40);
      return red > green;
    }
    expect(await plan.lit([2.5, 8.5], [1.2, 5.5])).toEqual([true, false]);
    expect(await watcherSees()).toBe(false);
    await plan.page.evaluate('twinray.setCamera({ x: 1.5, y: 7, angle: 0 })');
    expect(await plan.lit([3.5, 8.5], [1.2, 5.5])).toEqual([false, true]);
    expect(await watcherSees()).toBe(true);
  });

  test.runIf(FULL)('shows its own lights and their shadows as a door opens and cells change', async () => {
    const plan = await open('?level=classic', MAZE, ['KeyV'], { dev: true });
    const run = (script) => plan.page.evaluate(`import('/src/index.ts').then((api) => void (${script}))`);
    const json = {
      map: Array(10).fill('....#.....').with(5, '....D.....'),
      legend: { '.': { floor: '#808080' }, '#': { wall: 'brick' }, D: { door: { key: 'none' } } },
      start: { x: 0.5, y: 0.5, angle: 180 },
      lights: [{ x: 2.5, y: 5.5, color: '#ff4000', radius: 9 }],
    };
    await run(`twinray.setLevel(api.buildLevel(${JSON.stringify(json)}))`);
    await plan.drawn();
    await plan.press('Lamps');
    const spots = [
      [2.5, 3.5],
      [6.5, 5.5],
      [6.5, 1.5],
    ];
    expect(await plan.lit(...spots)).toEqual([true, false, false]);
    await run('api.setDoor(twinray.view.level, 4, 5, 1)');
    expect(await plan.lit(...spots)).toEqual([true, true, false]);
    await run('api.setCell(twinray.view.level, 2, 3, api.cellTypeAt(twinray.view.level, 4, 0))');
    expect(await plan.lit(...spots)).toEqual([false, true, false]);
    await run(`api.addSegment(twinray.view.level, { from: [5.5, 4], to: [5.5, 7], wall: 'brick' })`);
    expect(await plan.lit(...spots)).toEqual([false, false, false]);
    expect(Math.min(...(await plan.colors([[5.5, 4.5]]))[0])).toBeGreaterThan(200);
  });

  test.runIf(FULL)(
    'shows sight, doors, lights and edits on the minimap, and keeps its backdrop otherwise',
    async () => {
      const { page } = await open('?level=classic', MAZE, [], { dev: true });
      const run = (script) => page.evaluate(`import('/src/index.ts').then((api) => void (${script}))`);
      const row = (cell) => '.'.repeat(54) + cell + '.'.repeat(145);
      const json = {
        map: Array(100).fill(row('#')).with(50, row('D')),
        legend: { '.': { floor: '#404040' }, '#': { wall: 'brick' }, D: { door: { key: 'none' } } },
        start: { x: 50.5, y: 50.5, angle: 0 },
        lights: [{ x: 190, y: 5, color: '#ff0000', radius: 4 }],
      };
      await run(`twinray.setLevel(api.buildLevel(${JSON.stringify(json)}))`);
      /** The red of the map some cells east of the player. */
      const red = (cells) =>
        page.$eval(
          '#minimap',
          (canvas, x) => canvas.getContext('2d').getImageData(x, canvas.height / 2, 1, 1).data[0],
          71 + 5 * cells,
        );
      const shows = (cells) => expect.poll(() => red(cells), { timeout: 30_000 });
      await shows(3).toBeGreaterThan(100);
      expect(await red(8)).toBeLessThan(60);
      await run('api.setDoor(twinray.view.level, 54, 50, 1)');
      await shows(8).toBeGreaterThan(100);
      const unlit = await red(-8);
      await run(
        '(Object.assign(twinray.view.level.lights[0], { x: 42.5, y: 50.5 }), twinray.redraw(), resumeAnimation())',
      );
      await shows(-8).toBeGreaterThan(unlit + 20);
      await run('api.setCell(twinray.view.level, 56, 50, api.cellTypeAt(twinray.view.level, 54, 0))');
      await shows(8).toBeLessThan(60);

      // Cells reach a canvas through `putImageData`.
      const redraws = await page.evaluate(`import('/src/index.ts').then(async (api) => {
      await new Promise((done) => setTimeout(done, 500));
      let count = 0;
      OffscreenCanvasRenderingContext2D.prototype.putImageData = () => count++;
      for (let i = 0; i < 20; i++) {
        api.setHeights(twinray.view.level, 180, 90, { floor: i / 64 });
        twinray.view.level.lights[0].y += 0.1;
        twinray.setCamera({ x: 50.5 - i / 10, y: 50.5, angle: i });
        await new Promise(requestAnimationFrame);
      }
      return count;
    })`);
      expect(redraws).toBe(0);
    },
  );

  test('pans and zooms by mouse and by two fingers', async () => {
    const plan = await open('?level=classic', MAZE, ['KeyV', 'KeyV'], { hasTouch: true });
    await plan.press('Exact', 'Cone', 'Torch');
    const spots = [
      [2.5, 8.5],
      [6.5, 8.5],
      [2.5, 5.5],
    ];
    expect(await plan.lit(...spots)).toEqual([true, false, false]);
    await plan.drag([3, 3], [7, 3]);
    expect(await plan.lit(...spots)).toEqual([false, true, false]);
    await plan.press('Fit');
    await plan.hover([2.5, 2.5]);
    await plan.page.mouse.wheel({ deltaY: Math.LN2 / 0.0015 });
    await expect.poll(() => plan.lit(...spots), { timeout: 30_000 }).toEqual([false, false, true]);
    await plan.press('Fit');
    await plan.touch('touchStart', [2.5, 2.5], [6.5, 2.5]);
    await plan.touch('touchMove', [2.5, 2.5], [4.5, 2.5]);
    await plan.touch('touchEnd');
    expect(await plan.lit(...spots)).toEqual([false, false, true]);
  });

  test('steps through a ray to its wall', async () => {
    const plan = await open('?level=classic', MAZE, ['KeyV']);
    await plan.page.evaluate('twinray.setCamera({ x: 3.5, y: 8.5, angle: 180 })');
    await plan.press('Step');
    expect(await textOf(plan.page, '#plan [role=status]')).toMatch(/^Step 1 of 4, in cell \(3, 8\).*go west/);
    await plan.press('›', '›', '›', '›');
    expect(await textOf(plan.page, '#plan [role=status]')).toBe(
      'Step 4 of 4, in cell (0, 8). The ray hits its east face at depth 2.50.',
    );
  });

  test.runIf(FULL)('drawTrace fits one ray into a canvas', async () => {
    const { page } = await open('?level=classic', MAZE, [], { dev: true });
    const [onRay, beside] = await page.evaluate(`(async () => {
      const { drawTrace } = await import('/src/app/map/draw-trace.ts');
      const { frameFor, tracePixel } = await import('/src/validation/trace.ts');
      const { level } = twinray.view;
      const canvas = document.createElement('canvas');
      const shape = { width: 101, height: 101, strips: 0 };
      drawTrace(canvas, level, tracePixel(frameFor(level, { x: 8.5, y: 7.5, angle: 180 }, shape), 50, 50));
      return [75, 20].map((y) => canvas.getContext('2d').getImageData(150, y, 1, 1).data[1]);
    })()`);
    expect(onRay).toBeGreaterThan(200);
    expect(beside).toBeLessThan(90);
  });
});
