// Gathers the keyboard, the mouse, gamepads and the touch screen into one frame's input.

import { noAmounts, type Action, type ActionMap, type ActionMaps } from './bindings.ts';
import { listControls, withControlNames, type Control, type Device } from './control-names.ts';
import type { Controls } from './controller.ts';
import { readGamepads } from './gamepad.ts';
import type { Holds } from './holds.ts';
import { watchKeyboard } from './keyboard.ts';
import { watchMouse } from './mouse.ts';
import type { OverlayGrid } from './overlay.ts';
import type { ReportControl } from './presses.ts';
import { watchTouch } from './touch.ts';

export interface Devices {
  /** The result lasts until the next call. */
  read(sensitivity: number, armed: boolean): Controls;
  /** Whether an action began with the last read. */
  began(action: Action): boolean;
  /** Hides an action from the last read, and from later ones until it is released. */
  consume(action: Action): void;
  /** Whether the view was clicked or tapped before the last read. */
  readonly clicked: boolean;
  /** The time since the first action. */
  readonly secondsInUse: number;
  /** The one that was used last. */
  readonly device: Device;
  /** Those of that device. It is the same list until they change. */
  readonly controls: readonly Control[];
  /** Names that device's controls in a text. */
  nameControls(text: string): string;
}

export function watchDevices(
  element: HTMLElement,
  grid: OverlayGrid,
  keyTarget: HTMLElement,
  layouts: () => ActionMaps,
  holds: Holds,
  signal: AbortSignal,
): Devices {
  const moved = { x: 0, y: 0 };
  const controls = { actions: noAmounts(), mouse: { x: 0, y: 0 } };
  const { actions } = controls;
  const before = noAmounts();
  const consumed = new Set<Action>();
  const keys = watchKeyboard(
    keyTarget,
    (code) => !holds.has('input') && layouts().keyboard.has(code),
    signal,
  );
  const mouse = watchMouse(
    element,
    moved,
    () => !holds.has('pointerLock') && !holds.has('input'),
    (code) => layouts().mouse.has(code),
    signal,
  );
  const touch = watchTouch(element, grid.element, moved, signal);
  let device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  let listed: { layout: ActionMap; controls: readonly Control[] } | undefined;
  let firstUsedAt: number | undefined;
  let [isClickDue, clicked] = [false, false];

  function showTouch(armed: boolean): void {
    grid.layOut(device === 'touch');
    touch.show(device === 'touch' ? layouts().touch : undefined, armed);
  }

  element.addEventListener(
    'pointerdown',
    ({ pointerType, target }) => {
      device = pointerType === 'touch' ? 'touch' : 'keyboard';
      isClickDue = !holds.has('input') && !grid.element.contains(target as Node);
    },
    { signal },
  );

  const [fromKeys, fromMouse, fromPad, fromTouch] = (['keyboard', 'mouse', 'gamepad', 'touch'] as const).map(
    (source): ReportControl =>
      (code, amount) => {
        const action = layouts()[source].get(code);
        if (!action || holds.has('input')) return;
        actions[action] = Math.max(actions[action] ?? 0, amount);
        device = source === 'mouse' ? 'keyboard' : source;
        firstUsedAt ??= performance.now();
      },
  );

  showTouch(false);
  return {
    get clicked() {
      return clicked;
    },
    get secondsInUse() {
      return firstUsedAt === undefined ? 0 : (performance.now() - firstUsedAt) / 1000;
    },
    get device() {
      return device;
    },
    get controls() {
      const layout = layouts()[device];
      if (listed?.layout !== layout) listed = { layout, controls: listControls(device, layout) };
      return listed.controls;
    },
    nameControls: (text) => withControlNames(text, device, layouts()[device]),
    read(sensitivity, armed) {
      [clicked, isClickDue] = [isClickDue, false];
      Object.assign(before, actions);
      for (const action in actions) actions[action] = 0;
      keys.read(fromKeys);
      mouse.read(fromMouse);
      touch.read(fromTouch);
      showTouch(armed);
      // Like the keys, the gamepad goes to the game that has the focus.
      if (keyTarget.matches(':focus-within') || keyTarget.contains(document.activeElement))
        readGamepads(fromPad);
      for (const action of consumed) {
        if (actions[action] === 0) consumed.delete(action);
        actions[action] = 0;
      }
      const gain = holds.has('input') ? 0 : sensitivity;
      controls.mouse.x = moved.x * gain;
      controls.mouse.y = moved.y * gain;
      moved.x = moved.y = 0;
      return controls;
    },
    began: (action) => actions[action] > 0 && !before[action],
    consume(action) {
      consumed.add(action);
      actions[action] = 0;
    },
  };
}
