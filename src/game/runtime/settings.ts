import * as v from 'valibot';
import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import { isColor } from '../../level/color.ts';
import { MAX_FOV, MIN_FOV, type Color } from '../../level/level.ts';
import { KEY_SCHEMES, type KeyScheme } from './keys.ts';

export interface PlaySettings {
  /** `auto` is `native` where the device keeps up, and lower elsewhere. A number fixes the shorter side. */
  resolution: 'auto' | 'native' | number;
  /** Horizontal, from 30 to 120 degrees. `auto` takes the level's, or one that suits the frame's shape. */
  fov: 'auto' | number;
  /** How far the horizon may move each way, as a share of the frame's height, from 0 to 1. */
  lookLimit: number;
  /** Looking up and down tilts the view, as far as straight up and down, instead of moving the horizon. */
  truePitch: boolean;
  /** Multiplies the mouse's speed. */
  sensitivity: number;
  keys: KeyScheme;
  prepass: boolean;
  /** Rays across the frame, or 0 for one per column. */
  strips: number;
  /** Replaces every floor's texture. */
  floorColor: Color | null;
  /** Replaces every ceiling's texture, and the sky. */
  ceilingColor: Color | null;
}

export const DEFAULT_SETTINGS: Readonly<PlaySettings> = {
  resolution: 'auto',
  fov: 'auto',
  lookLimit: 0.25,
  truePitch: false,
  sensitivity: 1,
  keys: 'modern',
  prepass: true,
  strips: 0,
  floorColor: null,
  ceilingColor: null,
};

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const colorOrNull = (): v.GenericSchema<Color | null> =>
  v.nullable(v.pipe(v.string(), v.check(isColor, 'Expected a colour #rrggbb')));

/** What each setting accepts. */
export const settingSchemas = (): { [Key in keyof PlaySettings]: v.GenericSchema<PlaySettings[Key]> } => ({
  resolution: v.union([v.picklist(['auto', 'native']), between(1, MAX_FRAME_SIDE)]),
  fov: v.union([v.literal('auto'), between(MIN_FOV, MAX_FOV)]),
  lookLimit: between(0, 1),
  truePitch: v.boolean(),
  sensitivity: between(0.01, 100),
  keys: v.picklist(Object.keys(KEY_SCHEMES) as KeyScheme[]),
  prepass: v.boolean(),
  strips: v.pipe(between(0, MAX_FRAME_SIDE), v.integer()),
  floorColor: colorOrNull(),
  ceilingColor: colorOrNull(),
});

/** Applies the changes that are not `undefined`, or throws an error that names the setting at fault. */
export function withChanges(settings: Readonly<PlaySettings>, changes: Partial<PlaySettings>): PlaySettings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const result = v.safeParse(v.strictObject(settingSchemas()), { ...settings, ...Object.fromEntries(given) });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(`Bad setting "${v.getDotPath(issue)}". ${issue.message}`);
}
