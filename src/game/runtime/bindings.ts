// Which key, button or stick does what.

// prettier-ignore
export const ACTIONS = [
  'forward', 'back', 'left', 'right', 'turnLeft', 'turnRight', 'lookUp', 'lookDown',
  'run', 'jump', 'crouch', 'use', 'fire', 'pause',
] as const;
export type BuiltInAction = (typeof ACTIONS)[number];
/** One of those, or of the game's own. */
export type Action = BuiltInAction | (string & {});

/** How much of each action is wanted, from 0 to 1. Keys give 1, so no device is faster than another. */
export type Amounts = Record<Action, number>;

/** The first three of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['Left', 'Middle', 'Right'] as const;
export const WHEEL = ['WheelUp', 'WheelDown'] as const;
// prettier-ignore
/** The standard gamepad's buttons in order, and both ends of each of its axes. */
export const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LeftStick', 'RightStick', 'Up', 'Down', 'Left', 'Right',
] as const;
// prettier-ignore
export const PAD_AXES = [
  'LeftStickLeft', 'LeftStickRight', 'LeftStickUp', 'LeftStickDown',
  'RightStickLeft', 'RightStickRight', 'RightStickUp', 'RightStickDown',
] as const;
/** The game's own actions take these in turn, unless they name others. */
export const SPARE_BUTTONS = ['Button5', 'Button6', 'Button7'] as const;
export const TOUCH_BUTTONS = [
  'Button1',
  'Button2',
  'Button3',
  'Button4',
  'Corner',
  ...SPARE_BUTTONS,
] as const;
export const TOUCH_STICK = ['StickLeft', 'StickRight', 'StickUp', 'StickDown', 'StickRim'] as const;

export type DeviceBindings<Code extends string = string> = Readonly<Partial<Record<Action, readonly Code[]>>>;

export interface Bindings {
  /** Physical keys, as in `KeyboardEvent.code`. */
  readonly keyboard?: DeviceBindings;
  readonly mouse?: DeviceBindings<(typeof MOUSE_BUTTONS | typeof WHEEL)[number]>;
  readonly gamepad?: DeviceBindings<(typeof PAD_BUTTONS | typeof PAD_AXES)[number]>;
  readonly touch?: DeviceBindings<(typeof TOUCH_BUTTONS | typeof TOUCH_STICK)[number]>;
}

/** The controls of one of a game's own actions. */
export type OwnAction = { readonly [Device in keyof Bindings]?: NonNullable<Bindings[Device]>['use'] };

/** For one device, the action of each control. */
export type ActionMap = ReadonlyMap<string, Action>;
export type ActionMaps = Readonly<Record<keyof Bindings, ActionMap>>;

const DEFAULTS = {
  mouse: { fire: ['Left'], use: ['Right'] },
  // prettier-ignore
  gamepad: {
    forward: ['LeftStickUp', 'Up'], back: ['LeftStickDown', 'Down'], left: ['LeftStickLeft'], right: ['LeftStickRight'],
    turnLeft: ['RightStickLeft', 'Left'], turnRight: ['RightStickRight', 'Right'],
    lookUp: ['RightStickUp'], lookDown: ['RightStickDown'],
    run: ['LT', 'LeftStick'], jump: ['A'], crouch: ['B'], use: ['X'], fire: ['RT', 'RB'], pause: ['Start'],
  },
  // prettier-ignore
  touch: {
    forward: ['StickUp'], back: ['StickDown'], left: ['StickLeft'], right: ['StickRight'], run: ['StickRim'],
    fire: ['Button1'], use: ['Button2'], jump: ['Button3'], crouch: ['Button4'], pause: ['Corner'],
  },
} satisfies Bindings;

/**
 * The defaults, under the game's own actions, under a user's changes. A control that one of those gives to an action
 * is taken from any other.
 */
export function layoutsOf(
  keys: DeviceBindings,
  changes: Bindings,
  own: Readonly<Record<string, OwnAction>> = {},
): ActionMaps {
  const controls = {
    mouse: [...MOUSE_BUTTONS, ...WHEEL],
    gamepad: [...PAD_BUTTONS, ...PAD_AXES],
    touch: [...TOUCH_BUTTONS, ...TOUCH_STICK],
  };
  const devices = ['keyboard', ...Object.keys(controls)];
  for (const each of [changes, ...Object.values(own)])
    for (const device of Object.keys(each)) expectOneOf('device', device, devices);
  const taken = ACTIONS.find((action) => Object.hasOwn(own, action));
  if (taken) throw new RangeError(`"${taken}" is a built-in action: change its controls with "bindings"`);
  const spare = SPARE_BUTTONS.filter(
    (code) => !Object.values(own).some(({ touch }) => touch?.includes(code)),
  );

  function layout(device: keyof Bindings, defaults: DeviceBindings, known?: readonly string[]): ActionMap {
    const added = Object.entries(own).map(
      ([action, on]) => [action, on[device] ?? (device === 'touch' ? spare.splice(0, 1) : [])] as const,
    );
    const lists = new Map<Action, readonly string[] | undefined>(Object.entries(defaults));
    for (const [action, codes] of [...added, ...Object.entries(changes[device] ?? {})]) {
      expectOneOf('action', action, [...ACTIONS, ...Object.keys(own)]);
      if (!Array.isArray(codes)) throw new TypeError(`The ${device} binding of "${action}" must be a list`);
      if (known) for (const code of codes as string[]) expectOneOf(`${device} control`, code, known);
      // The later entry wins a control.
      lists.delete(action);
      lists.set(action, codes);
    }
    return new Map(
      [...lists].flatMap(([action, codes = []]) => codes.map((code) => [code, action] as const)),
    );
  }
  return {
    keyboard: layout('keyboard', keys),
    mouse: layout('mouse', DEFAULTS.mouse, controls.mouse),
    gamepad: layout('gamepad', DEFAULTS.gamepad, controls.gamepad),
    touch: layout('touch', DEFAULTS.touch, controls.touch),
  };
}

/** `nextWeapon` is shown as "Next weapon". */
export const labelOfAction = (action: Action): string =>
  action.charAt(0).toUpperCase() + action.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function expectOneOf(what: string, name: string, names: readonly string[]): void {
  if (!names.includes(name))
    throw new RangeError(`There is no ${what} "${name}". There are ${names.join(', ')}`);
}

export function noAmounts(): Amounts {
  return Object.fromEntries(ACTIONS.map((action) => [action, 0])) as Amounts;
}
