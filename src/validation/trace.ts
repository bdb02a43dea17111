// One pixel's walk and hit in world units, for people: the inspector and the 2D view show it.

import { aimAtPixel } from '../core/camera.ts';
import * as C from '../core/constants.ts';
import { isInMap, startRay, stepRay } from '../core/ray.ts';
import { FilteredRay, trace } from '../core/trace.ts';
import type { Camera, Level } from '../level/level.ts';
import { frameOf, type FrameTables, type FrameSettings } from '../render/tables/frame.ts';
import { hitInFrame, type Hit } from '../render/queries.ts';
import { FACE_NAMES, type FaceName } from '../render/targets.ts';
import { viewOf } from '../render/tables/view.ts';

export interface TraceStep {
  readonly cell: readonly [x: number, y: number];
  /** The depth at which the ray entered the cell. */
  readonly depth: number;
  /** The depths of the next upright and the next level grid line, or Infinity. The DDA takes the nearer. */
  readonly nextX: number;
  readonly nextY: number;
}

export interface Trace {
  /** The point at a depth is `origin + direction * depth`. */
  readonly origin: readonly [x: number, y: number, z: number];
  readonly direction: readonly [x: number, y: number, z: number];
  /** Every cell from the eye's to the last. Empty for a camera inside a wall or outside the map. */
  readonly steps: readonly TraceStep[];
  /** The face at which the walk through the grid ended. */
  readonly face: FaceName;
  /** The depth of the hit, or for the sky the depth at which the ray had left the map or risen above it. */
  readonly depth: number;
  readonly point: readonly [x: number, y: number, z: number];
  /** What shows in the pixel, which may be a door, a segment or a sprite in front of that face. */
  readonly hit: Hit | undefined;
}

const toDepth = (depth: number): number => (depth >= C.NEVER ? Infinity : depth / C.DEPTH_UNIT);

/** The tables for one picture. To trace many of its pixels, make them once and call `tracePixel`. */
export function frameFor(level: Level, camera: Camera, shape: FrameSettings): FrameTables {
  return frameOf(level, viewOf(level, camera), shape);
}

export function tracePixel(frame: FrameTables, column: number, row: number): Trace {
  const hit = hitInFrame(frame, column, row);
  const [pixel, ray] = [new FilteredRay(), new FilteredRay()];
  for (const each of [pixel, ray]) aimAtPixel(frame, each, column, row);
  pixel.skipFlags = C.ANY_THING;
  trace({ ...frame, summit: frame.highest }, pixel);
  const steps: TraceStep[] = [];
  for (startRay(ray); isInMap(frame, ray); stepRay(ray)) {
    steps.push({
      cell: [ray.cellX, ray.cellY],
      depth: toDepth(ray.depth),
      nextX: toDepth(ray.nextX),
      nextY: toDepth(ray.nextY),
    });
    if (ray.cellX === pixel.cellX && ray.cellY === pixel.cellY) break;
  }
  const depth = toDepth(pixel.depth);
  const origin = [frame.eyeX / C.UNIT, frame.eyeY / C.UNIT, frame.eyeZ / C.UNIT] as const;
  const direction = [ray.dirX / C.UNIT, ray.dirY / C.UNIT, ray.dirZ / C.UNIT] as const;
  const along = (axis: number): number => origin[axis] + direction[axis] * depth;
  return {
    origin,
    direction,
    steps,
    face: FACE_NAMES[pixel.face],
    depth,
    point: [along(0), along(1), along(2)],
    hit,
  };
}
