// Spans of walls and things. Down a column their depth, fog and column of texels are fixed.

import * as C from '../../../core/constants.ts';
import { cellOf, middleOf, placeReceiver } from '../../../core/luxel.ts';
import { findLuxel, packHit } from '../../../core/pixel.ts';
import type { Ray } from '../../../core/ray.ts';
import { Receiver } from '../../../core/receiver.ts';
import { fogAt } from '../../../core/shade.ts';
import { approachOf, cellSurface, logPixel, texelIndex, wallU } from '../../../core/surface.ts';
import { fetchList, fetchMaterial } from '../../../core/tables.ts';
import type { FrameTables } from '../../tables/frame.ts';
import type { Span, SpanPool } from './spans.ts';

const middle = /* @__PURE__ */ new Receiver();

export function addWall(
  frame: FrameTables,
  pool: SpanPool,
  ray: Ray,
  column: number,
  start: number,
  end: number,
  cell: number,
  face: number,
): void {
  if (start === end) return;
  const span = pool.add(column, start, end, face, packHit(face, ray.cellX, ray.cellY, -1), ray.depth);
  const pixel = logPixel(ray.depth, frame.logFocal);
  cellSurface(frame, fetchMaterial(frame, cell, face), face, pixel, approachOf(ray), span);
  span.texelColumn = texelIndex(wallU(ray), span.width);
  span.startAt(ray.cellX, ray.cellY, ray.depth);
  lightSpan(frame, span, ray, -1, span.finish);
}

/** The ray must have hit the span. `thing` is -1 for a wall. */
export function lightSpan(frame: FrameTables, span: Span, ray: Ray, thing: number, finish: number): void {
  span.fog = fogAt(frame, span.place);
  span.lit = false;
  if (!frame.hasLights || (finish & C.GLOW) !== 0) return;
  const { luxel } = span;
  findLuxel(frame, ray, thing, span.width, luxel);
  placeReceiver(frame, luxel, middleOf(luxel.s, luxel.bits), 0, middle);
  const x = cellOf(middle.x, frame.mapWidth);
  span.lit = (fetchList(frame, x, cellOf(middle.y, frame.mapHeight), C.LIST_LIGHTS) | frame.wideLights) !== 0;
}
