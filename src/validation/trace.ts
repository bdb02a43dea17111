// One pixel's walk and hit in world units, for people: the inspector and the 2D view show it.

import * as C from '../core/constants.ts';
import { slopeOf } from '../core/height.ts';
import { drawPixel, Pixel } from '../core/pixel.ts';
import { isInMap, Ray, startRay, stepRay } from '../core/ray.ts';
import type { Camera, Level } from '../level/level.ts';
import { frameOf, type Frame, type FrameShape } from '../scene/frame.ts';
import { sceneOf } from '../scene/scene.ts';
import { viewOf } from '../scene/view.ts';

const SIDES = ['west', 'east', 'north', 'south'] as const;

/** By the FACE_ constants. */
export const FACE_NAMES = [
  ...SIDES,
  ...SIDES.map((side) => `${side} lintel` as const),
  'floor',
  'ceiling',
  'roof',
  'sky',
] as const;
export type FaceName = (typeof FACE_NAMES)[number];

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
  readonly face: FaceName;
  /** The depth of the hit, or for the sky the depth at which the ray had left the map or risen above it. */
  readonly depth: number;
  readonly point: readonly [x: number, y: number, z: number];
}

const toDepth = (depth: number): number => (depth >= C.NEVER ? Infinity : depth / 2 ** C.DEPTH_BITS);

/** The tables for one picture. To trace many of its pixels, make them once and call `tracePixel`. */
export function frameFor(level: Level, camera: Camera, shape: FrameShape): Frame {
  return frameOf(sceneOf(level), viewOf(level, camera), shape);
}

export function traceRay(
  level: Level,
  camera: Camera,
  shape: FrameShape,
  column: number,
  row: number,
): Trace {
  return tracePixel(frameFor(level, camera, shape), column, row);
}

export function tracePixel(frame: Frame, column: number, row: number): Trace {
  const inside = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  if (!inside(column, frame.width) || !inside(row, frame.height)) {
    throw new RangeError(`There is no pixel ${column}, ${row} in a ${frame.width}x${frame.height} frame`);
  }
  const pixel = new Pixel();
  drawPixel(frame, pixel, column, row, false);
  const ray = new Ray();
  const steps: TraceStep[] = [];
  for (startRay(frame, ray, column); isInMap(frame, ray); stepRay(frame, ray)) {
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
  const direction = [ray.dirX / C.UNIT, ray.dirY / C.UNIT, slopeOf(frame, row) / C.UNIT] as const;
  const along = (axis: number): number => origin[axis] + direction[axis] * depth;
  return {
    origin,
    direction,
    steps,
    face: FACE_NAMES[pixel.face],
    depth,
    point: [along(0), along(1), along(2)],
  };
}
