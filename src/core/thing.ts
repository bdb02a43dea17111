// Where a ray meets a sprite or a thin wall. Both are vertical, so all the rays of one column of the frame meet
// one at the same depth, and in the same column of its texture: that is a slice.

import * as C from './constants.ts';
import { angleOf, divide, mulShift, positionAt, secantOf, unwrap } from './fixed.ts';
import type { Ray } from './ray.ts';
import type { LevelTables } from './tables.ts';

/** A thing counts as this much nearer, in Q18, so that one which lies in the face of a wall shows. */
const DEPTH_BIAS = 2;
/** A solid one counts as this much longer, and more with depth, so that rounding opens no crack at a joint. */
const OVERLAP = 8;
const OVERLAP_SHIFT = C.DEPTH_BITS + 1;
const U_SHIFT = 2 * C.DEPTH_BITS - C.UNIT_BITS;

export class Slice {
  depth = 0;
  /** The thing's front or its back. */
  face = 0;
  u = 0;
  /** How fast the ray closes in on it, across. */
  approach = 0;
  /** From where a virtual eye sees a sprite, in Q20 turns clockwise of its front, or else -1. */
  bearing = -1;
}

/** The gradient of a line that is square to a direction, given that direction's parts along and across the line. */
function squareTo(along: number, across: number): number {
  const size = Math.min(divide(Math.abs(along), Math.abs(across), C.GRADIENT_BITS), 1 << C.GRADIENT_BITS);
  return (along ^ across) < 0 ? size : -size | 0;
}

/** Whether the ray, seen from above, crosses a thing at a depth from `from` up to `to`. */
export function intersectThing(
  { things }: LevelTables,
  ray: Ray,
  thing: number,
  from: number,
  to: number,
  near: number,
  slice: Slice,
): boolean {
  const flags = things[thing + C.THING_FLAGS];
  const sprite = (flags & C.SPRITE) !== 0;
  const level = (flags & C.HORIZONTAL) !== 0;
  const alongY = sprite ? Math.abs(ray.facingX) > Math.abs(ray.facingY) : (flags & C.ALONG_Y) !== 0;
  const facingAcross = alongY ? ray.facingX : ray.facingY;
  const gradient = sprite
    ? squareTo(alongY ? ray.facingY : ray.facingX, facingAcross)
    : things[thing + C.THING_GRADIENT];
  const east = unwrap(ray.originX) - things[thing + C.THING_X];
  const south = unwrap(level ? ray.originZ : ray.originY) - things[thing + C.THING_Y];
  const start = alongY ? south : east;
  const rate = alongY ? ray.dirY : ray.dirX;

  // How far across the line is from the origin, and how much of that the ray covers per unit of depth.
  const gap = mulShift(start, gradient, C.GRADIENT_BITS) - (alongY ? east : south);
  const approach =
    (alongY ? ray.dirX : level ? ray.dirZ : ray.dirY) - mulShift(rate, gradient, C.GRADIENT_BITS);
  const distance = (approach < 0 ? -gap : gap) - DEPTH_BIAS;
  if (distance < (sprite ? near : 0)) return false;
  const depth = divide(distance, Math.abs(approach), C.UNIT_BITS);
  if (depth < from || depth >= to) return false;

  const length = things[thing + C.THING_LENGTH];
  let along = start + mulShift(rate, depth, C.UNIT_BITS);
  if (sprite) {
    if (Math.abs(along) > length) return false;
    // Left to right, for someone who faces it.
    const right = mulShift(along, secantOf(gradient >> (C.GRADIENT_BITS - C.SECANT_BITS)), C.SECANT_BITS);
    along = (length >> 1) + (alongY === facingAcross > 0 ? right : -right);
  }
  const overlap = (flags & (C.SOLID | C.SPRITE)) === C.SOLID ? OVERLAP + (depth >> OVERLAP_SHIFT) : 0;
  if (along < -overlap || along >= length + overlap) return false;

  const back = !sprite && approach < 0;
  const inside = Math.max(0, Math.min(along, length - 1));
  const u = things[thing + C.THING_U_START] + mulShift(inside, things[thing + C.THING_U_SCALE], U_SHIFT);
  slice.depth = depth;
  slice.face = C.FACE_THING + +back;
  slice.u = (back ? things[thing + C.THING_U_MIRROR] - u : u) & C.FRACTION_MASK;
  slice.approach = approach;
  slice.bearing =
    sprite && ray.bounces > 0 ? (angleOf(south, east) - things[thing + C.THING_ANGLE]) & C.FRACTION_MASK : -1;
  return true;
}

/** How far up a thing with these flags the ray is, at a depth. */
export function riseAt(ray: Ray, flags: number, depth: number): number {
  return (flags & C.HORIZONTAL) !== 0
    ? positionAt(ray.originY, ray.dirY, depth)
    : positionAt(ray.originZ, ray.dirZ, depth);
}

/** How far down its texture that is. */
export function thingV(rise: number, base: number, scale: number): number {
  return ~mulShift(rise - base, scale, C.UNIT_BITS) & C.FRACTION_MASK;
}
