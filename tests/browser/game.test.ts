import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { afterEach, expect, test } from 'vitest';
import { buildLevel, createWorld } from '../../src/api.ts';
import { createRandom } from '../../src/validation/random.ts';
import { randomInput } from '../game/support.ts';
import { useApp } from '../support/app-server.ts';
import { FULL, PATHS } from '../support/length.ts';

const app = useApp();
const HALL = {
  map: ['########', '#..D...#', '########'],
  legend: { '#': { wall: 'brick' }, '.': {}, D: { door: {} } },
  start: { x: 1.5, y: 1.5, angle: 0 },
};
let visit;
afterEach(() => expect(visit.errors).toEqual([]));

/** A blank page with the library as `T`, the hall as `level`, and `frames(count)` to wait for some. */
async function open(script, options) {
  visit = await app.open('tests/support/blank.html', { width: 320, height: 200, ...options });
  await visit.page.evaluate(`(async () => {
    document.head.append(Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' }));
    window.T = await import('/browser/index.js');
    window.level = T.buildLevel(${JSON.stringify(HALL)});
    window.frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
    ${script}
  })()`);
  return visit.page;
}
const asScript = (module) => module.replace(/import (.*) from 'twinray'/, 'const $1 = T');
const start = (options, pageOptions) =>
  open(`window.game = await T.play(document.body, level, ${options})`, pageOptions);
const partText = (page, part) => page.$eval(`[data-part=${part}]`, (element) => element.textContent);
const isStill = (page) =>
  page.evaluate(
    'frames(5).then(async () => { const { view } = game; await frames(20); return view === game.view })',
  );
const speed = 'Math.hypot(game.world.player.velocityX, game.world.player.velocityY).toFixed(6)';

test.each(PATHS)('on the %s, E opens a door, and only its motion is redrawn', async (path) => {
  const page = await start(`{ path: '${path}', resolution: 'native', help: false }`);
  // The CPU stands in while the GPU compiles.
  await page.waitForFunction(`game.frame?.path === '${path}'`, { timeout: 120_000 });
  expect(await isStill(page)).toBe(true);
  const closed = await page.screenshot();
  await page.keyboard.press('KeyE');
  await page.waitForFunction(
    'T.doorAt(game.level, 3, 1) === 1 && (game.paused = true) && game.frame.view === game.view',
  );
  await page.evaluate('game.paused = false; window.release = game.hold("world"); frames(3)');
  expect(await page.screenshot()).not.toEqual(closed);
  expect(await page.evaluate('T.doorAt(level, 3, 1)')).toBe(0);
  await page.evaluate('release()');
  await page.waitForFunction('T.doorAt(game.level, 3, 1) === 0 && game.frame.view === game.view');
  expect(await isStill(page)).toBe(true);
  expect(await page.screenshot()).toEqual(closed);
});

test('the ten-line game is won by keyboard, and starts again', async () => {
  const source = readFileSync('examples/ten-lines/game.js', 'utf8');
  expect(source.split('\n').filter(Boolean)).toHaveLength(10);
  const page = await open(
    source
      .replace(/import (.*) from 'twinray'/, 'const $1 = T')
      .replace('await play', 'window.game = await play'),
  );
  async function holdUntil(key, condition) {
    await page.keyboard.down(key);
    await page.waitForFunction(`(({ player, actors, status }) => ${condition})(game.world)`);
    await page.keyboard.up(key);
  }
  await holdUntil('KeyQ', 'actors[0].health === 0');
  await holdUntil('KeyW', 'player.x === 7.8');
  await holdUntil('KeyA', 'player.items.gem');
  expect(await partText(page, 'status')).toMatch(/^health \d+gem 1$/);
  await holdUntil('KeyD', 'status === "won"');
  expect(await partText(page, 'banner')).toBe('You win');
  await page.waitForFunction('game.world.time > (window.wonAt ??= game.world.time) + 1.1');
  await page.keyboard.press('KeyE');
  await page.waitForFunction('game.world.status === "playing" && game.view.camera.x === 1.5');
  expect(await page.evaluate('game.world.actors.map(({ kind }) => kind)')).toEqual(['guard', 'gem', 'exit']);
});

