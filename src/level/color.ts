import type { Color } from './level.ts';

export function isColor(text: string): boolean {
  return /^#[0-9a-f]{6}$/i.test(text);
}

/** As `0xrrggbb`. */
export function rgbOf(color: Color): number {
  if (!isColor(color)) throw new RangeError(`Expected a colour such as "#ffcc88", not "${color}"`);
  return parseInt(color.slice(1), 16);
}

export function parseColor(color: Color): [red: number, green: number, blue: number] {
  const rgb = rgbOf(color);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}
