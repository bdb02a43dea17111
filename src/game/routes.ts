// Plans walkers' routes. A tick does only so much searching, and those who find it used up wait their turn.
// All of it is counted in cells and saved with the game, so a replay or a restore plans on the same ticks.

import type { Point } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { holdsKey } from './kinds/items.ts';
import { cellOf } from './physics/cells.ts';
import { findPath, type Search } from './physics/find-path.ts';
import { RADIUS, STANDING_HEIGHT } from './physics/player.ts';
import { touches } from './physics/reach.ts';
import { freshRoute, type Role, type Route, type State } from './state.ts';
import type { Actor, Place } from './types.ts';

/** Ticks before planning again: when the goal has moved or the walker is stuck, and regardless. */
const SOONEST = 40;
const LATEST = 240;
/** In cells. This keeps a goal that cannot be reached from stalling a huge map. */
const WALK_SEARCH = 4096;
/** No search starts in a tick that has looked at this many cells. */
const TICK_SEARCH = 2048;
/** Looking at this many actors takes as long as looking at one cell. */
const ACTORS_PER_CELL = 16;

export function hasKey({ world, player }: State, who: Place, key: string): boolean {
  return who === player ? holdsKey(world, key) : keysOf(who).includes(key);
}

const keysOf = (who: Partial<Actor>): readonly string[] => (who.data?.keys as string[] | undefined) ?? [];

const isStanding = ({ progress }: State, { route }: Role): boolean =>
  progress.ticks - (route?.walked ?? -Infinity) >= SOONEST / 2;

function search(state: State, from: Place, to: Place, limit: number, blockers: Actor[] = []): Search {
  const { level, roles } = state;
  const {
    x,
    y,
    z = floorAt(level, x, y),
    height = STANDING_HEIGHT,
    radius = RADIUS,
  } = from as Place & Partial<Actor>;
  const cluttered = new Set<number>();
  for (const role of roles.values())
    if (role.actor.solid && isStanding(state, role)) cluttered.add(cellOf(level, role.actor));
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

/** The old route while it is good enough, and then a new one. */
export function routeFor(state: State, actor: Actor, role: Role, goal: Place): Route {
  const { level, progress } = state;
  const cell = cellOf(level, goal);
  const route = (role.route ??= freshRoute());
  const age = progress.ticks - route.planned;
  const isGood =
    route.goal === cell
      ? age < LATEST && route.stalled !== SOONEST
      : route.goal >= 0 && age < SOONEST && route.goal !== cellOf(level, actor);
  if (isGood && !route.wanted) return route;
  route.wanted = { x: goal.x, y: goal.y, since: route.wanted?.since ?? progress.ticks };
  if (progress.searched < TICK_SEARCH) plan(state, actor, route);
  return route;
}

/** Starts a tick with those who have waited longest. */
export function planWaiting(state: State): void {
  const waiting: [Actor, Route][] = [];
  for (const { actor, route } of state.roles.values()) if (route?.wanted) waiting.push([actor, route]);
  waiting.sort(([, a], [, b]) => a.wanted!.since - b.wanted!.since);
  state.progress.searched = 0;
  for (const [actor, route] of waiting) {
    if (state.progress.searched >= TICK_SEARCH) return;
    if (!route.wanted) continue;
    const found = plan(state, actor, route);
    if (!found.covers) continue;
    // One failure answers for a whole crowd that is after the same goal.
    for (const [other, its] of waiting) {
      const isSame = its.wanted && cellOf(state.level, its.wanted) === route.goal && isAlike(actor, other);
      if (isSame && found.covers(other)) adopt(state, its, []);
    }
  }
}

const isAlike = (a: Actor, b: Actor): boolean =>
  a.radius === b.radius && a.height === b.height && String(keysOf(a)) === String(keysOf(b));

function plan(state: State, actor: Actor, route: Route): Search {
  const { level, progress, roles } = state;
  const goal = route.wanted as Place;
  function attempt(blockers: Actor[]): Search {
    const found = search(state, actor, goal, WALK_SEARCH, blockers);
    progress.searched += found.cost + Math.ceil(roles.size / ACTORS_PER_CELL);
    return found;
  }

  // Those whom it has been stuck behind are walls for as long as they stand there, if that leaves a way.
  const isStuck = route.stalled >= SOONEST;
  const blockers: Actor[] = [];
  for (const [other, role] of isStuck || route.avoids ? roles : []) {
    if (other === actor || !other.solid || !isStanding(state, role)) continue;
    if (route.avoids?.includes(other.id) || (isStuck && touches(level, actor, other))) blockers.push(other);
  }
  const detour = blockers.length > 0 ? attempt(blockers) : undefined;
  const found = detour?.points ? detour : attempt([]);
  route.avoids = detour?.points && blockers.map(({ id }) => id);
  adopt(state, route, found.points?.reverse() ?? []);
  return found;
}

function adopt({ level, progress }: State, route: Route, points: Point[]): void {
  const goal = cellOf(level, route.wanted as Place);
  const stalled = goal === route.goal && points.length > 0 ? route.stalled : 0;
  Object.assign(route, { points, goal, planned: progress.ticks, stalled, wanted: undefined });
}
