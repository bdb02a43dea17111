// Walks each column once, for all of its rows, and cuts it into spans. At any depth a lower row is lower in
// the world, so each of the core's tests splits the rows in two, and only the place of the split is sought.

import { ceilingOf, floorOf, planeFace, sideFace } from '../../../core/cell.ts';
import * as C from '../../../core/constants.ts';
import { exitDepth, isInMap, Ray, stepRay } from '../../../core/ray.ts';
import { fetchCell, fetchList, fetchMaterial } from '../../../core/tables.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { firstRowBelow, rowHeightAt, slopeOf } from '../../tables/projection.ts';
import { crossCell } from './slices.ts';
import type { SpanPool } from './spans.ts';
import { addWall } from './walls.ts';

/** As `firstRowBelow`, for one of the map's Q6 heights. */
function rowBelow(frame: FrameTables, height: number, depth: number, top: number, end: number): number {
  return height === C.NO_CEILING ? top : firstRowBelow(frame, height << C.HEIGHT_SHIFT, depth, top, end);
}

/** Follows the rows from `top` up to `end`, which have all entered one zone of air in the ray's cell. */
export function walkRows(
  frame: FrameTables,
  pool: SpanPool,
  ray: Ray,
  column: number,
  zone: number,
  top: number,
  end: number,
): void {
  const { cells } = frame;
  for (let cell = fetchCell(frame, ray.cellX, ray.cellY); ;) {
    const { cellX, cellY, depth: entered } = ray;
    const next = stepPastEqualCells(frame, ray, cell);
    const { depth } = ray;
    // No row is lower than this, also once `end` has moved up.
    const low = rowHeightAt(frame, end - 1, depth) >> C.HEIGHT_SHIFT;

    // Some rows left their zone on the way here.
    const floor = floorOf(frame, cell, zone);
    const ceiling = ceilingOf(frame, cell, zone);
    if (low < floor) {
      const start = rowBelow(frame, floor, depth, top, end);
      const face = planeFace(frame, cell, floor, false);
      pool
        .add(column, start, end, face, fetchMaterial(frame, cell, face), floor)
        .startAt(cellX, cellY, entered);
      end = start;
    }
    const under = rowBelow(frame, ceiling, depth, top, end);
    if (under > top)
      pool
        .add(column, top, under, C.FACE_CEILING, fetchMaterial(frame, cell, C.FACE_CEILING), ceiling)
        .startAt(cellX, cellY, entered);
    top = under;
    if (top === end) return;
    if (next < 0 || (low >= frame.summit && slopeOf(frame, end - 1) >= 0)) break;

    // Some meet the sides of the next cell, and the rest go on over its roof or under it.
    cell = next;
    if (cells[cell + C.CELL_CEILING] === C.NO_CEILING && low >= cells[cell + C.CELL_FLOOR]) {
      zone = C.ZONE_ROOM;
      continue;
    }
    if (low < cells[cell + C.CELL_FLOOR]) {
      const start = rowBelow(frame, cells[cell + C.CELL_FLOOR], depth, top, end);
      addWall(frame, pool, ray, column, start, end, cell, ray.face);
      end = start;
    }
    const room = rowBelow(frame, cells[cell + C.CELL_CEILING], depth, top, end);
    const slab = rowBelow(frame, cells[cell + C.CELL_TOP], depth, top, room);
    addWall(frame, pool, ray, column, slab, room, cell, sideFace(ray.face, C.ZONE_SLAB));
    if (room < end) {
      if (slab > top) walkRows(frame, pool, Object.assign(new Ray(), ray), column, C.ZONE_ABOVE, top, slab);
      zone = C.ZONE_ROOM;
      top = room;
    } else if (slab > top) {
      zone = C.ZONE_ABOVE;
      end = slab;
    } else {
      return;
    }
  }
  pool.add(column, top, end, C.FACE_SKY, 0, 0);
}

/** Equal cells act as one long cell. Returns the first that differs, or -1 at the map's edge. */
function stepPastEqualCells(frame: FrameTables, ray: Ray, cell: number): number {
  const { cells } = frame;
  const floor = cells[cell + C.CELL_FLOOR];
  const ceiling = cells[cell + C.CELL_CEILING];
  const top = cells[cell + C.CELL_TOP];
  const materials = cells[cell + C.CELL_MATERIALS];
  for (;;) {
    const list = frame.hasThings ? fetchList(frame, ray.cellX, ray.cellY, C.LIST_THINGS) : 0;
    if (list !== 0) crossCell(list, ray.depth, exitDepth(ray));
    stepRay(ray);
    if (!isInMap(frame, ray)) break;
    const next = fetchCell(frame, ray.cellX, ray.cellY);
    if (cells[next + C.CELL_MATERIALS] !== materials || cells[next + C.CELL_FLOOR] !== floor) return next;
    if (cells[next + C.CELL_CEILING] !== ceiling || cells[next + C.CELL_TOP] !== top) return next;
  }
  if (frame.outsideThings !== 0) crossCell(frame.outsideThings, ray.depth, C.NEVER);
  return -1;
}
