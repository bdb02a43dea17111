// Splits the rows of a typed grid into cells: at a separator, at spaces, or into characters.

import Papa from 'papaparse';
import { toSymbols } from '../grid.ts';
import { EMPTY } from '../legend.ts';
import { LevelError, type SourceLocation } from '../level-error.ts';
import { checkMapSize } from '../limits.ts';
import { quote } from '../wording.ts';
import { expandTabs, isSpaced, unspace, type TextLine } from './grid-lines.ts';
import { PADDING, symbolOfField, toSymbolGrid, type SymbolGrid } from './symbols.ts';

const SEPARATORS = new Map(
  Object.entries({ ';': 'semicolons', '\t': 'tabs', ',': 'commas', '|': 'bars', ' ': 'spaces' }),
);
/** A whole number, one character, or a short code such as `D1`. */
const CELL = /^(-?\d+|.\p{M}*|[A-Z@\d]{2,3})$/u;
const NUMBERS = /^(?:[\s\d.+@A-Z-]|(?<=\d)e(?=[-+\d]))*$/;
/** A floor that stands alone: zero, or a negative number. */
const LONE_FLOOR = /(?<!\S)(?:-\d|0[0.]*(?![^\seE]))/;
const MIN_FIELDS = 3;
const SAMPLE_ROWS = 8;

const isCell = (symbol: string): boolean => symbol === EMPTY || CELL.test(symbol);

const splitAt = (text: string, delimiter: string): string[] =>
  delimiter === ' '
    ? text.trim().split(/\s+/)
    : (Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? []);

/** Picks a separator that every row has: one that gives valid cells, or else the same number of fields in all rows. */
export function separatorOf(lines: readonly TextLine[]): string | undefined {
  // Semicolons come before commas, which are then decimal marks. Bars are walls, except between numbers.
  const marks = [...';\t,', ...(/\d ?\| ?\d+ ?\|/.test(lines[0].text) ? '|' : '')].filter(
    (mark) =>
      lines.every(({ text }) => text.includes(mark)) && lines.some(({ text }) => text.trim().includes(mark)),
  );
  const givesCells = (mark: string): boolean =>
    lines.slice(0, SAMPLE_ROWS).some(({ text }) => {
      const fields = splitAt(text, mark);
      return fields.slice(Number(fields.length > MIN_FIELDS)).every((field) => isCell(symbolOfField(field)));
    });
  const isEven = (mark: string): boolean => {
    const counts = new Set(lines.map(({ text }) => text.split(mark).length));
    return counts.size === 1 && Math.min(...counts) >= MIN_FIELDS;
  };
  return marks.find(givesCells) ?? marks.find(isEven);
}

/** The fields of each row, less the empty columns that a spreadsheet adds on either side. */
export function splitFields(lines: readonly TextLine[], separator: string): string[][] {
  const rows = lines.map(({ text }) => splitAt(text, separator));
  const isFilled = (field: string): boolean => symbolOfField(field) !== EMPTY;
  const from = Math.min(...rows.map((row) => row.findIndex(isFilled)).filter((x) => x >= 0));
  const to = Math.max(...rows.map((row) => row.findLastIndex(isFilled) + 1));
  return rows.map((row) => (from === 0 && to >= row.length ? row : row.slice(from, to)));
}

export function gridOfFields(rows: readonly string[][], placeOf: (y: number) => SourceLocation): SymbolGrid {
  return toSymbolGrid(rows, placeOf, (field, x, y) => {
    const symbol = symbolOfField(field);
    if (isCell(symbol)) return symbol;
    throw new LevelError(
      `cell ${x + 1} is ${quote(field.trim())}; expected a whole number or one character`,
      placeOf(y),
    );
  });
}

/** The numbers of each row, if spaces separate numbers and are no cells. Throws if a row lacks one. */
function splitNumbers(
  texts: readonly string[],
  placeOf: (y: number) => SourceLocation,
): string[][] | undefined {
  if (!texts.every((text) => /\S\s+\S+\s+\S/.test(text.slice(0, 256)) && NUMBERS.test(text)))
    return undefined;
  // `111 101 222` has a character for each cell, but `255 0 255` has not.
  const isWide = (text: string): boolean => /^\s*(?:\S+\s+)?\w{3}/.test(text);
  if (texts.some(isWide) && !texts.some((text) => LONE_FLOOR.test(text))) return undefined;
  const rows = texts.map((text) => splitAt(text, ' '));
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd < 0) return rows[0].length >= MIN_FIELDS ? rows : undefined;
  if (texts.every(({ length }) => length === texts[0].length)) return undefined;
  throw new LevelError(
    `this row has ${rows[odd].length} numbers, but the first has ${rows[0].length}`,
    placeOf(odd),
  );
}

/** Cuts off the indent that all rows share. Unless they are `quoted` at one length, any further indent is outside. */
function gridOfCharacters(
  texts: readonly string[],
  placeOf: (y: number) => SourceLocation,
  quoted: boolean,
): SymbolGrid {
  const isExact = quoted && texts.every(({ length }) => length === texts[0].length);
  const indents = texts.map((text) => text.search(/\S|$/));
  const shared = Math.min(...indents);
  const rows = texts.map((text, y) =>
    toSymbols(isExact ? text.slice(shared) : PADDING.repeat(indents[y] - shared) + text.trim()),
  );
  return { ...toSymbolGrid(rows, placeOf, (cell) => cell), isDrawn: true };
}

export const describeSeparator = (separator: string): string =>
  `with ${SEPARATORS.get(separator)} between cells`;

export const describeLines = (lines: readonly TextLine[], how: string): string =>
  `The map is lines ${lines[0].line} to ${lines[lines.length - 1].line}, ${how}.`;

/** The grid of some lines, and how they were split, in words. */
export function splitCells(
  lines: readonly TextLine[],
  file: string,
  quoted = false,
): { grid: SymbolGrid; how: string } {
  const placeOf = (y: number): SourceLocation => ({ file, line: lines[y].line });
  checkMapSize(1, lines.length, placeOf(0));
  const separator = separatorOf(lines);
  if (separator)
    return { grid: gridOfFields(splitFields(lines, separator), placeOf), how: describeSeparator(separator) };
  const texts = lines.map(({ text }) => (quoted ? text : text.trimEnd()));
  const spaced = describeSeparator(' ');
  if (isSpaced(texts)) return { grid: gridOfCharacters(texts.map(unspace), placeOf, quoted), how: spaced };
  const numbers = splitNumbers(texts, placeOf);
  if (numbers) return { grid: gridOfFields(numbers, placeOf), how: spaced };
  return {
    grid: gridOfCharacters(texts.map(expandTabs), placeOf, quoted),
    how: 'with a character for each cell',
  };
}
