// From a column, or a window in one, to its spans.

import { aimAtColumn } from '../../core/camera.ts';
import { isPlane, zoneOf } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import { isInMap, Ray, resumeRay, startRay } from '../../core/ray.ts';
import { fetchCell } from '../../core/tables.ts';
import type { FrameTables } from '../tables/frame.ts';
import { rowHeightAt } from '../tables/projection.ts';
import { walkRows } from './columns.ts';
import { addSlices } from './slices.ts';
import type { Pools, Span } from './spans.ts';

const LOWEST = C.NO_FLOOR << C.HEIGHT_SHIFT;
const HIGHEST = C.NO_CEILING << C.HEIGHT_SHIFT;
const ray = /* @__PURE__ */ new Ray();

export function cutColumn(frame: FrameTables, pools: Pools, column: number): void {
  const first = pools.solid.count;
  aimAtColumn(frame, ray, column);
  ray.bounces = 0;
  startRay(ray);
  if (isInMap(frame, ray)) {
    const zone = zoneOf(frame, fetchCell(frame, ray.cellX, ray.cellY), frame.eyeZ >> C.HEIGHT_SHIFT);
    walkRows(frame, pools.solid, ray, column, zone, 0, frame.height);
  } else {
    pools.solid.add(column, 0, frame.height, C.FACE_SKY, 0, 0);
  }
  addSlices(frame, pools, first, ray, column, LOWEST, HIGHEST);
}

/** The rays of a window in a plane start early, behind the plane, and have all come out where the like cells end. */
export function cutWindow(frame: FrameTables, pools: Pools, window: Span): void {
  const { column, start, end, face, place, cellX, cellY, entered } = window;
  const first = pools.solid.count;
  const fromAbove = face === C.FACE_CEILING;
  const height = isPlane(face) ? place - +fromAbove : rowHeightAt(frame, start, entered) >> C.HEIGHT_SHIFT;
  aimAtColumn(frame, ray, column);
  ray.cellX = cellX;
  ray.cellY = cellY;
  ray.depth = entered;
  ray.bounces = 1;
  resumeRay(ray);
  const zone = zoneOf(frame, fetchCell(frame, ray.cellX, ray.cellY), height);
  walkRows(frame, pools.solid, ray, column, zone, start, end);
  const plane = place << C.HEIGHT_SHIFT;
  addSlices(
    frame,
    pools,
    first,
    ray,
    column,
    isPlane(face) && !fromAbove ? plane : LOWEST,
    fromAbove ? plane : HIGHEST,
  );
}
