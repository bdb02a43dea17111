// Keeps actors out of walls and on floors. An actor at rest sleeps: it is skipped until it or the cells under it change.
// Waking one needlessly has no effect, so a restored game, in which all are awake, plays on as the saved one would.

import type { Level } from '../level/level.ts';
import { fitsInGap, gapInCell, isOver, type Gap } from './physics/body.ts';
import type { ChangedCells } from './physics/changed-cells.ts';
import { findContacts } from './physics/obstacles.ts';
import { fall, MAX_STEP } from './physics/player.ts';
import { makeRoom } from './physics/spawn.ts';
import type { Actor } from './types.ts';

/** An actor's body as it was when it fell asleep. Any change to these wakes it. */
export type SleepState = Pick<Actor, 'x' | 'y' | 'z' | 'radius' | 'height' | 'solid' | 'flies'>;

/** Matches no actor, so the actor starts awake. */
export function freshSleepState(): SleepState {
  return { x: NaN, y: NaN, z: NaN, radius: NaN, height: NaN, solid: false, flies: false };
}

/** Starts an actor's tick. The game may have built on it, dug under it, or put it in a wall. */
export function wakeIfDisturbed(level: Level, actor: Actor, sleep: SleepState, changed: ChangedCells): void {
  const disturbed = changed === 'all' || (changed.size > 0 && isOver(level, actor, changed));
  if (!disturbed && isAsleep(actor, sleep)) return;
  if (actor.solid) makeRoom(level, actor);
  if (actor.flies || gapAround(level, actor).floor === actor.z) putToSleep(actor, sleep);
  else sleep.x = NaN;
}

/** One tick of gravity. */
export function applyGravity(level: Level, actor: Actor, sleep: SleepState): void {
  if (actor.flies || (actor.grounded && actor.velocityZ === 0 && isAsleep(actor, sleep))) return;
  const gap = gapAround(level, actor);
  // One that was just put in a wall must not land on top of it. The next tick frees it.
  if (gap.floor === Infinity || (actor.solid && !fitsInGap(gap, actor, MAX_STEP))) return;
  // Sleeping now saves a second collision query at the start of the next tick.
  if (gap.floor === actor.z && fitsInGap(gap, actor, 0)) putToSleep(actor, sleep);
  if (actor.grounded && actor.z - gap.floor <= MAX_STEP) actor.z = gap.floor;
  fall(actor, gap.floor, gap.ceiling);
}

function isAsleep(actor: Actor, sleep: SleepState): boolean {
  return (
    actor.x === sleep.x &&
    actor.y === sleep.y &&
    actor.z === sleep.z &&
    actor.radius === sleep.radius &&
    actor.height === sleep.height &&
    actor.solid === sleep.solid &&
    actor.flies === sleep.flies
  );
}

function putToSleep(actor: Actor, sleep: SleepState): void {
  sleep.x = actor.x;
  sleep.y = actor.y;
  sleep.z = actor.z;
  sleep.radius = actor.radius;
  sleep.height = actor.height;
  sleep.solid = actor.solid;
  sleep.flies = actor.flies;
}

/** An actor that is not solid collides as a point: only the cell under its centre counts. */
function gapAround(level: Level, actor: Actor): Readonly<Gap> {
  return actor.solid
    ? findContacts(level, actor)
    : gapInCell(level, Math.floor(actor.x), Math.floor(actor.y), actor.z);
}
