// Gathers the keyboard, the mouse, gamepads and the touch screen into one frame's input.

import { noAmounts, type Action, type Layouts, type Report } from './bindings.ts';
import type { Controls } from './controller.ts';
import { readGamepads } from './gamepad.ts';
import type { Holds } from './holds.ts';
import { watchKeyboard } from './keyboard.ts';
import { watchMouse } from './mouse.ts';
import { watchTouch } from './touch.ts';

export interface Devices {
  /** The result lasts until the next call. */
  read(sensitivity: number, armed: boolean): Controls;
  /** Whether an action began with the last read. */
  began(action: Action): boolean;
  /** Takes an action out of the last read, and out of those to come until it is released. */
  swallow(action: Action): void;
}

export function watchDevices(
  element: HTMLElement,
  keyTarget: HTMLElement,
  layouts: () => Layouts,
  holds: Holds,
  signal: AbortSignal,
): Devices {
  const moved = { x: 0, y: 0 };
  const controls = { actions: noAmounts(), mouse: { x: 0, y: 0 } };
  const { actions } = controls;
  const before = noAmounts();
  const nothing = noAmounts();
  const swallowed = new Set<Action>();
  const keys = watchKeyboard(
    keyTarget,
    (code) => !holds.has('input') && layouts().keyboard.has(code),
    signal,
  );
  const mouse = watchMouse(element, moved, () => !holds.has('pointerLock') && !holds.has('input'), signal);
  const touch = watchTouch(element, moved, signal);

  const [fromKeys, fromMouse, fromPad, fromTouch] = (['keyboard', 'mouse', 'gamepad', 'touch'] as const).map(
    (device): Report =>
      (code, amount) => {
        const action = layouts()[device].get(code);
        if (action && !holds.has('input')) actions[action] = Math.max(actions[action], amount);
      },
  );

  return {
    read(sensitivity, armed) {
      Object.assign(before, actions);
      Object.assign(actions, nothing);
      keys.read(fromKeys);
      mouse.read(fromMouse);
      touch.read(fromTouch);
      touch.show(layouts().touch, armed);
      // Like the keys, the gamepad goes to the game that has the focus.
      if (keyTarget.matches(':focus-within') || keyTarget.contains(document.activeElement))
        readGamepads(fromPad);
      for (const action of swallowed) {
        if (actions[action] === 0) swallowed.delete(action);
        actions[action] = 0;
      }
      const gain = holds.has('input') ? 0 : sensitivity;
      controls.mouse.x = moved.x * gain;
      controls.mouse.y = moved.y * gain;
      moved.x = moved.y = 0;
      return controls;
    },
    began: (action) => actions[action] > 0 && before[action] === 0,
    swallow(action) {
      swallowed.add(action);
      actions[action] = 0;
    },
  };
}
