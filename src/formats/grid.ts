import type { CellType, Level } from '../level/level.ts';
import type { Row } from './level-schema.ts';

/** The part of a level that says which cell is where. */
export type Grid = Pick<Level, 'width' | 'height' | 'cells' | 'cellTypes'>;

/** Gives the type for a symbol, or throws. It is asked once for each symbol, at its first cell. */
type TypeOfSymbol = (symbol: unknown, x: number, y: number) => CellType;

const TABLE_SIZE = 0x10000;
const UNSEEN = -1;

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((widest, row) => Math.max(widest, row.length), 0);

/** Splits a row in which a character may take several code units, as emoji and accents do. */
export function toSymbols(row: Row): Row {
  const isPlain = typeof row !== 'string' || !/[\p{M}\u{10000}-\u{10ffff}]/u.test(row);
  return isPlain ? row : (row.match(/.\p{M}*/gsu) as string[]);
}

/** Turns rows of symbols into cells, with spaces after short rows. The caller has checked the size. */
export function buildGrid(rows: readonly Row[], typeOf: TypeOfSymbol): Grid {
  const width = widthOf(rows);
  const cells = new Uint16Array(width * rows.length);
  const indexOfType = new Map<CellType, number>();
  const indexOfSymbol = new Map<unknown, number>();
  // Nearly every cell is one character or a small number, and a table is ten times faster than a Map.
  const byCharCode = new Int16Array(TABLE_SIZE).fill(UNSEEN);
  const byNumber = byCharCode.slice();

  function lookUp(symbol: unknown, x: number, y: number): number {
    if (!indexOfSymbol.has(symbol)) {
      const type = typeOf(symbol, x, y);
      if (!indexOfType.has(type)) indexOfType.set(type, indexOfType.size);
      indexOfSymbol.set(symbol, indexOfType.get(type) as number);
    }
    return indexOfSymbol.get(symbol) as number;
  }

  function readText(row: string, y: number): void {
    for (let x = 0; x < row.length; x++) {
      const code = row.charCodeAt(x);
      if (byCharCode[code] === UNSEEN) byCharCode[code] = lookUp(row[x], x, y);
      cells[y * width + x] = byCharCode[code];
    }
  }

  function readList(row: readonly unknown[], y: number): void {
    for (let x = 0; x < row.length; x++) {
      const symbol = row[x];
      const inTable = typeof symbol === 'number' && symbol === (symbol & (TABLE_SIZE - 1));
      if (inTable && byNumber[symbol] === UNSEEN) byNumber[symbol] = lookUp(symbol, x, y);
      cells[y * width + x] = inTable ? byNumber[symbol] : lookUp(symbol, x, y);
    }
  }

  rows.forEach((row, y) => {
    if (typeof row === 'string') readText(row, y);
    else readList(row, y);
    if (row.length < width) cells.fill(lookUp(' ', row.length, y), y * width + row.length, (y + 1) * width);
  });
  return { width, height: rows.length, cells, cellTypes: [...indexOfType.keys()] };
}
