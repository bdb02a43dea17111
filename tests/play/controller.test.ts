import { expect, test } from 'vitest';
import { createController } from '../../src/play/controller.ts';
import { levelOf, room } from '../sim/levels.ts';

const LEVEL = levelOf(['#####', '#...#', '#.a.#', '#...#', '#####'], { a: room(0.25) });
const LENS = { fov: 90, aspect: 2, lookLimit: 0.25 };
const START = { x: 1.5, y: 1.5, angle: 0 };

function press(control, actions, { seconds = 0.5, hertz = 60, mouse = { x: 0, y: 0 } } = {}) {
  const input = { seconds: 1 / hertz, actions: new Set(actions), mouse };
  return Array.from({ length: Math.round(seconds * hertz) }, () => control(input, LENS)).at(-1);
}

test('facing east, right is south', () => {
  const camera = press(createController(LEVEL, START), ['right'], { seconds: 2 });
  expect(camera).toEqual({ x: 1.5, y: 3.8, z: 0.5, angle: 0, look: 0, fov: 90 });
});

test.each([30, 240])('at %d Hz, half a second turns 70 degrees', (hertz) => {
  expect(press(createController(LEVEL, START), ['turnLeft'], { hertz }).angle).toBeCloseTo(290);
});

test('the look stops at its limit, and holds when the key is released', () => {
  const control = createController(LEVEL, START);
  expect(press(control, ['lookUp']).look).toBe(0.25);
  expect(press(control, []).look).toBe(0.25);
  expect(press(control, ['lookDown'], { seconds: 2 }).look).toBe(-0.25);
});

test('the mouse moves the picture equally fast both ways', () => {
  const camera = press(createController(LEVEL, START), [], { seconds: 1 / 60, mouse: { x: 10, y: -10 } });
  expect(camera.angle).toBeCloseTo(1.2);
  expect(camera.look).toBeCloseTo(Math.tan((1.2 * Math.PI) / 180), 4);
});

test('an exact camera holds, even in a wall, until the player moves', () => {
  const exact = { x: 0.25, y: 1.5, z: 0.9, angle: -720.5, look: 0.8, fov: 31 };
  const control = createController(LEVEL, exact, true);
  expect(press(control, [])).toEqual(exact);
  expect(press(control, ['run'])).toEqual({ x: 1.5, y: 1.5, z: 0.5, angle: 359.5, look: 0.25, fov: 90 });
});

test('an exact camera without a height is half a unit above its floor', () => {
  expect(press(createController(LEVEL, { x: 2.5, y: 2.5, angle: 0 }, true), []).z).toBe(0.75);
});

test('a camera that is not finite is refused', () => {
  expect(() => createController(LEVEL, { ...START, y: NaN }, true)).toThrow('y must be a finite number');
});
