import { describe, expect, test } from 'vitest';
import {
  cameraOf,
  chooseInMenu,
  holdUntil,
  pictureOf,
  settle,
  shownPath,
  textOf,
  useVisits,
} from '../support/app-page.ts';
import { FULL, PATHS, times } from '../support/length.ts';

const visit = useVisits();

/** Sets a control of the settings form, as dragging or picking would. */
function set(page, name, value) {
  return page.$eval(
    `#settings [name=${name}]`,
    (control, value) => {
      control[typeof value === 'boolean' ? 'checked' : 'value'] = value;
      control.dispatchEvent(new Event('input', { bubbles: true }));
    },
    value,
  );
}

async function pickLevel(page, name) {
  await page.keyboard.press('KeyO');
  await page.click(`#menu ::-p-text(${name})`);
  await settle(page);
}

describe.each(PATHS)('on the %s', (path) => {
  test('the classic maze has its presets, and is walked with the arrows', async () => {
    const page = await visit(`?level=classic&path=${path}`);
    expect(await cameraOf(page)).toEqual({ x: 3.5, y: 8.5, z: 0.5, angle: 270, pitch: 0, look: 0, fov: 60 });
    expect(await page.evaluate('twinray.view.settings.strips')).toBe(320);
    await holdUntil(page, 'ArrowUp', 'y === 2.2');
    const [red, green, blue] = Buffer.from((await pictureOf(page)).colorAt(240, 150).slice(1), 'hex');
    expect(red).toBeGreaterThan(3 * Math.max(green, blue));
    await holdUntil(page, 'KeyA', 'x === 1.2');
    await holdUntil(page, 'ArrowDown', 'y > 4');
    await page.keyboard.press('KeyR');
    expect(await cameraOf(page)).toMatchObject({ x: 3.5, y: 8.5, look: 0 });
    expect(await shownPath(page)).toBe(path);
  });

  test('colours override floor and sky, are remembered, and are reset', async () => {
    const page = await visit(`?level=classic&path=${path}`);
    async function colors() {
      await settle(page);
      await page.evaluate('twinray.setCamera({ x: 1.5, y: 8.5, angle: 270 })');
      await settle(page);
      const { colorAt } = await pictureOf(page);
      return [colorAt(240, 290), colorAt(240, 10)];
    }
    const own = await colors();
    await set(page, 'floorColor', '#123456');
    await set(page, 'ceilingColor', '#abcdef');
    expect(await colors()).toEqual(['#123456', '#abcdef']);
    await page.reload();
    expect(await colors()).toEqual(['#123456', '#abcdef']);
    await page.keyboard.press('KeyO');
    await page.click('#reset');
    expect(await colors()).toEqual(own);
    expect(await shownPath(page)).toBe(path);
  });
});

describe('keys', () => {
  test('look, crouch and jump work, and the look holds', async () => {
    const page = await visit('?level=classic');
    await set(page, 'keys', 'modern');
    await holdUntil(page, 'ArrowDown', 'look === -0.25');
    await holdUntil(page, 'KeyC', 'z < 0.26');
    await page.keyboard.press('Space');
    await page.waitForFunction('twinray.view.camera.z > 0.6');
    await page.waitForFunction('twinray.view.camera.z === 0.5');
    expect(await cameraOf(page)).toMatchObject({ y: 8.5, look: -0.25 });
  });

  test('go by position, and are labelled for the layout', async () => {
    const azerty = () => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]));
    const page = await visit('?level=classic', { before: azerty });
    expect(await textOf(page, '#help')).toMatch(/Q\s+D\s+Strafe/);
    const session = await page.createCDPSession();
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
    await page.waitForFunction('twinray.view.camera.x === 1.2');
  });

  test.runIf(FULL)('are released when the focus is lost', async () => {
    const page = await visit('?level=classic');
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction('twinray.view.camera.angle !== 270');
    await page.evaluate(`dispatchEvent(new Event('blur'))`);
    await settle(page);
    const camera = await cameraOf(page);
    await settle(page);
    expect(await cameraOf(page)).toEqual(camera);
  });

  test.runIf(FULL)('are left to the browser with Ctrl, and to the menu while it is open', async () => {
    const page = await visit('?level=classic');
    const camera = await cameraOf(page);
    await page.keyboard.down('Control');
    for (const key of ['KeyA', 'KeyG']) await page.keyboard.press(key);
    await page.keyboard.up('Control');
    for (const key of ['KeyO', 'KeyS']) await page.keyboard.press(key);
    await settle(page);
    expect(await cameraOf(page)).toEqual(camera);
    expect(await page.evaluate('twinray.path')).toBe('cpu');
  });

  test('alone can work the menu', async () => {
    const page = await visit('?level=classic');
    await page.keyboard.press('KeyO');
    while (await page.evaluate(`document.activeElement.name !== 'fov'`)) await page.keyboard.press('Tab');
    for (const key of ['ArrowRight', 'Escape']) await page.keyboard.press(key);
    await holdUntil(page, 'ArrowRight', 'angle !== 270');
    expect((await cameraOf(page)).fov).toBe(61);
  });
});

