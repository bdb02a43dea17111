// The wedge that the player sees, on the minimap. The exact polygon would make tens of kilobytes of garbage at each
// step. At this size a fan of the core's own rays looks the same, and makes next to none.

import { aimAtPixel } from '../../core/camera.ts';
import * as C from '../../core/constants.ts';
import { isInMap } from '../../core/ray.ts';
import { FilteredRay, trace } from '../../core/trace.ts';
import { frameOf, type FrameTables } from '../../render/tables/frame.ts';
import { viewOf } from '../../render/tables/view.ts';
import type { View } from '../app.ts';
import { fade, INK, type Paint, type Pen } from '../map/pen.ts';

/** About one for each pixel along the far edge. */
const RAYS = { width: 128, height: 1, probe: true };
/** Corners are integers, in 256ths of a cell: passing fractions to a canvas would allocate. */
const GRID_BITS = 8;
const GRID = 1 << GRID_BITS;

const ray = new FilteredRay();
let frame: FrameTables | undefined;
let glare: { across: number; paint: Paint } | undefined;

/** Aims `ray` along a column, and gives the depth of the first cell or opaque thin wall at eye level, up to `reach`. */
function depthSeen(frame: FrameTables, column: number, reach: number): number {
  aimAtPixel(frame, ray, column, 0);
  ray.skipFlags = C.SPRITE | C.NO_SHADOW;
  // No texel has this much, so only what is opaque all over stops the ray.
  ray.minAlpha = C.FULL + 1;
  ray.maxDepth = reach;
  trace(frame, ray);
  return ray.face === C.FACE_SKY && isInMap(frame, ray) ? reach : ray.depth;
}

export function drawSight(pen: Pen, { level, camera }: View): void {
  const { context } = pen;
  const across = pen.viewport.width * pen.pixel;
  if (glare?.across !== across)
    glare = { across, paint: fade(pen, [0, 0], 0.7 * across * GRID, INK.glare, [0.75, 0.42, 0.2]) };
  frame = frameOf(level, viewOf(level, { ...camera, pitch: 0, look: 0 }), RAYS, frame);
  const reach = Math.ceil(Math.SQRT2 * across) << C.DEPTH_BITS;
  context.save();
  context.transform(1 / GRID, 0, 0, 1 / GRID, camera.x, camera.y);
  context.beginPath();
  context.moveTo(0, 0);
  for (let column = 0; column < frame.width; column++) {
    // Q8 by Q8: under 2^7 cells deep and 2^3 aside, the product stays inside 31 bits.
    const depth = depthSeen(frame, column, reach) >> (C.DEPTH_BITS - GRID_BITS);
    const east = ray.dirX >> (C.UNIT_BITS - GRID_BITS);
    const south = ray.dirY >> (C.UNIT_BITS - GRID_BITS);
    context.lineTo((east * depth) >> GRID_BITS, (south * depth) >> GRID_BITS);
  }
  context.fillStyle = glare.paint;
  context.fill();
  context.restore();
}
