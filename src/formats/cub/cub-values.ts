// The values of settings, as both the lenient reader and the strict check take them apart.

import type { Color } from '../../level/level.ts';
import { errorAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { quote } from '../wording.ts';
import type { Setting } from './cub-lines.ts';

export const COLOR_KEYS = ['F', 'C'];
/** What the subject has every scene set. */
export const REQUIRED_KEYS = ['NO', 'SO', 'WE', 'EA', ...COLOR_KEYS];

/** The place of an offset into a setting's value. */
export const within = ({ valuePlace }: Setting, offset: number): SourceLocation => ({
  ...valuePlace,
  column: valuePlace.column + offset,
});

export const holdsPath = ({ value }: Setting): boolean => /[\\/]|\.[a-z]{3}/i.test(value);

export const holdsFolder = ({ value }: Setting): boolean => /[\\/]$/.test(value);

export const lacksValue = ({ key, keyPlace }: Setting): Diagnostic =>
  errorAt(
    keyPlace,
    `${key} needs ${COLOR_KEYS.includes(key) ? 'a colour' : key === 'R' ? 'a width and a height' : 'a texture path'}`,
  );

/** What is wrong with a resolution, if anything. One that is too large is cut down to the screen. */
export const faultOfResolution = ({ value }: Setting): string | undefined =>
  /^0*[1-9]\d*\s+0*[1-9]\d*$/.test(value)
    ? undefined
    : `R needs a width and a height above 0, but has ${quote(value)}`;

/** The colour of a setting whose value has been split into parts, or the first thing wrong with it. */
export function readColor(setting: Setting, parts: readonly string[], isNumber: RegExp): Color | Diagnostic {
  const { key, value } = setting;
  if (parts.length !== 3)
    return errorAt(
      within(setting, 0),
      `${key} needs three numbers with commas between them, R,G,B, but has ${quote(value)}`,
    );
  let [color, searched] = ['#', 0];
  for (const part of parts) {
    const number = part.trim();
    const offset = value.indexOf(number, searched);
    searched = offset + number.length + 1;
    if (!isNumber.test(number) || Number(number) > 255)
      return errorAt(
        within(setting, offset),
        `${key} needs numbers from 0 to 255, but has ${number ? quote(number) : 'an empty part'}`,
      );
    color += Number(number).toString(16).padStart(2, '0');
  }
  return color;
}

/** A path may hold spaces, so it ends at its extension. Gives the paths, and the text after the last. */
export function splitPaths(value: string): { paths: string[]; rest: string } {
  const pieces = value.split(/(?<=\.(?:xpm|png|jpe?g|bmp|ppm)["']?)\s*[\s,;]\s*/i);
  const rest =
    pieces.length > 1 && !/\.(xpm|png|jpe?g|bmp|ppm)["']?$/i.test(pieces[pieces.length - 1])
      ? (pieces.pop() as string)
      : '';
  return { paths: pieces.map((path) => path.replace(/^(["'])(.+)\1$/, '$2')), rest };
}
