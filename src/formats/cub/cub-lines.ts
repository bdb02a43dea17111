// Sorts the lines of a scene into settings and grid rows. Nothing marks where the grid starts: dialects
// have settings that start with a digit, rows with private letters, and the grid before the settings.

import { LimitError, type Place } from '../level-error.ts';
import { MAX_LINE_LENGTH, MAX_LINES } from '../limits.ts';
import { quote } from '../wording.ts';

export type Warn = (place: Place, cause: string) => void;

export interface Setting {
  /** In upper case. */
  readonly key: string;
  readonly value: string;
  readonly keyPlace: Place;
  readonly valuePlace: Place;
}

export interface GridLine {
  readonly text: string;
  readonly line: number;
}

const COMMENT = /(?:^|\s)(?:\/\/|#(?![0-9a-f]{6}\b))/i;
const BETWEEN_WALLS = /^1(?:[^/]*1)?$/;
/** The subject's identifiers, also where the space after them was left out. */
const SUBJECT_KEY = /^(?:(?:NO|SO|WE|EA)(?=[\s./]|$)|[FCR](?=\s|$)|[FCS](?=\.?\/|\d+\s*,))/i;
/** Any other identifier: a word before a value, or anything before a path. */
const DIALECT_KEY = /^(?:[a-z_]{2}\w*(?=\s)|\S+(?=\s.*(?:\/|\.[a-z]{3})))/i;
const HAS_CELLS = /[01]|^[\d\sNSEW]+$/;

export function splitLines(
  text: string,
  file: string,
  warn: Warn,
): { settings: Setting[]; rows: GridLine[] } {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw new LimitError(`the file is over the limit of ${MAX_LINES} lines`, { file });
  const settings: Setting[] = [];
  const rows: GridLine[] = [];

  lines.forEach((raw, index) => {
    const line = index + 1;
    if (raw.length > MAX_LINE_LENGTH)
      throw new LimitError(`the line is over the limit of ${MAX_LINE_LENGTH} characters`, { file, line });
    const isRow = BETWEEN_WALLS.test(raw.trim());
    const text = (isRow ? raw : raw.split(COMMENT, 1)[0]).trimEnd();
    const content = text.trimStart();
    if (content === '') return;

    const placeOf = (tail: string): Place => ({ file, line, column: text.length - tail.length + 1 });
    const key = isRow ? undefined : (SUBJECT_KEY.exec(content) ?? DIALECT_KEY.exec(content))?.[0];
    if (key) {
      const value = content.slice(key.length).trimStart();
      settings.push({
        key: key.toUpperCase(),
        value,
        keyPlace: placeOf(content),
        valuePlace: placeOf(value),
      });
    } else if (HAS_CELLS.test(content) && !/\.[a-z]{3}$|\d,\s*\d/i.test(content)) {
      rows.push({ text, line });
    } else {
      warn(placeOf(content), `${quote(content)} is neither a setting nor a row of the map, and is ignored`);
    }
  });
  return { settings, rows };
}
