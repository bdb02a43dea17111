import type { Level, OpenCell } from '../../level/level.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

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
    for (const [east, south] of SIDES) {
      const x = (cell % width) + east;
      const near = cell + south * width + east;
      const type = x >= 0 && x < width && openCell(level, near);
      if (type && alike(type)) cells.add(near);
    }
  }
  return [...cells];
}

/** The index of the cell that holds a point of the map. */
export function cellOf({ width }: Level, { x, y }: { x: number; y: number }): number {
  return Math.floor(y) * width + Math.floor(x);
}
