// Writes the `map` and `legend` of a level file.

import type { Grid } from '../grid.ts';
import type { CellJson } from '../level-schema.ts';

const WALL_SYMBOLS = '#ABCDEFGHIJKLMNOPQRSTUVWXYZ@%&$';
const OPEN_SYMBOLS = ".abcdefghijklmnopqrstuvwxyz0123456789,:;_-~'";
/** When those run out, symbols are CJK ideographs: from U+4E00, and then from U+20000. */
const MORE_SYMBOLS = 0x4e00;
const IDEOGRAPHS = 20_000;
const RARE_SYMBOLS = 0x20000 - IDEOGRAPHS;

/** A legend as it is being written. Equal cells share a symbol. */
export class Legend {
  readonly cells: Record<string, CellJson> = {};
  readonly #symbols = new Map<string, string>();
  readonly #spare = { wall: [...WALL_SYMBOLS], open: [...OPEN_SYMBOLS] };

  get size(): number {
    return this.#symbols.size;
  }

  /** The code point of a cell's symbol. */
  codeOf(cell: CellJson): number {
    const key = JSON.stringify(cell);
    let symbol = this.#symbols.get(key);
    if (symbol === undefined) {
      symbol =
        this.#spare[cell.wall ? 'wall' : 'open'].shift() ??
        String.fromCodePoint((this.size < IDEOGRAPHS ? MORE_SYMBOLS : RARE_SYMBOLS) + this.size);
      this.#symbols.set(key, symbol);
      this.cells[symbol] = cell;
    }
    return symbol.codePointAt(0) as number;
  }
}

/** The rows of a map. `codeOf` gives a code point for each of `cells`, from its value and its place. */
export function writeRows(
  { width, height, cells }: Omit<Grid, 'cellTypes'>,
  codeOf: (index: number, at: number) => number,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    String.fromCodePoint(
      ...Array.from(cells.subarray(y * width, (y + 1) * width), (index, x) => codeOf(index, y * width + x)),
    ),
  );
}
