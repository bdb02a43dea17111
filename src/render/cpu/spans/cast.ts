// Casts the rays of one column, or of a window in one: the part of it that a mirror or a portal covers.

import { aimAtColumn } from '../../../core/camera.ts';
import { isPlane, zoneOf } from '../../../core/cell.ts';
import * as C from '../../../core/constants.ts';
import { isInMap, Ray, resumeRay, startRay } from '../../../core/ray.ts';
import { fetchCell } from '../../../core/tables.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { rowHeightAt } from '../../tables/projection.ts';
import { walkRows } from './columns.ts';
import { addSlices } from './slices.ts';
import type { SpanPools, Span } from './spans.ts';

const LOWEST = C.NO_FLOOR << C.HEIGHT_SHIFT;
const HIGHEST = C.NO_CEILING << C.HEIGHT_SHIFT;
const ray = /* @__PURE__ */ new Ray();

export function castColumn(frame: FrameTables, pools: SpanPools, column: number): void {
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

/** For a level mirror, the walk starts behind its plane, at the first of a run of equal cells. Every ray has come out by the last. */
export function castWindow(frame: FrameTables, pools: SpanPools, window: Span): void {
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
