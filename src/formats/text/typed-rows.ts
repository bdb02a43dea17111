// From a grid as people type or paste it to rows of symbols: bare, spaced, from a spreadsheet or from source code.

import { toSymbols, widthOf } from '../grid.ts';
import { LevelError, warningAt, type Note, type Place } from '../level-error.ts';
import { checkMapSize } from '../limits.ts';
import { LEVEL_KINDS, quote } from '../wording.ts';
import { expandTabs, hasWord, isSpaced, unspace } from './grid-lines.ts';
import { fullBlankLines } from './open-rows.ts';
import { unwrap } from './source-rows.ts';
import { areSpacedNumbers, CODE } from './spaced-numbers.ts';

export type TypedRow = string | readonly string[];

/** Stands for what is left of an indented row or right of a short one. No text holds it. */
const OUTSIDE = '\0';

/** A field as a symbol: a whole number in its plain form, one character, or a space. Else `undefined`. */
function symbolOf(field: string): string | undefined {
  if (field.length === 1) return field.trim() || ' ';
  const text = field.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (/^.?\p{M}*$/u.test(text)) return text || ' ';
  return /^-?\d/.test(text) && Number.isInteger(Number(text)) ? String(Number(text)) : undefined;
}

function splitFields(row: string, separator: string | RegExp, place: Place, read = symbolOf): string[] {
  const fields = row.split(separator);
  const cells = fields.map(read);
  const wrong = cells.indexOf(undefined);
  if (wrong >= 0)
    throw new LevelError(
      `cell ${wrong + 1} is ${quote(fields[wrong].trim())}; expected a whole number or one character`,
      place,
    );
  // Spreadsheets add empty columns, and source code a comma after the last cell.
  return cells.slice(0, cells.findLastIndex((cell) => cell !== ' ') + 1) as string[];
}

function separatorOf(rows: readonly string[]): string | undefined {
  const separates = (mark: string): boolean =>
    rows.every((row) => row.trim().includes(mark)) && rows.some((row) => row.split(mark).every(symbolOf));
  return [',', ';', '\t'].find(separates);
}

function splitCells(
  rows: readonly string[],
  separator: string | undefined,
  placeOf: (y: number) => Place,
): TypedRow[] {
  if (separator) return rows.map((row, y) => splitFields(row, separator, placeOf(y)));
  if (areSpacedNumbers(rows, placeOf))
    return rows.map((row, y) =>
      splitFields(row.trim(), /\s+/, placeOf(y), (field) => (CODE.test(field) ? field : symbolOf(field))),
    );
  return isSpaced(rows) ? rows.map(unspace) : rows.map((row) => toSymbols(expandTabs(row)) as TypedRow);
}

/** Cuts off the indent that all rows share, and marks what is left outside the map. */
function squareOff(rows: readonly TypedRow[]): TypedRow[] {
  const indents = rows.map((row) =>
    Math.max(0, typeof row === 'string' ? row.search(/\S/) : row.findIndex((cell) => cell !== ' ')),
  );
  const [shared, width] = [Math.min(...indents), widthOf(rows)];
  return rows.map((row, y) => {
    const [left, right] = [OUTSIDE.repeat(indents[y] - shared), OUTSIDE.repeat(width - row.length)];
    return typeof row === 'string'
      ? left + row.slice(indents[y]) + right
      : [...left, ...row.slice(indents[y]), ...right];
  });
}

/**
 * Tells rows from titles. Letters such as `RRGGBB` are a row if they are as wide as others, end in their walls, and
 * come in runs unless another row has them too.
 */
function createRowTest(texts: readonly string[]): (line: { text: string }) => boolean {
  const isPlain = (text: string): boolean => !hasWord(text) && !/=\s*[[{(]$|^\w+ = [[{(]/.test(text);
  const plain = texts.filter(isPlain);
  const widths = new Set(plain.map(({ length }) => length));
  const endsOf = (text: string): string[] => [text.trimStart()[0], text[text.length - 1]];
  const walls = new Set(plain.flatMap(endsOf));
  let symbols: Set<string> | undefined;
  const isKnown = (symbol: string): boolean => (symbols ??= new Set(plain.join(''))).has(symbol);
  const isWall = (text: string): boolean =>
    /^\s*\p{L}\S*$/u.test(text) &&
    endsOf(text).every((end) => walls.has(end)) &&
    [...text.replace(/(.)\1+/gu, '')].every(isKnown);
  return ({ text }) => isPlain(text) || (widths.has(text.length) && isWall(text));
}

/** The rows, all of one length, and the line that each is on. */
export function typedRows(
  lines: readonly string[],
  file: string,
  notes: Note[],
): { rows: TypedRow[]; lineOf: number[] } {
  const all = unwrap(lines)
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => text);
  const isRow = createRowTest(all.map(({ text }) => text));
  let kept = all.slice(all.findIndex(isRow), all.findLastIndex(isRow) + 1);
  if (kept.length < 2 || kept.length < all.length / 3 || kept.filter(isRow).length < 0.7 * kept.length)
    throw new LevelError(`this is not a level; expected ${LEVEL_KINDS}`, { file });
  const size = /^\s*(\d+)(?:\s*[x,]\s*|\s+)(\d+)$/.exec(kept[0].text);
  const ignored = all.find(({ line }) => line < kept[0].line || line > kept[kept.length - 1].line);
  if (
    size
      ?.slice(1)
      .map(Number)
      .includes(kept.length - 1) &&
    kept[1].text.length !== kept[0].text.length
  )
    kept = kept.slice(1);
  if (ignored)
    notes.push(
      warningAt(
        { file, line: ignored.line, column: 1 },
        `${quote(ignored.text.trim())} is not a row of the map, and is ignored`,
      ),
    );

  checkMapSize(1, kept.length, { file, line: kept[0].line });
  const texts = kept.map(({ text }) => text);
  const lineOf = kept.map(({ line }) => line);
  const separator = separatorOf(texts);
  const cells = splitCells(texts, separator, (y) => ({ file, line: lineOf[y] }));
  checkMapSize(widthOf(cells), cells.length, { file, line: lineOf[0] });
  const rows = squareOff(cells);

  const has = (symbol: string): boolean => rows.some((row) => row.includes(symbol));
  const [blank] = fullBlankLines(lines, lineOf, separator);
  if (blank && has(' ') && !has('.') && !has('0'))
    notes.push(
      warningAt(
        { file, line: blank },
        'this blank line is passed over; for a row of floor, write "." in its cells',
      ),
    );
  return { rows, lineOf };
}
