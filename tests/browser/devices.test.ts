// What only a real GPU's driver would show, against stand-ins. And depth, hits and effects on every path.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useApp } from '../support/app-server.ts';
import { FULL } from '../support/length.ts';
import { parallelDriver } from '../support/parallel-driver.ts';

const app = useApp();

/** Runs a function in an empty page, with the library. */
async function inPage(work, before) {
  const { page, errors } = await app.open('tests/support/blank.html', { width: 160, height: 100, before });
  const result = await page.evaluate(`(async () => {
    const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
    return (${work})({ ...(await import('/browser/index.js')), until, load: (path) => import(path) });
  })()`);
  expect(errors).toEqual([]);
  return result;
}

test('the CPU draws while programs link, no call waits for them, and frames allocate no texture', async () => {
  const result = await inPage(async ({ buildLevel, play, until }) => {
    const { driver } = window;
    driver.linking = true;
    const game = await play(document.body, buildLevel(['1111', '1001', '1111']), {
      path: 'gpu',
      resolution: 'native',
    });
    const turn = async () => {
      const paths = new Set();
      for (let step = 0; step < 4; step++) {
        game.setCamera({ x: 1.5, y: 1.5, angle: game.view.camera.angle + 10 });
        await until(() => game.frame.view === game.view);
        paths.add(game.frame.path);
      }
      return [...paths];
    };
    const meanwhile = await turn();
    const { linkProgram: links, blocked } = driver;
    driver.linking = false;
    await until(() => game.frame.path === 'gpu');
    driver.texImage2D = driver.texImage3D = 0;
    return {
      meanwhile,
      links,
      blocked,
      after: await turn(),
      allocated: driver.texImage2D + driver.texImage3D,
    };
  }, parallelDriver);
  expect(result).toEqual({ meanwhile: ['cpu'], links: 6, blocked: 0, after: ['gpu'], allocated: 0 });
});

test.runIf(FULL)(
  'such a driver is ready for the first light and sprite, and those allocate no texture as they move',
  async () => {
    const result = await inPage(async ({ buildLevel, createRenderer }) => {
      const { driver } = window;
      const level = buildLevel(['11111', '10001', '11111']);
      const renderer = await createRenderer({ path: 'gpu', width: 64, height: 40 });
      const draw = () => renderer.render(level, { x: 1.5, y: 1.5, angle: 0 });
      await draw();
      driver.linkProgram = 0;
      level.sprites.push({ x: 3, y: 1.5, texture: 'plant' });
      level.lights.push({ x: 2, y: 1.5, color: '#ffffff', radius: 4 });
      await draw();
      driver.texImage2D = driver.texImage3D = 0;
      for (let step = 0; step < 5; step++) {
        level.sprites[0].x = level.lights[0].x += 0.3;
        await draw();
      }
      return driver;
    }, parallelDriver);
    expect(result).toMatchObject({ linkProgram: 0, texImage2D: 0, texImage3D: 0 });
  },
);

test('the GPU and workers give the depths, hits and effects that one thread gives', async () => {
  const result = await inPage(async (t) => {
    const level = t.buildLevel({
      map: ['#######', '#.....#', '#..d..#', '#.....#', '#######'],
      legend: { '#': { wall: 'brick' }, '.': { ceiling: 'sky' }, d: { ceiling: 'sky', door: { open: 0.4 } } },
      sprites: [{ x: 2.4, y: 1.6, texture: 'plant' }],
    });
    const shift = t.createEffect({
      name: 'shift',
      params: { by: [3, -2] },
      glsl: 'int effect(int x, int y) { return pixel(x + u_by[0], y + u_by[1]) ^ (u_time & y); }',
      twin: (x, y, { pixel, by, time }) => pixel(x + by[0], y + by[1]) ^ (time & y),
    });
    const off = t.createEffect({
      name: 'off',
      enabled: false,
      glsl: 'int effect(int x, int y) { return 0; }',
      twin: () => 0,
    });
    const options = { width: 301, height: 140, effects: [shift, off, shift, shift] };
    const results = [];
    for (const make of [
      (canvas) => t.createRenderer({ ...options, canvas, path: 'cpu' }),
      (canvas) => t.createRenderer({ ...options, canvas, path: 'gpu' }),
      (canvas) => t.createThreadedRenderer({ ...options, canvas, workers: 2 }),
    ]) {
      const canvas = new OffscreenCanvas(1, 1);
      const renderer = await make(canvas);
      shift.params.by = [3, -2];
      const rendering = renderer.render(level, { x: 1.3, y: 2.2, angle: 0 }, { time: 0.085 });
      shift.params.by = [0, 0];
      await rendering;
      const copy = new OffscreenCanvas(301, 140).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const [depths, hits, pixels] = await Promise.all([
        renderer.readDepth(),
        renderer.readHits(),
        renderer.readPixels(),
      ]);
      results.push({ hits, arrays: [depths, hits.ids, pixels, copy.getImageData(0, 0, 301, 140).data] });
    }
    const [first, ...others] = results;
    return {
      kinds: [...new Set(Array.from({ length: 301 }, (_, x) => first.hits.at(x, 80).kind))].sort(),
      differing: others.map(({ arrays }) =>
        arrays.map((array, i) => first.arrays[i].filter((value, at) => value !== array[at]).length),
      ),
    };
  });
  expect(result).toEqual({ kinds: ['cell', 'door', 'sprite'], differing: Array(2).fill([0, 0, 0, 0]) });
});

