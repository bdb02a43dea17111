// The one rule for what stops sight and light at a height: the ground below a cell's floor (a wall is a high
// floor), all from its ceiling up, and each opaque sheet from its bottom to its top.

import { HEIGHT_STEPS, type Level } from '../level/level.ts';
import { forCellsOf, sheetGridOf } from '../level/sheet-grid.ts';
import { sheetBottom, sheetTop, type Sheet } from '../level/sheets.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, NO_CEILING, solidsOf } from '../level/solids.ts';
import { sideOf, spanInBox } from './geometry.ts';
import type { Horizon } from './horizon.ts';

/** Where a sheet is cut at a cell's border, its parts overlap by this much, so that rounding opens no gap. */
const OVERLAP = 1e-9;

/** A height in the steps of `Solids`. Nothing is so high that it reaches the ceiling of a cell that has none. */
export const stepsOf = (z: number): number => Math.min(Math.floor(z * HEIGHT_STEPS), NO_CEILING - 1);

/** Tells which cells are solid at a height. Beyond the map, none is. */
export function solidCellsAt(level: Level, z: number): (x: number, y: number) => boolean {
  const { width, height } = level;
  const { cells } = solidsOf(level);
  const steps = stepsOf(z);
  return (x, y) => {
    const at = (y * width + x) * CELL_SIZE;
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside && (steps < cells[at + CELL_FLOOR] || steps >= cells[at + CELL_CEILING]);
  };
}

/** Returns a function that gives a horizon the sheets that are solid at a height within one open cell. */
export function sheetAdder(level: Level, z: number, horizon: Horizon): (x: number, y: number) => void {
  const { width } = level;
  const solids = solidsOf(level);
  const { marks, lists } = sheetGridOf(level);
  const addedWhole = new Map<Sheet, boolean>();

  /** A segment with no `top` ends at each cell's own ceiling height, and may be lower than `z` in some. */
  function isWhole(sheet: Sheet): boolean {
    const { x1, y1, x2, y2 } = sheet;
    let whole =
      Math.min(x1, y1, x2, y2) >= 0 && Math.max(x1, x2) <= width && Math.max(y1, y2) <= level.height;
    if (whole && sheet.top === Infinity) {
      const isSolid = solidCellsAt(level, z);
      forCellsOf(level, sheet, (x, y) => {
        whole &&= isSolid(x, y) || z < sheetTop(level, solids, sheet, y * width + x);
      });
    }
    return whole;
  }

  function addPart(sheet: Sheet, x: number, y: number): void {
    const { x1, y1, x2, y2 } = sheet;
    const [minX, minY, maxX, maxY] = [x - OVERLAP, y - OVERLAP, x + 1 + OVERLAP, y + 1 + OVERLAP];
    const [from, to] = spanInBox(sheet, { minX, minY, maxX, maxY });
    const [dx, dy] = [x2 - x1, y2 - y1];
    if (from < to && sideOf(sheet, horizon.x, horizon.y) !== 0)
      horizon.add(x1 + from * dx, y1 + from * dy, x2 - (1 - to) * dx, y2 - (1 - to) * dy, 'wall');
  }

  return (x, y) => {
    const cell = y * width + x;
    if (!marks[cell]) return;
    for (const sheet of lists.get(cell) ?? []) {
      if (!sheet.opaque || addedWhole.get(sheet)) continue;
      if (z < sheetBottom(solids, sheet, cell) || z >= sheetTop(level, solids, sheet, cell)) continue;
      const whole = addedWhole.get(sheet) ?? isWhole(sheet);
      addedWhole.set(sheet, whole);
      if (whole) horizon.add(sheet.x1, sheet.y1, sheet.x2, sheet.y2, 'wall');
      else addPart(sheet, x, y);
    }
  };
}
