// Writes the `map` and `legend` of a level file.

import type { Grid } from './grid.ts';
import type { CellJson } from './level-schema.ts';

const WALL_SYMBOLS = '#ABCDEFGHIJKLMNOPQRSTUVWXYZ@%&$';
const OPEN_SYMBOLS = ".abcdefghijklmnopqrstuvwxyz0123456789,:;_-~'";
/** Past those come the CJK ideographs: there are enough, and each is one code unit. */
const MORE_SYMBOLS = 0x4e00;

/** A legend as it is being written. Equal cells share a symbol. */
export class Legend {
  readonly cells: Record<string, CellJson> = {};
  readonly #symbols = new Map<string, string>();
  readonly #spare = { wall: [...WALL_SYMBOLS], open: [...OPEN_SYMBOLS] };

  get size(): number {
    return this.#symbols.size;
  }

  /** The character code of a cell's symbol. */
  codeOf(cell: CellJson): number {
    const key = JSON.stringify(cell);
    let symbol = this.#symbols.get(key);
    if (symbol === undefined) {
      symbol =
        this.#spare[cell.wall ? 'wall' : 'open'].shift() ?? String.fromCharCode(MORE_SYMBOLS + this.size);
      this.#symbols.set(key, symbol);
      this.cells[symbol] = cell;
    }
    return symbol.charCodeAt(0);
  }
}

/** The rows of a map. `codeOf` gives a character code for each of `cells`, from its value and its place. */
export function writeRows(
  { width, height, cells }: Omit<Grid, 'cellTypes'>,
  codeOf: (index: number, at: number) => number,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    String.fromCharCode(
      ...cells.subarray(y * width, (y + 1) * width).map((index, x) => codeOf(index, y * width + x)),
    ),
  );
}
