import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsOf, PAD_AXES } from '../../src/game/runtime/bindings.ts';
import { reportStick } from '../../src/game/runtime/presses.ts';
import { KEY_SCHEMES } from '../../src/game/runtime/keys.ts';

test('a new binding replaces the old, and takes its control from any other action', () => {
  const { keyboard, gamepad } = layoutsOf(KEY_SCHEMES.modern, { keyboard: { use: ['Space'] } });
  expect([keyboard.get('Space'), keyboard.get('KeyE'), keyboard.get('KeyW'), gamepad.get('X')]).toEqual([
    'use',
    undefined,
    'forward',
    'use',
  ]);
});

test.each([
  [{ pad: {} }, 'no device "pad"'],
  [{ keyboard: { shoot: [] } }, 'no action "shoot"'],
  [{ keyboard: { fire: 'KeyF' } }, 'must be a list'],
  [{ gamepad: { fire: ['R2'] } }, 'no gamepad control "R2"'],
])('%j is refused', (bindings, message) => expect(() => layoutsOf({}, bindings)).toThrow(message));

test('a stick at full tilt, any way, asks for just what a key does', () => {
  const axis = fc.double({ min: -1, max: 1, noNaN: true });
  fc.assert(
    fc.property(axis, axis, (x, y) => {
      const amounts = [];
      reportStick((_, amount) => amounts.push(amount), PAD_AXES, 0, x, y);
      if (Math.hypot(x, y) >= 1) expect(Math.hypot(...amounts)).toBeCloseTo(1, 12);
      else expect(Math.hypot(...amounts)).toBeLessThanOrEqual(Math.hypot(x, y) < 0.15 ? 0 : 1 + 1e-12);
    }),
    { seed: 1 },
  );
});

test("a game's own actions take controls on every device, and can be rebound", () => {
  const own = {
    reload: { keyboard: ['KeyE'], gamepad: ['Y'] },
    map: { touch: ['Button5'] },
    next: { mouse: ['WheelUp'] },
  };
  const { keyboard, mouse, gamepad, touch } = layoutsOf(
    KEY_SCHEMES.modern,
    { gamepad: { reload: ['A'] } },
    own,
  );
  expect([keyboard.get('KeyE'), mouse.get('WheelUp'), gamepad.get('A'), gamepad.get('Y')]).toEqual([
    'reload',
    'next',
    'reload',
    undefined,
  ]);
  expect([5, 6, 7].map((n) => touch.get(`Button${n}`))).toEqual(['map', 'reload', 'next']);
  expect(() => layoutsOf({}, {}, { pause: {} })).toThrow('built-in action');
  expect(() => layoutsOf({}, {}, { reload: { keys: [] } })).toThrow('no device "keys"');
});
