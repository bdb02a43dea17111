// What the player is told to press, in the words of the device in hand.

import { ACTIONS, labelOfAction, type Action, type ActionMap } from './bindings.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** One line of the list of controls, such as `W`, `S`: `Walk`. */
export interface Control {
  readonly names: readonly string[];
  readonly does: string;
}

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ShiftLeft: 'Shift',
  Escape: 'Esc',
};

const LINES: Record<string, Action[]> = {
  Walk: ['forward', 'back'],
  Strafe: ['left', 'right'],
  Turn: ['turnLeft', 'turnRight'],
  Look: ['lookUp', 'lookDown'],
  Run: ['run'],
  Jump: ['jump'],
  Crouch: ['crouch'],
  Use: ['use'],
  Fire: ['fire'],
  Pause: ['pause'],
};

/** The buttons on a touch screen bear their own names. */
const THUMBS: readonly Control[] = [
  { names: ['Left thumb'], does: 'Walk, or push far to run' },
  { names: ['Right thumb'], does: 'Look around' },
];

let keyboardLayout: ReadonlyMap<string, string> | undefined;

/** Asks what is printed on the user's keys. Few browsers tell, and none in an iframe. */
export async function readKeyboardLayout(): Promise<void> {
  keyboardLayout = await (navigator as LayoutSource).keyboard?.getLayoutMap().catch(() => undefined);
}

/** A physical key's name in the user's layout, or else in the US one. */
export function keyName(code: string): string {
  return KEY_NAMES[code] ?? keyboardLayout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

const isBuiltIn = (action: Action): boolean => ACTIONS.some((each) => each === action);

function controlName(action: Action, device: Device, layout: ActionMap): string | undefined {
  const code = [...layout].find(([, bound]) => bound === action)?.[0];
  if (code === undefined) return undefined;
  if (device === 'keyboard') return keyName(code);
  if (device === 'gamepad') return code.replace(/^(Left|Right)Stick.+/, '$1 stick');
  return code.startsWith('Stick') ? 'the stick' : labelOfAction(action);
}

export function listControls(device: Device, layout: ActionMap): readonly Control[] {
  if (device === 'touch') return THUMBS;
  const own = [...new Set(layout.values())].filter((action) => !isBuiltIn(action));
  const lines = [
    ...Object.entries(LINES),
    ...own.map((action) => [labelOfAction(action), [action]] as const),
  ].map(([does, actions]) => ({
    names: [...new Set(actions.flatMap((action) => controlName(action, device, layout) ?? []))],
    does,
  }));
  const bound = lines.filter(({ names }) => names.length > 0);
  return device === 'keyboard' ? [...bound, { names: ['Click'], does: 'Mouse look' }] : bound;
}

/** Replaces `{use}`, and any other action in braces, by the name of its control. */
export function withControlNames(text: string, device: Device, layout: ActionMap): string {
  return text.replace(
    /\{(\w+)\}/g,
    (whole, action: string) => controlName(action, device, layout) ?? (isBuiltIn(action) ? action : whole),
  );
}
