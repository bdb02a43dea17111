// Keeps actors out of walls and on floors. One at rest costs nothing until it or the level around it changes.
// A needless look changes nothing, so a restored game, which looks at everyone, goes on as the saved one would.

import type { Level } from '../level/level.ts';
import type { ChangedCells } from '../sim/changed-cells.ts';
import { gapInCell, isOver, survey, type Gap } from '../sim/obstacles.ts';
import { fall, MAX_STEP } from '../sim/player.ts';
import { makeRoom } from '../sim/spawn.ts';
import type { Role } from './state.ts';
import type { Actor } from './types.ts';

/** Starts an actor's tick. The game may have built on it, dug under it, or put it in a wall. */
export function checkFooting(level: Level, actor: Actor, role: Role, changed: ChangedCells): void {
  const reshaped = actor.radius !== role.radius || actor.height !== role.height || actor.solid !== role.solid;
  const disturbed = changed === 'all' || (changed.size > 0 && isOver(level, actor, changed));
  if (!reshaped && !disturbed && !hasMoved(actor, role)) return;
  if (actor.solid) makeRoom(level, actor);
  role.x = actor.x;
  role.y = actor.y;
  role.z = actor.z;
  role.radius = actor.radius;
  role.height = actor.height;
  role.solid = actor.solid;
  role.supported = gapAround(level, actor).floor === actor.z;
}

/** One tick of gravity. */
export function settle(level: Level, actor: Actor, role: Role): void {
  const resting = role.supported && actor.grounded && actor.velocityZ === 0 && !hasMoved(actor, role);
  if (actor.flies || resting) return;
  const { floor, ceiling } = gapAround(level, actor);
  if (floor === Infinity) return;
  if (actor.grounded && actor.z - floor <= MAX_STEP) actor.z = floor;
  fall(actor, floor, ceiling);
}

function hasMoved(actor: Actor, role: Role): boolean {
  return actor.x !== role.x || actor.y !== role.y || actor.z !== role.z;
}

/** What is not solid rests on the one cell under its middle, and takes no room. */
function gapAround(level: Level, actor: Actor): Readonly<Gap> {
  return actor.solid
    ? survey(level, actor)
    : gapInCell(level, Math.floor(actor.x), Math.floor(actor.y), actor.z);
}
