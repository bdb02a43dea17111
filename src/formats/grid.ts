import type { CellType, Level } from '../level/level.ts';
import type { Row } from './level-schema.ts';

/** The part of a level that says which cell is where. */
export interface Grid<Type = CellType> extends Pick<Level, 'width' | 'height' | 'cells'> {
  readonly cellTypes: readonly Type[];
}

/** Gives the type for a symbol, or throws. It is asked once for each symbol, at its first cell. */
type TypeOfSymbol<Type> = (symbol: unknown, x: number, y: number) => Type;

const TABLE_SIZE = 0x10000;
const UNSEEN = -1;

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((widest, row) => Math.max(widest, row.length), 0);

/** The centre of the cell with an index, in a map of some width. */
export const centreOf = (at: number, width: number): { x: number; y: number } => ({
  x: (at % width) + 0.5,
  y: Math.floor(at / width) + 0.5,
});

/** Splits a row in which a character may take several code units, as emoji and accents do. */
export function toSymbols(row: Row): Row {
  const isPlain = typeof row !== 'string' || !/[\p{M}\u{10000}-\u{10ffff}]/u.test(row);
  return isPlain ? row : (row.match(/.\p{M}*/gsu) as string[]);
}

/** Fills in cells until a character is not in `table`, and returns its index. The hot loop is kept free of calls. */
function copyKnown(row: string, from: number, table: Int16Array, out: Uint16Array): number {
  const { length } = row;
  for (let x = from; x < length; x++) {
    const index = table[row.charCodeAt(x)];
    if (index < 0) return x;
    out[x] = index;
  }
  return length;
}

/** Turns rows of symbols into cells, with spaces after short rows. The caller has checked the size. */
export function buildGrid<Type>(rows: readonly Row[], typeOf: TypeOfSymbol<Type>): Grid<Type> {
  const width = widthOf(rows);
  const cells = new Uint16Array(width * rows.length);
  const indexOfType = new Map<Type, number>();
  const indexOfSymbol = new Map<unknown, number>();
  // Nearly every cell is one character or a small number, and a table is ten times faster than a Map.
  const byCharCode = new Int16Array(TABLE_SIZE).fill(UNSEEN);
  const byNumber = byCharCode.slice();

  function lookUp(symbol: unknown, x: number, y: number): number {
    let index = indexOfSymbol.get(symbol);
    if (index === undefined) {
      const type = typeOf(symbol, x, y);
      if (!indexOfType.has(type)) indexOfType.set(type, indexOfType.size);
      indexOfSymbol.set(symbol, (index = indexOfType.get(type) as number));
    }
    return index;
  }

  function readText(row: string, y: number): void {
    const out = cells.subarray(y * width);
    for (let x = 0; (x = copyKnown(row, x, byCharCode, out)) < row.length;)
      byCharCode[row.charCodeAt(x)] = lookUp(row[x], x, y);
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

/** Gives each type of a grid a new one, and merges those that become the same. The cells are changed in place. */
export function retype<From, To>(grid: Grid<From>, typeOf: (type: From, index: number) => To): Grid<To> {
  const { cells } = grid;
  const types = grid.cellTypes.map(typeOf);
  const cellTypes = [...new Set(types)];
  if (cellTypes.length < types.length) {
    const indexOfType = new Map(cellTypes.map((type, index) => [type, index]));
    const indexOf = Uint16Array.from(types, (type) => indexOfType.get(type) as number);
    for (let at = 0; at < cells.length; at++) cells[at] = indexOf[cells[at]];
  }
  return { ...grid, cellTypes };
}

/** How many cells each type has. */
export function countCells({ cells, cellTypes }: Grid<unknown>): Int32Array {
  const counts = new Int32Array(cellTypes.length);
  // Counts whole runs, because repeated increments of one element stall on the previous store.
  for (let from = 0, at = 0; from < cells.length; from = at) {
    const type = cells[from];
    while (at < cells.length && cells[at] === type) at++;
    counts[type] += at - from;
  }
  return counts;
}

/** How many cells each type has in the first and last rows and columns. */
export function countBorder({ width, height, cells, cellTypes }: Grid<unknown>): Int32Array {
  const counts = new Int32Array(cellTypes.length);
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) counts[cells[y * width + x]]++;
  }
  return counts;
}
