// What grids typed as text have in common.

export interface TextLine {
  readonly text: string;
  /** Its number in the file. */
  readonly line: number;
}

export const TAB_STOP = 4;

/** How much of a file is looked at to tell whether it is a grid. */
export const SAMPLE_LENGTH = 2 ** 15;
const MAX_SYMBOLS = 24;

export const MOVING_AI_HEADER = /^\s*(type|height|width|map|free|obstacle)(?:[\s:=]+(\S+))?\s*$/i;

export function expandTabs(row: string): string {
  return row
    .split('\t')
    .reduce((done, part) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}

/** Whether there is a space between cells. No two of them touch then, as they do in any other map. */
export const isSpaced = (rows: readonly string[]): boolean =>
  rows.every((row) => !/\S\S/.test(row)) && rows.some((row) => /\S\s\S/.test(row));

export const unspace = (row: string): string => row.replace(/(\S)\s?|\s(\s)?/g, '$1$2');

/** Whether a line holds a word, as a title does: three different letters side by side. */
export const hasWord = (line: string): boolean => /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u.test(line);

/** The first lines of a text that are not blank. */
const sampleOf = (text: string): string[] =>
  text
    .slice(0, SAMPLE_LENGTH)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** Whether a text assigns an array or a string to a name, or mostly has lines that start like one. */
export function looksLikeCode(text: string): boolean {
  const lines = sampleOf(text);
  return (
    lines.filter((line) => /^[[{("']/.test(line)).length > lines.length / 2 ||
    /[\w\]]\s?[+:]?=[\w\s.!<>]{0,99}[[{("'`]|\w\(?[[{]\s{0,99}[[{"]/.test(lines.join('\n'))
  );
}

/** Whether a text is mostly rows with no words, in a small alphabet. */
export function looksLikeGrid(text: string): boolean {
  const lines = sampleOf(text);
  if (lines.slice(0, 8).filter((line) => MOVING_AI_HEADER.test(line)).length > 1) return true;
  const rows = lines.filter((line) => line.length > 1 && !hasWord(line));
  if (rows.length < 3 || rows.length < 0.6 * lines.length || /"\s*:|="/.test(rows[0] + rows[1])) return false;
  return new Set(rows.join('')).size <= MAX_SYMBOLS && !rows.some((row) => /\d\.0*[1-9]\d*[\s,;]/.test(row));
}

/** Whether a grid is a list from source code, with one row on each line. */
export function isPastedList(text: string): boolean {
  const code = text.slice(0, SAMPLE_LENGTH).replace(/[ \t]\/\/.*/g, '');
  return /^\s*\[\s*("[^"\r\n]*"|\[[^[\]\r\n]*\]),?[ \t]*[\r\n]/.test(code) && looksLikeGrid(code);
}
