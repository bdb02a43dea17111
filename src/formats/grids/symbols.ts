// A grid of symbols: what each kind of grid file is read into, before the symbols are given roles.

import { buildGrid, widthOf, type Grid } from '../grid.ts';
import { EMPTY, symbolName } from '../legend.ts';
import type { Diagnostic, SourceLocation } from '../level-error.ts';
import type { Row } from '../level-schema.ts';
import { checkMapSize, MAX_GRID_SYMBOLS, tooManySymbols } from '../limits.ts';

/** The symbol of the cells to the left of an indented row, and to the right of a short one. */
export const OUTSIDE = 'outside';
/** Stands for `OUTSIDE` in a row. No text holds it. */
export const PADDING = '\0';

export interface SymbolGrid extends Grid<string> {
  /** Whether it has a character for each cell, rather than separators between them. */
  readonly isDrawn?: boolean;
}

/** One of the maps in a file, or one of the ways to read it. */
export interface Section {
  /** What the `file` option calls it, after a `#`. A file with one map needs none. */
  readonly name?: string;
  /** Whether it is another way to read the same lines, and no further map. */
  readonly isAlternative?: boolean;
  /** Adds a warning for anything that it skips. */
  read(diagnostics: Diagnostic[]): { grid: SymbolGrid; guesses: string[] };
}

/** Names the reading of a file that leaves nothing out: no split at blank lines, and no header or index. */
export const WHOLE = 'whole';

const unquote = (text: string): string => text.replace(/^(["'])(.*)\1$/, '$2');

/** A cell between separators, with a whole number in its plain form: `1` for `01`, `1.0f` and `0x1`. */
export function symbolOfField(field: string): string {
  const text = unquote(field.trim()).replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const number = /^[-+]?\d/.test(text)
    ? Number(text.replace(/^([^x]*\d\.?)[ful]+$/i, '$1').replace(',', '.'))
    : NaN;
  return Number.isInteger(number) ? String(number) : text === '' ? EMPTY : text.trim() || ' ';
}

/** Fills short rows up with `OUTSIDE`. `symbolOf` spells a cell, or throws; it is asked once for each spelling. */
export function toSymbolGrid(
  rows: readonly Row[],
  placeOf: (y: number) => SourceLocation,
  symbolOf: (cell: string, x: number, y: number) => string,
): SymbolGrid {
  const width = widthOf(rows);
  checkMapSize(width, rows.length, placeOf(0));
  const padded = rows.map((row) => {
    const padding = PADDING.repeat(width - row.length);
    return !padding ? row : typeof row === 'string' ? row + padding : [...row, ...padding];
  });
  const seen = new Set<string>();
  return buildGrid(padded, (cell, x, y) => {
    const symbol = cell === PADDING ? OUTSIDE : symbolName(symbolOf(String(cell), x, y));
    if (seen.add(symbol).size > MAX_GRID_SYMBOLS) throw tooManySymbols(placeOf(y));
    return symbol;
  });
}