test('a game at rest is drawn again when an effect changes, and only then', async () => {
  const colors = await inPage(async ({ buildLevel, createEffect, play, until }) => {
    const fill = createEffect({
      name: 'fill',
      params: { color: 0x110000 },
      glsl: '',
      twin: (_x, _y, { color }) => color,
    });
    const clock = createEffect({ name: 'clock', glsl: 'u_time', twin: () => 0x440000 });
    const level = buildLevel({
      map: ['#.#'],
      legend: { '#': { wall: '#330000' }, '.': {} },
      start: { x: 1.5, y: 0.5, angle: 0 },
    });
    const game = await play(document.body, level, { path: 'cpu', resolution: 20, effects: [fill] });
    const seen = [];
    for (const change of [
      () => {},
      () => (fill.params.color = 0x220000),
      () => (fill.enabled = false),
      () => (game.effects = [clock]),
    ]) {
      change();
      let frames = 0;
      await until(() => ++frames > 3);
      const { view } = game;
      await until(() => ++frames > 8);
      const [red] = game.element.querySelector('canvas').getContext('2d').getImageData(10, 10, 1, 1).data;
      seen.push([red.toString(16), view === game.view ? 'rests' : 'moves']);
    }
    return seen;
  });
  expect(colors).toEqual([
    ['11', 'rests'],
    ['22', 'rests'],
    ['33', 'rests'],
    ['44', 'moves'],
  ]);
});

test.runIf(FULL)("the manual's effect runs, and equals its twin", async () => {
  const [code] = /(?<=from 'twinray';\n).*?(?=```)/s.exec(readFileSync('docs/effects.md', 'utf8'));
  const mismatches = await inPage(`async ({ createEffect, createVerifier, loadLevel, play }) => {
    ${code}
    const settings = { width: 64, height: 40, effects: [scanlines] };
    return (await createVerifier()).compare(await loadLevel(['101']), undefined, settings);
  }`);
  expect(mismatches).toEqual([]);
});

test.runIf(FULL)("an effect's fault is given by its line, and a game goes on with the twin", async () => {
  const notices = await inPage(async ({ buildLevel, createEffect, play, until }) => {
    const effects = [
      createEffect({ name: 'typo', glsl: 'int effect(int x, int y) {\n  return nothing;\n}', twin: () => 0 }),
    ];
    const notices = [];
    const game = await play(document.body, buildLevel(['101']), {
      path: 'gpu',
      effects,
      onNotice: (text) => notices.push(text),
    });
    await until(() => game.path === 'cpu');
    return notices;
  });
  expect(notices).toEqual([expect.stringMatching(/so the CPU does: typo\.glsl:2: 'nothing'/)]);
});

test.runIf(FULL)(
  'the three.js example hides an object where a sprite is nearer, and nowhere else',
  async () => {
    const { wrong, shown, hidden } = await inPage(async ({ buildLevel, createRenderer, load }) => {
      const { createOverlay } = await load('/examples/three/overlay.js');
      const THREE = await load('/tests/support/three.ts');
      // The object stands in the plane of a thin wall, and a little before it, so the two must cover the same pixels.
      const level = buildLevel({
        map: Array(5).fill('......'),
        legend: { '.': { ceiling: 'sky' } },
        sprites: [{ x: 2.5, y: 2.4, texture: 'plant' }],
        segments: [{ from: [4, 2], to: [4, 3], wall: '#ffffff' }],
      });
      const [width, height] = [320, 200];
      const camera = { x: 0.7, y: 2.1, z: 0.4, angle: 17, fov: 70, look: 0.1 };
      const renderer = await createRenderer({ path: 'cpu', width, height });
      await renderer.render(level, camera);
      const box = new THREE.Mesh(new THREE.BoxGeometry(0.002, 1, 1));
      box.position.set(3.998, 0.5, 2.5);
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const [depths, hits] = [await renderer.readDepth(), await renderer.readHits()];
      createOverlay(canvas, new THREE.Scene().add(box))(camera, depths);
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      const counts = { wrong: 0, shown: 0, hidden: 0 };
      for (let at = 0; at < width * height; at++) {
        const kind = hits.at(at % width, Math.floor(at / width))?.kind;
        counts.wrong += data[4 * at + 3] > 0 !== (kind === 'segment');
        counts.shown += kind === 'segment';
        counts.hidden += kind === 'sprite';
      }
      return counts;
    });
    expect(Math.min(shown, hidden)).toBeGreaterThan(1000);
    // Along its outline, rounding may go either way.
    expect(wrong).toBeLessThan(30);
  },
);
