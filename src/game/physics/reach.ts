// What a hand, a blow or a blast can get to. Walls, doors, glass and grates are all in its way.

import { cellTypeAt, type Level } from '../../level/level.ts';
import type { Passage } from '../../level/portals.ts';
import { lengthOf } from '../../level/scalar.ts';
import { clearFraction, type Spot } from '../../render/line-of-sight.ts';
import type { Body } from './body.ts';
import { cellOf } from './cells.ts';
import {
  clampInFrontOf,
  exitOf,
  firstCrossing,
  fractionThrough,
  imagesOf,
  lerpPoint,
  transformPoint,
  type Crossing,
  type PortalImage,
} from './crossing.ts';
import { MAX_STEP } from './player.ts';

/** How far past its own edge a body's touch reaches. Solid bodies never overlap. */
const TOUCH = 0.05;
/** More than the rounding of a trace, and less than can be seen. */
export const TRACE_EPSILON = 1 / 256;

export const distanceBetween = (a: Spot, b: Spot): number =>
  lengthOf(lengthOf(b.x - a.x, b.y - a.y), b.z - a.z);

/** A point inside a wall cell can be reached from outside. A point exactly on a door or a thin wall cannot. */
export function isClear(level: Level, from: Spot, to: Spot): boolean {
  const length = distanceBetween(from, to);
  if (length < TRACE_EPSILON) return true;
  const end = lerpPoint(from, to, 1 + TRACE_EPSILON / length);
  const fraction = clearFraction(level, from, end);
  if (fraction === 1) return true;
  const stop = lerpPoint(from, end, fraction + TRACE_EPSILON / length);
  return cellTypeAt(level, end.x, end.y)?.kind === 'wall' && cellOf(level, stop) === cellOf(level, end);
}

/**
 * Whether a line is `clear`. With a `passage`, `to` is an image, and the parts on both sides of the portal are
 * tested.
 */
export function isClearVia(
  level: Level,
  from: Spot,
  to: Spot,
  passage: Passage | undefined,
  clear: typeof isClear = isClear,
): boolean {
  if (!passage) return clear(level, from, to);
  const fraction = fractionThrough(passage, from, to);
  if (fraction > 1) return false;
  const at = lerpPoint(from, to, fraction);
  return (
    clear(level, from, clampInFrontOf(passage.from, at, 2 * TRACE_EPSILON)) &&
    clear(level, exitOf(passage, at, 2 * TRACE_EPSILON), transformPoint(passage, to))
  );
}

/** The portal that a line meets before any obstacle. `free` is the fraction of the line that is clear. */
export function portalAhead(level: Level, from: Spot, to: Spot, free: number): Crossing | undefined {
  const crossing = firstCrossing(level, from, to);
  return crossing && (crossing.fraction - free) * distanceBetween(from, to) < TRACE_EPSILON
    ? crossing
    : undefined;
}

/** Tries a line from the shoulder to the other's centre, and then a horizontal one, as onto a ledge. */
function reachesImage(level: Level, body: Body, other: PortalImage<Body>): boolean {
  const { x, y, passage } = other;
  const shoulder = { x: body.x, y: body.y, z: body.z + body.height * 0.8 };
  if (isClearVia(level, shoulder, { x, y, z: other.z + Math.max(other.height / 2, TRACE_EPSILON) }, passage))
    return true;
  const low = Math.max(body.z, other.z);
  const high = Math.min(body.z + body.height + MAX_STEP, other.z + other.height);
  const z = (low + high) / 2 + TRACE_EPSILON;
  return low <= high && isClearVia(level, { x: body.x, y: body.y, z }, { x, y, z }, passage);
}

/** Whether nothing stands between two bodies, however far apart. */
export function reaches(level: Level, body: Body, other: Body): boolean {
  return [other, ...imagesOf(level, body, other)].some((image) => reachesImage(level, body, image));
}

function touchesImage(level: Level, body: Body, other: PortalImage<Body>): boolean {
  return (
    lengthOf(other.x - body.x, other.y - body.y) < other.radius + body.radius + TOUCH &&
    other.z <= body.z + body.height + MAX_STEP &&
    body.z <= other.z + other.height &&
    reachesImage(level, body, other)
  );
}

/** Whether a body can lay a hand on another. It reaches a step above its head. */
export function touches(level: Level, body: Body, other: Body): boolean {
  if (touchesImage(level, body, other)) return true;
  for (const image of imagesOf(level, body, other, other.radius + body.radius + TOUCH))
    if (touchesImage(level, body, image)) return true;
  return false;
}
