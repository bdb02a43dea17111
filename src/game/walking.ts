// Actors follow their routes.

import { headingOf, turnToward } from '../level/angles.ts';
import { doorAt } from '../level/edit.ts';
import { lengthOf } from '../level/scalar.ts';
import { move } from './actors.ts';
import { moveDoor } from './movers.ts';
import { cellOf, openCell } from './physics/cells.ts';
import { TICK } from './physics/player.ts';
import { reaches, touches } from './physics/reach.ts';
import { hasKey, routeFor } from './routes.ts';
import type { State } from './state.ts';
import type { Actor, Place, Player, World } from './types.ts';

const TURN_PER_TICK = 540 * TICK;
/** A waypoint counts as reached within this distance. */
const WAYPOINT_RADIUS = 0.2;
/** An actor is blocked after this many ticks in a row under `MIN_PROGRESS` of its speed. A door opens in less. */
const MAX_STALLED_TICKS = 120;
const MIN_PROGRESS = 0.1;

export function walkTo(state: State, actor: Actor, goal: Place, speed: number): ReturnType<World['walkTo']> {
  const { level } = state;
  const record = state.records.get(actor);
  if (!record) return 'blocked';
  if (hasArrived(state, actor, goal)) return 'arrived';
  const route = routeFor(state, actor, record, goal);
  const { points } = route;
  const current = route.goal === cellOf(level, goal);
  if (points.length === 0) return route.wanted && !current ? 'walking' : 'blocked';
  const last = points.length === 1 && current;
  const x = last ? goal.x : points[points.length - 1][0];
  const y = last ? goal.y : points[points.length - 1][1];
  const distance = lengthOf(x - actor.x, y - actor.y);
  if (distance < WAYPOINT_RADIUS && points.length > 1) points.pop();
  if (distance < 1e-6) return 'walking';

  openAhead(state, actor, cellOf(level, actor));
  openAhead(state, actor, cellOf(level, { x, y }));
  // A waypoint inside a wall stands for a portal. A door just beyond it may be what holds the actor up.
  if (route.stalled > 0 && level.portals && points.length > 1 && !openCell(level, cellOf(level, { x, y }))) {
    const [exitX, exitY] = points[points.length - 2];
    openAhead(state, actor, cellOf(level, { x: exitX, y: exitY }));
  }
  actor.angle = turnToward(actor.angle, headingOf(x - actor.x, y - actor.y), TURN_PER_TICK);
  const fraction = Math.min(1, (speed * TICK) / distance);
  const gained = stride(state, actor, (x - actor.x) * fraction, (y - actor.y) * fraction, !last);
  route.stalled = gained ? 0 : route.stalled + 1;
  if (gained) route.walked = state.progress.ticks;
  return current && route.stalled > MAX_STALLED_TICKS ? 'blocked' : 'walking';
}

function hasArrived({ level, player }: State, actor: Actor, goal: Place): boolean {
  const { x, y } = goal;
  if (lengthOf(x - actor.x, y - actor.y) < WAYPOINT_RADIUS) return reaches(level, actor, { ...actor, x, y });
  // Two solid bodies can come no nearer than to touch.
  const keepsApart = actor.solid && (goal === player || (goal as Partial<Actor>).solid === true);
  return keepsApart && touches(level, goal as Actor | Player, actor);
}

/** Returns whether the actor made progress. */
function stride(state: State, actor: Actor, east: number, south: number, mayDodge: boolean): boolean {
  const { x, y, angle } = actor;
  // Sidestepping to the right lets two that meet head on pass. After a portal has turned it, the vector is stale.
  if (!move(state, actor, east, south) && mayDodge && actor.angle === angle)
    move(state, actor, -south / 4, east / 4);
  return lengthOf(actor.x - x, actor.y - y) > lengthOf(east, south) * MIN_PROGRESS;
}

function openAhead(state: State, actor: Actor, cell: number): void {
  const door = openCell(state.level, cell)?.door;
  if (!door || doorAt(state.level, cell % state.level.width, cell / state.level.width) === 1) return;
  if (door.key === undefined || hasKey(state, actor, door.key)) moveDoor(state, cell, true);
}
