// Walks each column once, for all of its rows, and cuts it into spans. At any depth a lower row is lower in
// the world, so each of the core's tests splits the rows in two, and only the place of the split is sought.

import * as C from '../core/constants.ts';
import { hasEscaped, heightAt, zoneOf } from '../core/height.ts';
import { isInMap, Ray, startRay, stepRay } from '../core/ray.ts';
import { fetchCell, fetchMaterial } from '../core/tables.ts';
import { ceilingOf, floorOf, planeFace, sideFace } from '../core/walk.ts';
import type { Frame } from '../scene/frame.ts';
import type { SpanQueues } from './spans.ts';
import { addWall } from './walls.ts';

/** A Q20 height over a Q18 depth, times this, is a slope. */
const TO_SLOPE = 2 ** (C.DEPTH_BITS - C.UNIT_BITS);

export function cutColumns(frame: Frame, queues: SpanQueues): void {
  const ray = new Ray();
  for (let column = 0; column < frame.width; column++) {
    startRay(frame, ray, column);
    if (isInMap(frame, ray)) {
      const zone = zoneOf(frame, fetchCell(frame, ray.cellX, ray.cellY), frame.eyeZ >> C.HEIGHT_SHIFT);
      walkRows(frame, queues, ray, column, zone, 0, frame.height);
    } else {
      queues.add(column, 0, frame.height, C.FACE_SKY, 0, 0);
    }
  }
}

/** Follows the rows from `top` up to `end`, which have all entered one zone of air in the ray's cell. */
function walkRows(
  frame: Frame,
  queues: SpanQueues,
  ray: Ray,
  column: number,
  zone: number,
  top: number,
  end: number,
): void {
  const { cells } = frame;
  for (let cell = fetchCell(frame, ray.cellX, ray.cellY); ;) {
    const next = stepPastAlike(frame, ray, cell);
    const { depth } = ray;
    const low = heightAt(frame, end - 1, depth);

    // Some rows left their zone on the way here.
    const floor = floorOf(frame, cell, zone);
    const ceiling = ceilingOf(frame, cell, zone);
    if (low < floor) {
      const start = firstRowBelow(frame, floor, depth, top, end);
      const face = planeFace(frame, cell, floor, false);
      queues.add(column, start, end, face, fetchMaterial(frame, cell, face), floor);
      end = start;
    }
    const under = firstRowBelow(frame, ceiling, depth, top, end);
    if (under > top)
      queues.add(column, top, under, C.FACE_CEILING, fetchMaterial(frame, cell, C.FACE_CEILING), ceiling);
    top = under;
    if (top === end) return;
    if (next < 0 || hasEscaped(frame, end - 1, low)) {
      queues.add(column, top, end, C.FACE_SKY, 0, 0);
      return;
    }

    // Some meet the sides of the next cell, and the rest go on over its roof or under it.
    cell = next;
    if (low < cells[cell + C.CELL_FLOOR]) {
      const start = firstRowBelow(frame, cells[cell + C.CELL_FLOOR], depth, top, end);
      addWall(frame, queues, ray, column, start, end, cell, ray.face);
      end = start;
    }
    const room = firstRowBelow(frame, cells[cell + C.CELL_CEILING], depth, top, end);
    const slab = firstRowBelow(frame, cells[cell + C.CELL_TOP], depth, top, room);
    addWall(frame, queues, ray, column, slab, room, cell, sideFace(ray.face, C.ZONE_SLAB));
    if (room < end) {
      if (slab > top) walkRows(frame, queues, Object.assign(new Ray(), ray), column, C.ZONE_ABOVE, top, slab);
      zone = C.ZONE_ROOM;
      top = room;
    } else if (slab > top) {
      zone = C.ZONE_ABOVE;
      end = slab;
    } else {
      return;
    }
  }
}

/** Equal cells act as one long cell. Returns the first that differs, or -1 at the map's edge. */
function stepPastAlike(frame: Frame, ray: Ray, cell: number): number {
  const { cells } = frame;
  const skin = cells[cell + C.CELL_SKIN];
  const floor = cells[cell + C.CELL_FLOOR];
  for (stepRay(frame, ray); isInMap(frame, ray); stepRay(frame, ray)) {
    const next = fetchCell(frame, ray.cellX, ray.cellY);
    // The skin settles the ceiling, and the top of the slab unless the neighbours raise it.
    if (cells[next + C.CELL_SKIN] !== skin || cells[next + C.CELL_FLOOR] !== floor) return next;
    if (cells[next + C.CELL_TOP] !== cells[cell + C.CELL_TOP]) return next;
  }
  return -1;
}

/** The first row from `top` that is below a height at a depth, or `end`. Floats guess, and the core decides. */
function firstRowBelow(frame: Frame, height: number, depth: number, top: number, end: number): number {
  if (height === C.NO_CEILING) return top;
  const slope = (((height << C.HEIGHT_SHIFT) - frame.eyeZ) * TO_SLOPE) / depth;
  let row = Math.max(top, Math.min(frame.horizon + 0.5 - slope * frame.focal, end)) | 0;
  while (row > top && heightAt(frame, row - 1, depth) < height) row--;
  while (row < end && heightAt(frame, row, depth) >= height) row++;
  return row;
}