test.runIf(FULL).each([
  ['goes on', 'game.paused = true'],
  ['plays again', 'game.world.lose(); for (let tick = 0; tick < 130; tick++) game.world.step()'],
])('the press that %s does not reach the world, but the next does', async (_, stop) => {
  const page = await start(`{ path: 'cpu', setup: (world) => world.arm() }`);
  await page.evaluate(`window.heard = [];
    game.world.on('sound', (name) => name === 'shot' && heard.push(name));
    game.world.on('use', () => heard.push('use') > 0)`);
  for (const [key, deed] of [
    ['KeyQ', 'shot'],
    ['KeyE', 'use'],
  ]) {
    await page.evaluate(`heard.length = 0; ${stop}`);
    await page.keyboard.down(key);
    await page.waitForFunction('!game.paused && game.world.status === "playing"');
    expect(await page.evaluate('frames(10).then(() => heard)')).toEqual([]);
    await page.keyboard.up(key);
    await page.evaluate('frames(2)');
    await page.keyboard.press(key);
    await page.waitForFunction(`heard.includes('${deed}')`);
  }
});

test.runIf(FULL)('where pointer lock is refused, the mouse still fires and uses', async () => {
  const refuse = () => (Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused')));
  const page = await start(`{ path: 'cpu', setup: (world) => world.arm() }`, { before: refuse });
  for (const button of ['left', 'left', 'right']) await page.mouse.click(160, 100, { button });
  await page.evaluate('frames(10)');
  expect(await page.evaluate('[game.world.player.firedAt >= 0, T.doorAt(game.level, 3, 1) > 0]')).toEqual([
    true,
    true,
  ]);
});

test.runIf(FULL)(
  'a hold on the pointer lock frees the pointer, and no click takes it until the release',
  async () => {
    const page = await start(`{ path: 'cpu', setup: (world) => world.arm() }`);
    await page.mouse.click(160, 100);
    await page.waitForFunction('document.pointerLockElement === game.element');
    await page.evaluate(`window.release = game.hold('pointerLock')`);
    await page.waitForFunction('!document.pointerLockElement');
    await page.mouse.click(160, 100);
    expect(await page.evaluate('frames(10).then(() => !document.pointerLockElement)')).toBe(true);
    await page.evaluate('release()');
    await page.mouse.click(160, 100);
    await page.waitForFunction('document.pointerLockElement === game.element');
    expect(await page.evaluate('frames(5).then(() => game.world.player.firedAt)')).toBeUndefined();
  },
);

test('a replay ends in the same state as in Node', async () => {
  const random = createRandom(1);
  const inputs = Array.from({ length: 100 }, () => Array(20).fill(randomInput(random))).flat();
  const setup = (world) => [world.arm(), world.spawn('guard', { x: 2.5, y: 1.5, health: 500 })];
  const world = createWorld(buildLevel(HALL), { setup });
  for (const input of inputs) world.step(input);
  const page = await open(`window.world = T.createWorld(level, { setup: ${setup} })`);
  await page.evaluate((inputs) => inputs.forEach((input) => globalThis.world.step(input)), inputs);
  expect(await page.evaluate('world.save()')).toEqual(world.save());
});

test('on a phone, one thumb walks while the other looks and presses', async () => {
  const page = await start('{ setup: (world) => world.arm() }', { width: 360, height: 640 });
  const session = await page.createCDPSession();
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const thumb = (y) => ({ id: 1, x: 80, y });
  await touch('touchStart', thumb(500));
  await touch('touchMove', thumb(455));
  await page.waitForFunction(`game.view.camera.x === 3.3 && ${speed} == 2.6`);
  await touch('touchMove', thumb(400));
  await page.waitForFunction(`${speed} == 4.6`);

  const boxes = await page.$$eval('[data-part^=Button]:not(:empty), [data-part=Corner]', (buttons) =>
    Object.fromEntries(
      buttons.map((button) => [button.textContent, button.getBoundingClientRect().toJSON()]),
    ),
  );
  expect(Object.keys(boxes)).toEqual(['fire', 'use', 'jump', 'crouch', 'pause']);
  for (const { width, left, right } of Object.values(boxes))
    expect(width >= 44 && left > 180 && right <= 360).toBe(true);
  const finger = { id: 2, x: boxes.use.x + 25, y: boxes.use.y + 25 };
  await touch('touchStart', thumb(400), finger);
  await page.waitForFunction('game.view.camera.x === 6.8');
  await touch('touchEnd');
  await page.waitForFunction(`${speed} == 0`);
  await touch('touchStart', { x: 220, y: 200 });
  await touch('touchMove', { x: 320, y: 200 });
  await page.waitForFunction('Math.abs(game.view.camera.angle - 30) < 1e-6');
});

test('a gamepad walks as fast as the keys, turns, pauses, and can be rebound', async () => {
  function plugIn() {
    globalThis.pad = { mapping: 'standard', axes: [0.1, -0.1, 0, 0], buttons: [] };
    navigator.getGamepads = () => [null, globalThis.pad];
  }
  const page = await start('{}', { before: plugIn });
  const tap = (button) =>
    page.evaluate(
      `pad.buttons[${button}] = { pressed: true }; frames(3).then(() => { pad.buttons = []; return frames(2) })`,
    );
  expect(await isStill(page)).toBe(true);
  await page.evaluate('pad.axes = [1, -1, 0, 0]');
  await page.waitForFunction(`game.view.camera.x === 3.3 && ${speed} == 2.6`);
  await page.evaluate(`game.rebind({ gamepad: { use: ['Y'] } })`);
  await tap(2);
  expect(await page.evaluate('T.doorAt(game.level, 3, 1)')).toBe(0);
  await tap(3);
  await page.waitForFunction('game.view.camera.x === 6.8');
  await page.evaluate('pad.axes = [0, 0, 1, 0]');
  await page.waitForFunction('game.view.camera.angle > 20');
  await tap(9);
  expect([await partText(page, 'banner'), await isStill(page)]).toEqual(['Paused', true]);
  await tap(9);
  expect(await isStill(page)).toBe(false);
});

test.runIf(FULL)('text stays text, and a fault in a hook pauses the game once', async () => {
  const page = await start(
    `{ setup(world) { world.say('<img src=x>', 1000); world.hud['<b>a</b>'] = '<i>'; } }`,
  );
  expect([await partText(page, 'message'), await partText(page, 'status')]).toEqual([
    '<img src=x>',
    '<b>a</b> <i>',
  ]);
  await page.evaluate(`game.world.on('update', () => { throw new Error('Oops') }); frames(10)`);
  expect(visit.errors.splice(0).map(({ message }) => message.includes('Oops'))).toEqual([true]);
  expect(await page.evaluate('game.paused')).toBe(true);
});

test.runIf(FULL)(
  'a fault in a frame callback is reported, and stops neither the others nor the picture',
  async () => {
    const page = await start(`{ path: 'cpu' }`);
    await page.evaluate(`game.onFrame(() => { throw new Error('Oops') });
    game.onFrame(() => (window.called = true));
    game.setCamera({ x: 2.5, y: 1.5, angle: 0 })`);
    await page.waitForFunction('window.called && game.frame.view.camera.x === 2.5', { timeout: 20_000 });
    await page.evaluate('game.dispose(); frames(2)');
    expect(new Set(visit.errors.splice(0).map(({ message }) => message.includes('Oops')))).toEqual(
      new Set([true]),
    );
  },
);

test.runIf(FULL)('two games share a page and a level, and leave nothing behind', async () => {
  function countListeners() {
    const add = EventTarget.prototype.addEventListener;
    globalThis.listeners = [];
    window.addEventListener = document.addEventListener = function (...given) {
      globalThis.listeners.push(given[2]?.signal);
      add.apply(this, given);
    };
    globalThis.contexts = [];
    globalThis.AudioContext = class extends AudioContext {
      index = globalThis.contexts.push(this);
    };
  }
  const page = await open(
    `listeners.length = 0;
    window.games = [];
    for (const path of ['cpu', 'gpu']) {
      const parent = document.body.appendChild(document.createElement('div'));
      parent.style.width = '160px';
      games.push(await T.play(parent, level, { path }));
    }
    window.own = [...listeners];`,
    { before: countListeners },
  );
  await page.keyboard.press('KeyE');
  await page.waitForFunction('T.doorAt(games[0].level, 3, 1) > 0 && contexts.length === 2');
  expect(await page.evaluate('T.doorAt(games[1].level, 3, 1)')).toBe(0);
  await page.evaluate(`window.remains = games.flatMap((game) => [new WeakRef(game.level), new WeakRef(game.element)]);
    games.splice(0).forEach((game) => game.dispose())`);
  await page.waitForFunction('contexts.every(({ state }) => state === "closed")');
  expect(await page.evaluate('own.length > 0 && own.every((signal) => signal?.aborted)')).toBe(true);
  await page.evaluate('own.length = listeners.length = contexts.length = 0; frames(3)');
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  expect(await page.evaluate('remains.map((ref) => ref.deref() !== undefined)')).toEqual(
    Array(4).fill(false),
  );
});

test.runIf(FULL)("the guide's code runs, with a sheet and a sound of its own", async () => {
  const blocks = [...readFileSync('docs/making-a-game.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  expect(blocks.shift()).toBe(readFileSync('examples/ten-lines/game.js', 'utf8'));
  const silence = Buffer.concat([
    Buffer.from('UklGRqQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YYAAAAA=', 'base64'),
    Buffer.alloc(128, 128),
  ]);
  const linkTo = (bytes) => `'data:;base64,${Buffer.from(bytes).toString('base64')}'`;
  const code = asScript(blocks.join(''))
    .replace("'coins.png'", linkTo(encode({ width: 64, height: 16, data: new Uint8Array(4096).fill(255) })))
    .replace("'chime.wav'", linkTo(silence));
  const page = await open(`window.faults = [];
    console.assert = (holds) => holds || faults.push('assert');
    console.warn = console.error = (text) => faults.push(text);
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () { window.chimed ||= this.buffer.duration < 0.02; start.call(this); };
    ${code}; window.game = game;`);
  await page.keyboard.down('KeyW');
  await page.waitForFunction('window.chimed && game.world.count("key:gold")');
  await page.keyboard.press('KeyE');
  await page.waitForFunction('game.world.actors.some(({ kind }) => kind === "wisp")');
  expect(await page.evaluate('faults')).toEqual([]);
});

test.runIf(FULL).each([
  ['by default', '', [true, true]],
  ['unless told not to', 'help: false, autoPause: false', [false, false]],
])('a game lists its controls, and pauses when it loses the focus, %s', async (_, options, expected) => {
  const page =
    await start(`{ path: 'cpu', bindings: { keyboard: { use: ['KeyF'] } }, ${options ? `${options},` : ''}
    setup: (world) => world.say('Press {use}, not {other}', 100) }`);
  expect(await partText(page, 'message')).toBe('Press F, not {other}');
  const isListed = /F\s*Use[^]*Esc\s*Pause/.test(await page.evaluate('document.body.innerText'));
  expect([isListed, await page.evaluate(`dispatchEvent(new Event('blur')), game.paused`)]).toEqual(expected);
});

test.runIf(FULL)(
  'a game changes one menu and replaces the other, and a choice that fails says why',
  async () => {
    const page = await start(`{
    path: 'cpu', title: '<b>Mine</b>',
    menu(usual, game) {
      const fail = { label: 'Fail', run() { throw new Error('No room'); } };
      if (usual.screen === 'title') return { ...usual, items: [fail, ...usual.items] };
      const own = document.createElement('nav');
      own.append(Object.assign(document.createElement('button'), { id: 'back', onclick: () => (game.paused = false) }));
      return own;
    },
  }`);
    const press = (key) => page.keyboard.press(key).then(() => page.evaluate('frames(3)'));
    await press('Space');
    await press('Escape');
    expect(await partText(page, 'menu')).toBe('<b>Mine</b>FailNew gameNo room');
    for (const key of ['Tab', 'Enter', 'Escape']) await press(key);
    expect(await page.evaluate('[game.paused, document.activeElement.id]')).toEqual([true, 'back']);
    await press('KeyE');
    const after = '[game.paused, document.activeElement === game.element, T.doorAt(game.level, 3, 1)]';
    expect(await page.evaluate(after)).toEqual([false, true, 0]);
  },
);
