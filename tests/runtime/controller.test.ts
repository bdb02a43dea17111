import { expect, test } from 'vitest';
import { createState } from '../../src/game/world.ts';
import { noAmounts } from '../../src/game/runtime/bindings.ts';
import { createController } from '../../src/game/runtime/controller.ts';
import { levelOf, room } from '../physics/levels.ts';

const LEVEL = levelOf(['#####', '#...#', '#.a.#', '#...#', '#####'], { a: room(0.25) });
const LENS = { fov: 90, aspect: 2, lookLimit: 0.25 };
const START = { x: 1.5, y: 1.5, angle: 0 };

const steer = (start, exact = false) =>
  exact
    ? createController(createState(LEVEL, {}), start)
    : createController(createState({ ...LEVEL, start }, {}));

function press(control, actions, { seconds = 0.5, hertz = 60, mouse = { x: 0, y: 0 } } = {}) {
  const input = {
    actions: { ...noAmounts(), ...Object.fromEntries(actions.map((action) => [action, 1])) },
    mouse,
  };
  return Array.from({ length: Math.round(seconds * hertz) }, () => control(1 / hertz, input, LENS)).at(-1);
}

test('facing east, right is south', () => {
  const camera = press(steer(START), ['right'], { seconds: 2 });
  expect(camera).toEqual({ x: 1.5, y: 3.8, z: 0.5, angle: 0, pitch: 0, look: 0, fov: 90 });
});

test.each([30, 240])('at %d Hz, half a second turns 70 degrees', (hertz) => {
  expect(press(steer(START), ['turnLeft'], { hertz }).angle).toBeCloseTo(290);
});

test('the look stops at its limit, and holds when the key is released', () => {
  const control = steer(START);
  expect(press(control, ['lookUp']).look).toBe(0.25);
  expect(press(control, []).look).toBe(0.25);
  expect(press(control, ['lookDown'], { seconds: 2 }).look).toBe(-0.25);
});

test('the mouse moves the picture equally fast both ways', () => {
  const camera = press(steer(START), [], { seconds: 1 / 60, mouse: { x: 10, y: -10 } });
  expect(camera.angle).toBeCloseTo(1.2);
  expect(camera.look).toBeCloseTo(Math.tan((1.2 * Math.PI) / 180), 4);
});

test('an exact camera holds, even in a wall, until the player moves', () => {
  const exact = { x: 0.25, y: 1.5, z: 0.9, angle: -720.5, pitch: 0, look: 0.8, fov: 31 };
  const control = steer(exact, true);
  expect(press(control, [])).toEqual(exact);
  expect(press(control, ['run'])).toEqual({
    x: 1.5,
    y: 1.5,
    z: 0.5,
    angle: 359.5,
    pitch: 0,
    look: 0.25,
    fov: 90,
  });
});

test('an exact camera without a height is half a unit above its floor', () => {
  expect(press(steer({ x: 2.5, y: 2.5, angle: 0 }, true), []).z).toBe(0.75);
});

test('a camera that is not finite is refused', () => {
  expect(() => steer({ ...START, y: NaN }, true)).toThrow('y must be a finite number');
});

test('true pitch goes from straight up to straight down, and the aim and the torch follow it', () => {
  const state = createState(LEVEL, {});
  const control = createController(state);
  state.player.light = { cone: 40 };
  const lens = { ...LENS, truePitch: true };
  const move = (y, each = lens) => control(1 / 60, { actions: noAmounts(), mouse: { x: 0, y } }, each);
  expect(move(-375)).toMatchObject({ pitch: 45, look: 0 });
  expect(state.world.input.slope).toBeCloseTo(1);
  expect(state.level.lights[0].pitch).toBeCloseTo(45);
  expect([move(-9999).pitch, move(9999).pitch]).toEqual([90, -90]);
  // Changing the setting keeps what is in the middle of the picture there.
  expect(move(-800).pitch).toBeCloseTo(6);
  expect(move(0, LENS).look).toBeCloseTo(Math.tan(Math.PI / 30));
  expect(move(0).pitch).toBeCloseTo(6);
});
