// What a hand, a blow or a blast can get to. Walls, doors, glass and grates are all in its way.

import { cellTypeAt, type Level } from '../../level/level.ts';
import { lengthOf } from '../../level/scalar.ts';
import { clearShare, type Spot } from '../../render/line-of-sight.ts';
import { cellOf } from './joined.ts';
import type { Body } from './obstacles.ts';
import { MAX_STEP } from './player.ts';

/** How far past its own edge a body's touch reaches. Solid bodies never overlap. */
const TOUCH = 0.05;
/** More than the rounding of a trace, and less than can be seen. */
export const HAIR = 1 / 256;

export const distanceBetween = (a: Spot, b: Spot): number =>
  lengthOf(lengthOf(b.x - a.x, b.y - a.y), b.z - a.z);

export function between(from: Spot, to: Spot, share: number): Spot {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

/** What is set into a wall cell can be reached. What is right in a door or a thin wall cannot, from either side. */
export function isClear(level: Level, from: Spot, to: Spot): boolean {
  const length = distanceBetween(from, to);
  if (length < HAIR) return true;
  const end = between(from, to, 1 + HAIR / length);
  const share = clearShare(level, from, end);
  if (share === 1) return true;
  const stop = between(from, end, share + HAIR / length);
  return cellTypeAt(level, end.x, end.y)?.kind === 'wall' && cellOf(level, stop) === cellOf(level, end);
}

/** Whether nothing stands between two bodies, however far apart: from the shoulder, or level, as onto a ledge. */
export function reaches(level: Level, body: Body, other: Body): boolean {
  const { x, y } = other;
  const shoulder = { x: body.x, y: body.y, z: body.z + body.height * 0.8 };
  if (isClear(level, shoulder, { x, y, z: other.z + Math.max(other.height / 2, HAIR) })) return true;
  const low = Math.max(body.z, other.z);
  const high = Math.min(body.z + body.height + MAX_STEP, other.z + other.height);
  const z = (low + high) / 2 + HAIR;
  return low <= high && isClear(level, { x: body.x, y: body.y, z }, { x, y, z });
}

/** Whether a body can lay a hand on another. It reaches a step above its head. */
export function touches(level: Level, body: Body, other: Body): boolean {
  return (
    lengthOf(other.x - body.x, other.y - body.y) < other.radius + body.radius + TOUCH &&
    other.z <= body.z + body.height + MAX_STEP &&
    body.z <= other.z + other.height &&
    reaches(level, body, other)
  );
}
