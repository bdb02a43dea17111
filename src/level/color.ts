import type { Color } from './level.ts';

export function isColor(text: string): boolean {
  return /^#([0-9a-f]{3}){1,2}$/i.test(text);
}

/** `#rrggbb` for `#rgb`. Any other text stays as it is. */
export function expandColor(text: string): string {
  return text.length === 4 && isColor(text) ? text.replace(/\w/g, '$&$&') : text;
}

/** As `0xrrggbb`. */
export function rgbOf(color: Color): number {
  if (!isColor(color)) throw new RangeError(`Expected a colour such as "#ffcc88", not "${color}"`);
  return parseInt(expandColor(color).slice(1), 16);
}

export function parseColor(color: Color): [red: number, green: number, blue: number] {
  const rgb = rgbOf(color);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}
