// Runs ahead along each column's ray, to find its sheets and to learn how far it can see. It follows only the
// window of slopes that may still be open, so it errs towards seeing too much, never too little.

import * as C from '../../core/constants.ts';
import { exitDepth, isInMap, startRay, stepRay, type Ray } from '../../core/ray.ts';
import { fetchCell } from '../../core/tables.ts';
import type { Level } from '../../level/level.ts';
import { sheetGridOf, type SheetGrid } from '../../level/sheet-grid.ts';
import type { Sheet } from '../../level/sheets.ts';
import { blockOf } from '../../level/solids.ts';
import type { Atlas } from './atlas.ts';
import type { Frame } from './frame.ts';
import { blockExit, seekRay } from './seek.ts';
import { SheetCutter } from './sheet-slices.ts';

/** A sprite or a light further away than this covers too few columns to be worth hiding. */
const HIDING_DEPTH = 32 << C.DEPTH_BITS;

export function scout(level: Level, frame: Frame, atlas: Atlas): void {
  const grid = sheetGridOf(level);
  const cutter = (frame.builder.cutter = new SheetCutter(level, frame, atlas));
  const { ray } = frame.builder;
  for (let column = 0; column < frame.width; column++) {
    startRay(frame, ray, column);
    frame.builder.farDepths[column] = scoutColumn(frame, grid, cutter, ray, column);
  }
}

/** Returns the depth at which the window shuts. Slopes here are Q20 heights over Q18 depths. */
function scoutColumn(frame: Frame, grid: SheetGrid, cutter: SheetCutter, ray: Ray, column: number): number {
  const { cells, eyeZ, builder } = frame;
  const summit = Math.max(grid.highest * C.UNIT, frame.highest << C.HEIGHT_SHIFT) - eyeZ;
  let low = -Infinity;
  let high = Infinity;
  /** Every open ray is below this Q6 height as it enters the cell. */
  let cap = (eyeZ >> C.HEIGHT_SHIFT) + 1;
  builder.coverDepths[column] = C.NEVER;

  while (isInMap(frame, ray) && !(low > 0 && low * ray.depth >= summit)) {
    if (ray.depth > HIDING_DEPTH && grid.blocks[blockOf(frame.mapWidth, ray.cellX, ray.cellY)] === 0) {
      if (grid.lists.size === 0) break;
      seekRay(frame, ray, blockExit(frame, ray));
      cap = C.NO_CEILING;
      continue;
    }
    const cell = fetchCell(frame, ray.cellX, ray.cellY);
    const floor = (cells[cell + C.CELL_FLOOR] << C.HEIGHT_SHIFT) - eyeZ;
    const ceiling = (cells[cell + C.CELL_CEILING] << C.HEIGHT_SHIFT) - eyeZ;
    const entry = ray.depth;
    const exit = exitDepth(ray);
    const underRoof =
      cap <= cells[cell + C.CELL_TOP] ||
      high * entry < (cells[cell + C.CELL_TOP] << C.HEIGHT_SHIFT) - eyeZ - 1;
    const roofed = underRoof && cells[cell + C.CELL_CEILING] !== C.NO_CEILING;
    if (entry > 0) {
      if (floor > 0 && low <= 0) builder.coverDepths[column] = entry;
      low = Math.max(low, floor / entry);
      if (roofed) high = Math.min(high, ceiling / entry);
      if (low >= high) return entry;
    }

    const index = ray.cellY * frame.mapWidth + ray.cellX;
    if (grid.marks[index]) {
      let shut = C.NEVER;
      let raised = low;
      cutter.low = low;
      cutter.high = high;
      for (const sheet of grid.lists.get(index) as Sheet[]) {
        if (!cutter.cut(sheet, index, ray, column) || !sheet.opaque || cutter.bottom > floor) continue;
        raised = Math.max(raised, cutter.top / cutter.depth);
        if (cutter.top > 0) builder.coverDepths[column] = Math.min(builder.coverDepths[column], cutter.depth);
        if (roofed && cutter.top >= ceiling) shut = Math.min(shut, cutter.depth);
      }
      if (shut !== C.NEVER) return shut;
      low = raised;
    }

    low = Math.max(low, floor / exit);
    if (roofed) high = Math.min(high, ceiling / exit);
    cap = roofed ? cells[cell + C.CELL_CEILING] : C.NO_CEILING;
    stepRay(frame, ray);
  }
  return C.NEVER;
}
