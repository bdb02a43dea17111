// The player's view cone, traced by the same core and tables as the 3D picture.

import { cached } from '../../level/cached.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { frameFor, tracePixel, type Trace } from '../../validation/trace.ts';
import type { Point } from '../../visibility/occluders.ts';
import type { View } from '../app.ts';

/** More rays than these would run together. Strips are few and worth seeing one by one. */
const MAX_COLUMNS = 64;
const MAX_STRIPS = 320;

/** A probe needs no lights, and leaves the level's animations at the moment that the 3D view shows. */
const frameOfView = /* @__PURE__ */ cached(({ level, camera, settings }: View): FrameTables =>
  frameFor(level, { ...camera, pitch: 0 }, { ...settings, probe: true }),
);

/** The ray of one column at eye level, or as near to that as the frame reaches. `across` runs from 0 to 1. */
export function traceAcross(view: View, across: number): Trace {
  const frame = frameOfView(view);
  const row = clamp(Math.floor(frame.horizon), 0, frame.height - 1);
  return tracePixel(frame, columnAt(view, across), row);
}

export function columnAt({ settings: { width } }: View, across: number): number {
  return clamp(Math.floor(across * width), 0, width - 1);
}

/** Where a map point lies across the picture, from 0 to 1. Points out of view go to the nearer edge. */
export function acrossOf({ camera }: View, [x, y]: Point): number {
  const half = (camera.fov * Math.PI) / 360;
  const turn = Math.atan2(y - camera.y, x - camera.x) - camera.angle * RADIANS_PER_DEGREE;
  const aside = clamp(Math.atan2(Math.sin(turn), Math.cos(turn)), -half, half);
  return 0.5 + Math.tan(aside) / Math.tan(half) / 2;
}

/** Where the rays of evenly spaced columns end, from left to right. Empty if the camera is inside a wall. */
export const coneOf = /* @__PURE__ */ cached((view: View): Point[] => {
  const { width, strips } = view.settings;
  const count = Math.min(width, strips > 0 ? Math.min(strips, MAX_STRIPS) : MAX_COLUMNS);
  const ends: Point[] = [];
  for (let ray = 0; ray < count; ray++) {
    const { steps, point } = traceAcross(view, (ray + 0.5) / count);
    if (steps.length > 0) ends.push([point[0], point[1]]);
  }
  return ends;
});
