// Plans actors' paths. Each tick has a budget for searching, and requests beyond it queue for later ticks.
// The budget is counted in cells, not time, and is saved, so a replay or a restore plans on the same ticks.

import type { Point } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { holdsKey } from './kinds/items.ts';
import { cellOf } from './physics/cells.ts';
import { findPath, type PathResult } from './physics/find-path.ts';
import { RADIUS, STANDING_HEIGHT } from './physics/player.ts';
import { touches } from './physics/reach.ts';
import { freshRoute, type ActorRecord, type Route, type State } from './state.ts';
import type { Actor, Place } from './types.ts';

/** A path is replanned after the first if the goal has moved or the actor is stuck, and after the second in any case. */
const MIN_REPLAN_TICKS = 40;
const MAX_REPLAN_TICKS = 240;
/** In cells. This keeps a goal that cannot be reached from stalling a huge map. */
const MAX_CELLS_PER_SEARCH = 4096;
/** No search starts in a tick that has looked at this many cells. */
const MAX_CELLS_PER_TICK = 2048;
/** In the budget, this many actors cost as much as one cell. */
const ACTORS_PER_CELL = 16;

export function hasKey({ world, player }: State, who: Place, key: string): boolean {
  return who === player ? holdsKey(world, key) : keysOf(who).includes(key);
}

const keysOf = (who: Partial<Actor>): readonly string[] => (who.data?.keys as string[] | undefined) ?? [];

const isStanding = ({ progress }: State, { route }: ActorRecord): boolean =>
  progress.ticks - (route?.walked ?? -Infinity) >= MIN_REPLAN_TICKS / 2;

function search(state: State, from: Place, to: Place, limit: number, blockers: Actor[] = []): PathResult {
  const { level, records } = state;
  const {
    x,
    y,
    z = floorAt(level, x, y),
    height = STANDING_HEIGHT,
    radius = RADIUS,
  } = from as Place & Partial<Actor>;
  const cluttered = new Set<number>();
  for (const record of records.values())
    if (record.actor.solid && isStanding(state, record)) cluttered.add(cellOf(level, record.actor));
  cluttered.delete(cellOf(level, to));
  return findPath(level, { x, y, z, height, radius }, to, {
    cluttered,
    blockers,
    limit,
    hasKey: (key) => hasKey(state, from, key),
  });
}

export const pathFor = (state: State, from: Place, to: Place): Point[] | undefined =>
  search(state, from, to, Infinity).points;

/** Returns the actor's route, and requests a new search if it is out of date. */
export function routeFor(state: State, actor: Actor, record: ActorRecord, goal: Place): Route {
  const { level, progress } = state;
  const cell = cellOf(level, goal);
  const route = (record.route ??= freshRoute());
  const age = progress.ticks - route.planned;
  const isGood =
    route.goal === cell
      ? age < MAX_REPLAN_TICKS && route.stalled !== MIN_REPLAN_TICKS
      : route.goal >= 0 && age < MIN_REPLAN_TICKS && route.goal !== cellOf(level, actor);
  if (isGood && !route.wanted) return route;
  route.wanted = { x: goal.x, y: goal.y, since: route.wanted?.since ?? progress.ticks };
  if (progress.searched < MAX_CELLS_PER_TICK) plan(state, actor, route);
  return route;
}

/** Runs the queued searches at the start of a tick, oldest first. */
export function planWaiting(state: State): void {
  const waiting: [Actor, Route][] = [];
  for (const { actor, route } of state.records.values()) if (route?.wanted) waiting.push([actor, route]);
  waiting.sort(([, a], [, b]) => a.wanted!.since - b.wanted!.since);
  state.progress.searched = 0;
  for (const [actor, route] of waiting) {
    if (state.progress.searched >= MAX_CELLS_PER_TICK) return;
    if (!route.wanted) continue;
    const found = plan(state, actor, route);
    if (!found.covers) continue;
    // A failed search also settles the requests of like actors in the same region with the same goal.
    for (const [other, its] of waiting) {
      const isSame = its.wanted && cellOf(state.level, its.wanted) === route.goal && isAlike(actor, other);
      if (isSame && found.covers(other)) setPath(state, its, []);
    }
  }
}

const isAlike = (a: Actor, b: Actor): boolean =>
  a.radius === b.radius && a.height === b.height && String(keysOf(a)) === String(keysOf(b));

function plan(state: State, actor: Actor, route: Route): PathResult {
  const { level, progress, records } = state;
  const goal = route.wanted as Place;
  function attempt(blockers: Actor[]): PathResult {
    const found = search(state, actor, goal, MAX_CELLS_PER_SEARCH, blockers);
    progress.searched += found.cost + Math.ceil(records.size / ACTORS_PER_CELL);
    return found;
  }

  // Idle actors that it has been stuck behind count as walls, unless that leaves no path.
  const isStuck = route.stalled >= MIN_REPLAN_TICKS;
  const blockers: Actor[] = [];
  for (const [other, record] of isStuck || route.avoids ? records : []) {
    if (other === actor || !other.solid || !isStanding(state, record)) continue;
    if (route.avoids?.includes(other.id) || (isStuck && touches(level, actor, other))) blockers.push(other);
  }
  const detour = blockers.length > 0 ? attempt(blockers) : undefined;
  const found = detour?.points ? detour : attempt([]);
  route.avoids = detour?.points && blockers.map(({ id }) => id);
  setPath(state, route, found.points?.reverse() ?? []);
  return found;
}

function setPath({ level, progress }: State, route: Route, points: Point[]): void {
  const goal = cellOf(level, route.wanted as Place);
  const stalled = goal === route.goal && points.length > 0 ? route.stalled : 0;
  Object.assign(route, { points, goal, planned: progress.ticks, stalled, wanted: undefined });
}
