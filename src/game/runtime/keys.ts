// Which keys do what. Keys are named by physical position (`KeyboardEvent.code`), whatever the layout.

import type { BuiltInAction } from './bindings.ts';

type Keys = Readonly<Record<BuiltInAction, readonly string[]>>;

const MODERN: Keys = {
  forward: ['KeyW'],
  back: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  lookUp: ['ArrowUp', 'PageUp'],
  lookDown: ['ArrowDown', 'PageDown'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  // Never Ctrl: held with W, it closes the tab.
  crouch: ['KeyC'],
  use: ['KeyE'],
  fire: ['KeyQ'],
  pause: ['Escape', 'KeyP', 'Pause'],
};

export const KEY_SCHEMES = {
  modern: MODERN,
  classic: {
    ...MODERN,
    forward: ['ArrowUp', 'KeyW'],
    back: ['ArrowDown', 'KeyS'],
    lookUp: ['PageUp'],
    lookDown: ['PageDown'],
  },
} satisfies Record<string, Keys>;

export type KeyScheme = keyof typeof KEY_SCHEMES;

const TAKES_TEXT = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color])';

/** Whether a key press is meant for the browser, or for the control that has the focus. */
export function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const target = event.target as HTMLElement;
  if (target.closest('dialog:modal') || target.isContentEditable || target.matches(TAKES_TEXT)) return true;
  if (event.code === 'Space') return target.matches('button, summary, input');
  return /^(Arrow|Page)/.test(event.code) && target.matches('[type=radio], [type=range]');
}
