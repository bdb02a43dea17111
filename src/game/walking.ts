// Actors find their way, and follow it.

import { doorAt } from '../level/edit.ts';
import type { Point } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { headingOf, turnToward } from '../level/angles.ts';
import { findPath } from './physics/find-path.ts';
import { cellOf, openCell } from './physics/joined.ts';
import { RADIUS, STANDING_HEIGHT, TICK } from './physics/player.ts';
import { lengthOf } from '../level/scalar.ts';
import { move, touches } from './actors.ts';
import { moveDoor } from './fixtures.ts';
import type { Route, State } from './state.ts';
import { holdsKey } from './kinds/items.ts';
import type { Actor, Place, Player, World } from './types.ts';

/** Ticks before planning again: when the goal has moved, and regardless. */
const SOONEST = 40;
const LATEST = 240;
/** In cells. This keeps a goal that cannot be reached from stalling a huge map. */
const WALK_SEARCH = 4096;
const TURN_PER_TICK = 540 * TICK;
/** A point on the way is passed this near. */
const NEAR = 0.2;
/** A walker is blocked after so many ticks, each with less than this share of a stride. A door opens sooner. */
const PATIENCE = 120;
const LEAST_GAIN = 0.1;

function hasKey({ world, player }: State, who: Place, key: string): boolean {
  if (who === player) return holdsKey(world, key);
  return ((who as Partial<Actor>).data?.keys as string[] | undefined)?.includes(key) ?? false;
}

export function pathFor(state: State, from: Place, to: Place, limit = Infinity): Point[] | undefined {
  const { level, actors } = state;
  const {
    x,
    y,
    z = floorAt(level, x, y),
    height = STANDING_HEIGHT,
    radius = RADIUS,
  } = from as Place & Partial<Actor>;
  const cluttered = new Set<number>();
  for (const actor of actors) if (actor.solid && actor.speed === 0) cluttered.add(cellOf(level, actor));
  return findPath(level, { x, y, z, height, radius }, to, {
    cluttered,
    limit,
    hasKey: (key) => hasKey(state, from, key),
  });
}

export function walkTo(state: State, actor: Actor, goal: Place, speed: number): ReturnType<World['walkTo']> {
  const { level } = state;
  const role = state.roles.get(actor);
  if (!role) return 'blocked';
  if (hasArrived(state, actor, goal)) return 'arrived';
  const route = (role.route = routeFor(state, actor, goal, role.route));
  const { points } = route;
  if (points.length === 0) return 'blocked';
  const current = route.goal === cellOf(level, goal);
  const last = points.length === 1 && current;
  const x = last ? goal.x : points[points.length - 1][0];
  const y = last ? goal.y : points[points.length - 1][1];
  const distance = lengthOf(x - actor.x, y - actor.y);
  if (distance < NEAR && points.length > 1) points.pop();
  if (distance < 1e-6) return 'walking';

  openAhead(state, actor, cellOf(level, actor));
  openAhead(state, actor, Math.floor(y) * level.width + Math.floor(x));
  actor.angle = turnToward(actor.angle, headingOf(x - actor.x, y - actor.y), TURN_PER_TICK);
  const share = Math.min(1, (speed * TICK) / distance);
  const gained = stride(state, actor, (x - actor.x) * share, (y - actor.y) * share, !last);
  route.stalled = gained ? 0 : (route.stalled ?? 0) + 1;
  return current && route.stalled > PATIENCE ? 'blocked' : 'walking';
}

function hasArrived({ player }: State, actor: Actor, goal: Place): boolean {
  if (lengthOf(goal.x - actor.x, goal.y - actor.y) < NEAR) return true;
  // Two solid bodies can come no nearer than to touch.
  const keepsApart = actor.solid && (goal === player || (goal as Partial<Actor>).solid === true);
  return keepsApart && touches(goal as Actor | Player, actor);
}

/** The old route while it is good enough, and then a new one. */
function routeFor(state: State, actor: Actor, goal: Place, old?: Route): Route {
  const { level, progress } = state;
  const end = cellOf(level, goal);
  if (old) {
    const age = progress.ticks - old.planned;
    if (old.goal === end ? age < LATEST : age < SOONEST && old.goal !== cellOf(level, actor)) return old;
  }
  const points = pathFor(state, actor, goal, WALK_SEARCH)?.reverse() ?? [];
  return { points, goal: end, planned: progress.ticks, stalled: old?.goal === end ? old.stalled : 0 };
}

/** Returns whether the actor gained ground. */
function stride(state: State, actor: Actor, east: number, south: number, mayDodge: boolean): boolean {
  const { x, y } = actor;
  // Keeping to the right lets two who meet head on pass each other.
  if (!move(state, actor, east, south) && mayDodge) move(state, actor, -south / 4, east / 4);
  return lengthOf(actor.x - x, actor.y - y) > lengthOf(east, south) * LEAST_GAIN;
}

function openAhead(state: State, actor: Actor, cell: number): void {
  const door = openCell(state.level, cell)?.door;
  if (!door || doorAt(state.level, cell % state.level.width, cell / state.level.width) === 1) return;
  if (door.key === undefined || hasKey(state, actor, door.key)) moveDoor(state, cell, true);
}
