import { expect, test } from 'vitest';
import {
  differingBytes,
  holdUntil,
  pictureOf,
  settle,
  shownPath,
  textOf,
  togglePath,
  useVisits,
} from '../support/app-page.ts';
import { FULL, LEVEL, times } from '../support/length.ts';

const visit = useVisits();

function countDraws() {
  window.draws = { gpu: 0, cpu: 0 };
  for (const [path, prototype, name] of [
    ['gpu', WebGL2RenderingContext.prototype, 'drawArrays'],
    ['cpu', CanvasRenderingContext2D.prototype, 'putImageData'],
  ]) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (this.canvas.closest?.('#viewport')) window.draws[path]++;
      return draw.apply(this, values);
    };
  }
}

test.each([['gpu', 'cpu'], ...times([], [['cpu', 'gpu']])])(
  '?path=%s draws, rests, and hands over to the %s with no pixel changed',
  async (path, other) => {
    const page = await visit(`?level=${times('dungeon', 'palace')}&path=${path}`, { before: countDraws });
    // The CPU has stood in while the GPU compiled.
    await page.evaluate('draws.cpu = 0');
    await holdUntil(page, 'ArrowUp', 'look === 0.25');
    expect(await shownPath(page)).toBe(path);
    const draws = await page.evaluate('draws');
    expect(draws[path]).toBeGreaterThan(0);
    expect(draws[other]).toBe(0);

    const picture = await pictureOf(page);
    expect(new Set(picture.data).size).toBeGreaterThan(100);
    await settle(page);
    expect(await page.evaluate('draws')).toEqual(draws);

    const viewOf = () => page.evaluate('({ ...twinray.view, level: undefined })');
    const view = await viewOf();
    await togglePath(page);
    expect(await viewOf()).toEqual(view);
    expect(await shownPath(page)).toBe(other);
    expect(await textOf(page, '#toolbar')).toMatch(
      RegExp(`${other.toUpperCase()}\\s+\\d+×\\d+\\s+[\\d.]+ ms`),
    );
    expect(differingBytes(await pictureOf(page), picture)).toBe(0);
    await togglePath(page);
    expect(differingBytes(await pictureOf(page), picture)).toBe(0);
  },
);

test.runIf(FULL)(
  'an enlarged frame shows the same on both paths, where rows of the screen fall between its own',
  async () => {
    const page = await visit('?path=cpu', { resolution: 120 });
    const picture = await pictureOf(page);
    await togglePath(page);
    expect(differingBytes(await pictureOf(page), picture)).toBe(0);
  },
);

test('on software WebGL the app starts on the CPU and says so', async () => {
  const page = await visit('?level=classic');
  expect(await shownPath(page)).toBe('cpu');
  expect(await textOf(page, '#toasts')).toContain('software');
});

test.each(times(['gpu'], ['auto', 'gpu']))(
  'without WebGL2, ?path=%s gets the CPU and a reason',
  async (path) => {
    function removeWebGl() {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, options);
      };
    }
    const page = await visit(`?level=classic&path=${path}`, { before: removeWebGl });
    expect(await shownPath(page)).toBe('cpu');
    expect(await textOf(page, '#toasts')).toContain('WebGL2');
    await page.keyboard.press('KeyG');
    await holdUntil(page, 'ArrowUp', 'y < 8');
    expect(await shownPath(page)).toBe('cpu');
  },
);

test('while the context is lost the CPU draws, and then the GPU returns, all with the same frame', async () => {
  const page = await visit(`?level=${LEVEL}&path=gpu`);
  const picture = await pictureOf(page);
  const context = await page.evaluateHandle(
    `document.querySelector('canvas[data-path=gpu]').getContext('webgl2').getExtension('WEBGL_lose_context')`,
  );
  for (const [method, path] of [
    ['loseContext', 'cpu'],
    ['restoreContext', 'gpu'],
  ]) {
    await context.evaluate((extension, method) => extension[method](), method);
    await page.waitForFunction(`twinray.frame.path === '${path}'`, { timeout: 60_000 });
    expect(await shownPath(page)).toBe(path);
    expect(differingBytes(await pictureOf(page), picture)).toBe(0);
  }
});

test('the frame follows the window in device pixels, and outlasts having no area', async () => {
  const page = await visit('?level=classic', { deviceScaleFactor: 2 });
  expect(await page.evaluate('twinray.frame.view.settings')).toMatchObject({ width: 960, height: 600 });
  await page.evaluate(`twinray.viewport.style.inset = '0 100% 0 0'`);
  await settle(page);
  await page.evaluate(`twinray.viewport.style.inset = '0 50% 0 0'`);
  await page.setViewport({ width: 400, height: 640, deviceScaleFactor: 1.5 });
  await settle(page);
  expect(await page.evaluate('twinray.frame.view.settings')).toMatchObject({ width: 300, height: 960 });
});

test.runIf(FULL)('slow frames lower the resolution, but not while it is held', async () => {
  function slowDown() {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
      for (const end = performance.now() + (this.canvas.width / 48) ** 2; performance.now() < end;);
      return putImageData.apply(this, values);
    };
  }
  const page = await visit('?level=classic&path=cpu', { before: slowDown, resolution: 'auto' });
  await page.evaluate(`void (window.release = twinray.hold('resolution'))`);
  await holdUntil(page, 'ArrowRight', 'angle > 90 && angle < 270');
  await page.evaluate('release()');
  await settle(page);
  expect(await page.evaluate('twinray.view.settings.width')).toBe(480);
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction('twinray.frame.view.settings.width < 240');
});

test.runIf(FULL)('play runs games side by side, gives keys to the one in focus, and cleans up', async () => {
  const page = await visit('?level=classic', { dev: true });
  await page.evaluate(`(async () => {
    const { play } = await import('/src/game/runtime/play.ts');
    twinray.hold('input');
    window.games = [];
    for (const path of ['cpu', 'gpu']) {
      const parent = twinray.stage.appendChild(document.createElement('div'));
      parent.style.width = '160px';
      games.push(await play(parent, twinray.view.level, { path }));
    }
    games[1].element.focus();
  })()`);
  await page.keyboard.down('KeyW');
  await page.waitForFunction('games[1].frame.view.camera.y < 8');
  expect(await page.evaluate('games[0].frame.view')).toMatchObject({
    camera: { y: 8.5, fov: 60 },
    settings: { width: 160, height: 90 },
  });
  // The CPU stands in until the shaders are linked.
  await page.waitForFunction(`games[1].frame.path === 'gpu'`);
  expect(await page.evaluate('games.map((game) => game.frame.path)')).toEqual(['cpu', 'gpu']);

  const gl = await page.evaluateHandle(
    `games[1].element.querySelector('[data-path=gpu]').getContext('webgl2')`,
  );
  await page.evaluate(
    'window.calls = 0; for (const game of games) game.onFrame(() => calls++), game.dispose()',
  );
  await settle(page);
  expect(await page.evaluate('[calls, ...games.map((game) => game.element.isConnected)]')).toEqual([
    0,
    false,
    false,
  ]);
  expect(await gl.evaluate((gl) => gl.isContextLost())).toBe(true);
});
