// Keeps actors out of walls and on floors. One at rest costs nothing until it or the level around it changes.
// A needless look changes nothing, so a restored game, which looks at everyone, goes on as the saved one would.

import type { Level } from '../level/level.ts';
import { admits, gapInCell, isOver, type Gap } from './physics/body.ts';
import type { ChangedCells } from './physics/changed-cells.ts';
import { survey } from './physics/obstacles.ts';
import { fall, MAX_STEP } from './physics/player.ts';
import { makeRoom } from './physics/spawn.ts';
import type { Actor } from './types.ts';

/** An actor's body as it was when last found at rest, and clear of the level. */
export type Rest = Pick<Actor, 'x' | 'y' | 'z' | 'radius' | 'height' | 'solid' | 'flies'>;

/** No actor matches it. */
export function freshRest(): Rest {
  return { x: NaN, y: NaN, z: NaN, radius: NaN, height: NaN, solid: false, flies: false };
}

/** Starts an actor's tick. The game may have built on it, dug under it, or put it in a wall. */
export function checkFooting(level: Level, actor: Actor, rest: Rest, changed: ChangedCells): void {
  const disturbed = changed === 'all' || (changed.size > 0 && isOver(level, actor, changed));
  if (!disturbed && isResting(actor, rest)) return;
  if (actor.solid) makeRoom(level, actor);
  if (actor.flies || gapAround(level, actor).floor === actor.z) noteRest(actor, rest);
  else rest.x = NaN;
}

/** One tick of gravity. */
export function settle(level: Level, actor: Actor, rest: Rest): void {
  if (actor.flies || (actor.grounded && actor.velocityZ === 0 && isResting(actor, rest))) return;
  const gap = gapAround(level, actor);
  // One that was just put in a wall must not land on top of it. The next tick frees it.
  if (gap.floor === Infinity || (actor.solid && !admits(gap, actor, MAX_STEP))) return;
  // This spares a walker a second look when the next tick starts.
  if (gap.floor === actor.z && admits(gap, actor, 0)) noteRest(actor, rest);
  if (actor.grounded && actor.z - gap.floor <= MAX_STEP) actor.z = gap.floor;
  fall(actor, gap.floor, gap.ceiling);
}

function isResting(actor: Actor, rest: Rest): boolean {
  return (
    actor.x === rest.x &&
    actor.y === rest.y &&
    actor.z === rest.z &&
    actor.radius === rest.radius &&
    actor.height === rest.height &&
    actor.solid === rest.solid &&
    actor.flies === rest.flies
  );
}

function noteRest(actor: Actor, rest: Rest): void {
  rest.x = actor.x;
  rest.y = actor.y;
  rest.z = actor.z;
  rest.radius = actor.radius;
  rest.height = actor.height;
  rest.solid = actor.solid;
  rest.flies = actor.flies;
}

/** What is not solid rests on the one cell under its middle, and takes no room. */
function gapAround(level: Level, actor: Actor): Readonly<Gap> {
  return actor.solid
    ? survey(level, actor)
    : gapInCell(level, Math.floor(actor.x), Math.floor(actor.y), actor.z);
}