test('a click locks the pointer, and the mouse then turns and looks', async () => {
  const page = await visit('?level=classic');
  await page.mouse.click(240, 70);
  await page.waitForFunction('document.pointerLockElement');
  await settle(page);
  const before = await cameraOf(page);
  await page.evaluate(`document.pointerLockElement.dispatchEvent(
    new PointerEvent('pointermove', { isPrimary: true, movementX: 100, movementY: -20 }))`);
  await settle(page);
  expect((await cameraOf(page)).angle).toBeCloseTo(before.angle + 12);
  expect((await cameraOf(page)).look).toBeGreaterThan(before.look);
  await page.keyboard.press('KeyO');
  await page.waitForFunction('!document.pointerLockElement');
});

test.runIf(FULL)('where pointer lock is refused, dragging turns', async () => {
  const refuse = () => (Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused')));
  const page = await visit('?level=classic&path=cpu', { width: 900, height: 600, before: refuse });
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(600, 300);
  await settle(page);
  expect((await cameraOf(page)).angle).toBeCloseTo(282);
});

describe('settings', () => {
  test.runIf(FULL)("are remembered, and a level's presets leave them alone", async () => {
    const page = await visit('?path=cpu');
    for (const setting of Object.entries({ fov: 100, strips: 64, prepass: false, resolution: 200 }))
      await set(page, ...setting);
    const chosen = {
      camera: { fov: 100 },
      settings: { width: 320, height: 200, strips: 64, prepass: false },
    };
    const view = () => page.evaluate('({ camera: twinray.view.camera, settings: twinray.view.settings })');
    expect(await view()).toMatchObject(chosen);

    await pickLevel(page, 'Classic maze');
    await set(page, 'sensitivity', 2);
    await page.reload();
    await settle(page);
    expect(await view()).toMatchObject({ camera: { fov: 60 }, settings: { strips: 320, prepass: false } });

    await pickLevel(page, 'palace');
    expect(await view()).toMatchObject(chosen);
    expect(await textOf(page, '#help')).toMatch(/W\s+S\s+Walk/);
  });

  test('that are corrupt, out of range or from a later version fall back one by one', async () => {
    function store() {
      localStorage['twinray.fov'] = '{"version":1,"value":500}';
      localStorage['twinray.resolution'] = '{"vers';
      localStorage['twinray.prepass'] = '{"version":2,"value":false}';
      localStorage['twinray.strips'] = '{"version":1,"value":16}';
    }
    const page = await visit('?path=cpu', { before: store });
    expect((await cameraOf(page)).fov).toBe(66);
    expect(await page.evaluate('twinray.view.settings')).toEqual({
      width: 480,
      height: 300,
      strips: 16,
      prepass: true,
      mipmaps: true,
      effects: [],
    });
  });

  test.runIf(FULL)('last for the visit where storage is blocked', async () => {
    function block() {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
    const page = await visit('?level=classic', { before: block });
    await set(page, 'fov', 90);
    expect((await cameraOf(page)).fov).toBe(90);
  });
});

test.runIf(FULL)(
  "a change to a level's preset outlasts a reload, stays with that level, and is reset",
  async () => {
    const page = await visit('?level=classic&path=cpu');
    const shown = () => page.evaluate('[twinray.view.camera.fov, twinray.view.settings.strips]');
    for (const setting of Object.entries({ fov: 100, strips: 64, floorColor: '#123456' }))
      await set(page, ...setting);
    await page.reload();
    await settle(page);
    expect(await shown()).toEqual([100, 64]);
    await pickLevel(page, 'highlands');
    expect(await shown()).toEqual([66, 0]);
    await pickLevel(page, 'Classic maze');
    expect(await shown()).toEqual([100, 64]);
    await chooseInMenu(page, 'Reset settings');
    expect(await shown()).toEqual([60, 320]);
    expect(await page.$eval('[name=floorColor]', ({ value }) => value)).toBe('#6b6257');
  },
);

test.runIf(FULL)('unknown URL options get a warning, as text, and the defaults', async () => {
  const page = await visit('?level=<b>x</b>&path=CPU');
  expect(await textOf(page, '.toast.warning')).toContain('no level "<b>x</b>"');
  expect(await shownPath(page)).toBe('cpu');
});

test.each([['KeyX', '#check'], ...times([], [['KeyP', '#self-test']])])(
  'the game waits under the panel of %s',
  async (key, panel) => {
    const page = await visit('?level=classic&path=cpu');
    await page.evaluate('resumeAnimation()');
    await page.keyboard.press(key);
    await page.waitForSelector(`${panel}[open]`);
    const time = await page.evaluate('twinray.world.time');
    await page.evaluate(
      '(async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame) })()',
    );
    expect(await page.evaluate('twinray.world.time')).toBe(time);
    await page.keyboard.press('Escape');
    await page.waitForFunction(`twinray.world.time > ${time}`);
  },
);
