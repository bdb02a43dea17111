// Follows a straight line through the cells and sheets that are drawn. Unlike `castRay` it reads no texels,
// stops at the line's end and allocates nothing, so every guard can afford it.

import { HEIGHT_STEPS, type Level } from '../../level/level.ts';
import { sheetsIn } from '../../level/sheet-grid.ts';
import { sheetBottom, sheetTop } from '../../level/sheets.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, CELL_TOP, solidsOf, type Solids } from '../../level/solids.ts';

export interface Spot {
  x: number;
  y: number;
  z: number;
}

type Probe = 'sight' | 'hand';

/** Shares of a line that differ by less than this are the same but for rounding. */
const ROUNDING = 1e-9;

/** The share of the line, from 0 to 1, that comes before the first obstacle. Glass and grates stop a hand only. */
export function trace(level: Level, from: Spot, to: Spot, what: Probe): number {
  const solids = solidsOf(level);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let column = Math.floor(from.x);
  let row = Math.floor(from.y);
  for (let entry = 0; ;) {
    const exitX = dx ? (column + +(dx > 0) - from.x) / dx : Infinity;
    const exitY = dy ? (row + +(dy > 0) - from.y) / dy : Infinity;
    const exit = Math.min(exitX, exitY, 1);
    const stop = stopInCell(level, solids, from, to, what, column, row, entry, exit);
    if (stop <= exit + ROUNDING || exit === 1) return Math.min(stop, 1);
    const alongX = exitX < exitY;
    // A line through a corner touches the cells on both sides, though the walk enters only one.
    if (exit > 0 && Math.abs(exitX - exitY) < ROUNDING) {
      const otherColumn = alongX ? column : column + Math.sign(dx);
      const otherRow = alongX ? row + Math.sign(dy) : row;
      if (stopInCell(level, solids, from, to, what, otherColumn, otherRow, exit, exit) <= exit + ROUNDING)
        return exit;
    }
    if (alongX) column += Math.sign(dx);
    else row += Math.sign(dy);
    entry = exit;
  }
}

/** Where a cell stops the line, which is in it from the share `entry` to `exit`. Beyond `exit` if it does not. */
function stopInCell(
  level: Level,
  solids: Solids,
  from: Spot,
  to: Spot,
  what: Probe,
  column: number,
  row: number,
  entry: number,
  exit: number,
): number {
  if (!(column >= 0 && row >= 0 && column < level.width && row < level.height)) return entry;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const cell = row * level.width + column;
  const floor = solids.cells[cell * CELL_SIZE + CELL_FLOOR] / HEIGHT_STEPS;
  const ceiling = solids.cells[cell * CELL_SIZE + CELL_CEILING] / HEIGHT_STEPS;
  const top = solids.cells[cell * CELL_SIZE + CELL_TOP] / HEIGHT_STEPS;
  const z = from.z + dz * entry;
  if (z < floor || (z >= ceiling && z < top)) return entry;
  const plane = z < ceiling ? (dz < 0 ? floor : ceiling) : dz < 0 ? top : Infinity;
  let stop = dz ? (plane - from.z) / dz : Infinity;

  for (const sheet of sheetsIn(level, column, row)) {
    if (sheet.kind === 'decal' || (what === 'sight' && !sheet.opaque)) continue;
    const side1 = (sheet.x1 - from.x) * dy - (sheet.y1 - from.y) * dx;
    const side2 = (sheet.x2 - from.x) * dy - (sheet.y2 - from.y) * dx;
    if (side1 * side2 > 0 || side1 === side2) continue;
    const share =
      ((sheet.x1 - from.x) * (sheet.y2 - sheet.y1) - (sheet.y1 - from.y) * (sheet.x2 - sheet.x1)) /
      (side1 - side2);
    const height = from.z + dz * share;
    // Rounding must not let the line slip between two cells that share a sheet.
    if (share < entry - ROUNDING || share > exit + ROUNDING || share >= stop) continue;
    if (height >= sheetBottom(solids, sheet, cell) && height < sheetTop(level, solids, sheet, cell))
      stop = share;
  }
  return stop;
}
