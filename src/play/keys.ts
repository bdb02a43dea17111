// Which keys do what. Keys are named by physical position (`KeyboardEvent.code`), whatever the layout.

export type Action =
  | 'forward'
  | 'back'
  | 'left'
  | 'right'
  | 'turnLeft'
  | 'turnRight'
  | 'lookUp'
  | 'lookDown'
  | 'run'
  | 'jump'
  | 'crouch';

export type Bindings = Readonly<Record<Action, readonly string[]>>;

const MODERN: Bindings = {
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
} satisfies Record<string, Bindings>;

export type KeyScheme = keyof typeof KEY_SCHEMES;

const TAKES_TEXT = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color])';

/** Whether a key press is meant for the browser, or for the control that has the focus. */
export function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const target = event.target as HTMLElement;
  if (target.isContentEditable || target.matches(TAKES_TEXT)) return true;
  if (event.code === 'Space') return target.matches('button, summary, input');
  return /^(Arrow|Page)/.test(event.code) && target.matches('[type=radio], [type=range]');
}
