// Cells by their index in `level.cells`.

import { cellIndexAt, type Level, type OpenCell } from '../../level/level.ts';
import { areaShapedBy } from '../../level/solids.ts';

/** Steps to the eight neighbours: east, south, west and north, and then the diagonal clockwise of each. */
export const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** The type of a cell, by its index, if it is open. */
export function openCell(level: Level, cell: number): OpenCell | undefined {
  const type = level.cellTypes[level.cells[cell]];
  return type?.kind === 'open' ? type : undefined;
}

/** A cell and all that connect to it, side by side, through open cells that are `alike`. */
export function joinedCells(level: Level, first: number, alike: (type: OpenCell) => boolean): number[] {
  const { width } = level;
  const cells = new Set([first]);
  for (const cell of cells) {
    for (let way = 0; way < 4; way++) {
      const x = (cell % width) + STEP_X[way];
      const near = cell + STEP_Y[way] * width + STEP_X[way];
      const type = x >= 0 && x < width && openCell(level, near);
      if (type && alike(type)) cells.add(near);
    }
  }
  return [...cells];
}

/** The index of the cell that holds a point of the map. */
export function cellOf(level: Level, { x, y }: { x: number; y: number }): number {
  return cellIndexAt(level, x, y);
}

export function centerOf({ width }: Level, cell: number): { x: number; y: number } {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** Adds the cells whose geometry depends on one cell: itself, and the roofs and thin walls beside it. */
export function addShapedCells(level: Level, column: number, row: number, into: Set<number>): void {
  const [left, top, right, bottom] = areaShapedBy(level, column, row);
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) into.add(y * level.width + x);
}
