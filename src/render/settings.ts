import { isColor } from '../level/color.ts';
import type { Effect } from './effects/effect.ts';
import type { RenderSettings } from './renderer.ts';

export const DEFAULT_SETTINGS: Readonly<RenderSettings> = {
  width: 1920,
  height: 1080,
  strips: 0,
  prepass: true,
  mipmaps: true,
  effects: [],
};

export function checkWhole(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Infinity ? `${min} or more` : `from ${min} to ${max}`;
  throw new RangeError(`The ${name} must be a whole number, ${range}, not ${value}`);
}

function checkColor(name: string, value: string | undefined): string | undefined {
  if (value === undefined || isColor(value)) return value;
  throw new RangeError(`The ${name} must be a colour such as "#ffcc88", not "${value}"`);
}

export function isEffect(value: unknown): value is Effect {
  return (value as Effect | undefined)?.passOver !== undefined;
}

export function checkEffects(effects: readonly Effect[]): readonly Effect[] {
  if (effects instanceof Array && effects.every(isEffect)) return [...effects];
  throw new TypeError('The effects must be a list of what createEffect returns');
}

/** Applies the changes that are given, and refuses any that is out of range. */
export function changeSettings(
  settings: RenderSettings,
  changes: Partial<RenderSettings>,
  maxSide: number,
): RenderSettings {
  return {
    width: checkWhole('width', changes.width ?? settings.width, 1, maxSide),
    height: checkWhole('height', changes.height ?? settings.height, 1, maxSide),
    strips: checkWhole('number of strips', changes.strips ?? settings.strips, 0, Infinity),
    prepass: changes.prepass ?? settings.prepass,
    mipmaps: changes.mipmaps ?? settings.mipmaps,
    floorColor: checkColor('floorColor', { ...settings, ...changes }.floorColor),
    ceilingColor: checkColor('ceilingColor', { ...settings, ...changes }.ceilingColor),
    effects: changes.effects ? checkEffects(changes.effects) : settings.effects,
  };
}
