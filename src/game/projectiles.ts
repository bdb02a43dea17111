// Actors that fly in a straight line. Each tick's movement is swept, so nothing tunnels at any speed.

import { headingOf } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { cellTypeAt, MAX_HEIGHT, MAX_MAP_SIDE } from '../level/level.ts';
import { turned } from '../level/portals.ts';
import { clamp } from '../level/scalar.ts';
import { clearFraction } from '../render/line-of-sight.ts';
import { followThroughPortal, remove, spawn } from './actors.ts';
import { exitOf, lerpPoint, MAX_CROSSINGS } from './physics/crossing.ts';
import { TICK } from './physics/player.ts';
import { distanceBetween, isClear, portalAhead, TRACE_EPSILON } from './physics/reach.ts';
import { entryInto } from './physics/sweep.ts';
import { locate } from './places.ts';
import type { ActorRecord, State } from './state.ts';
import type { Actor, Flight, Place, Player } from './types.ts';

/** Longer movements are swept in pieces of this many cells, so that each has few bodies near it. */
const MAX_TRACE_LENGTH = 4;
/** The id that stands for the player. */
const PLAYER = -1;

const idOf = ({ player }: State, body: Place): number | undefined =>
  body === player ? PLAYER : (body as Partial<Actor>).id;

export function shoot(state: State, kind: string, from: Place, toward: Place): Actor {
  const start = locate(state.level, from);
  const aim = locate(state.level, toward);
  const length = distanceBetween(start, aim);
  if (length === 0) throw new RangeError('A shot needs two different places');
  const [east, south, up] = [aim.x - start.x, aim.y - start.y, aim.z - start.z].map((part) => part / length);
  const actor = spawn(state, kind, { ...start, angle: headingOf(east, south), flies: true, solid: false });
  const record = state.records.get(actor) as ActorRecord;
  record.z = actor.z -= actor.height / 2;
  actor.flight = { east, south, up, by: idOf(state, from) };
  return actor;
}

/** One tick of flight. A projectile is a point to the level, and a ball of its radius to bodies. */
export function fly(state: State, actor: Actor, flight: Flight): void {
  const { level, targets } = state;
  let left = Math.min(checked("projectile's speed", actor.speed, 0) * TICK, 2 * MAX_MAP_SIDE);
  while (left > 0) {
    const length = Math.min(left, MAX_TRACE_LENGTH);
    const from = { x: actor.x, y: actor.y, z: actor.z + actor.height / 2 };
    // The trace goes a little further than the flight, which must not end right on a surface.
    const ahead = length + 2 * TRACE_EPSILON;
    const to = {
      x: from.x + flight.east * ahead,
      y: from.y + flight.south * ahead,
      z: from.z + flight.up * ahead,
    };
    let fraction = clearFraction(level, from, to);
    let victim: Actor | Player | undefined;
    for (const body of targets.around(actor, ahead).bodies) {
      if (idOf(state, body) === flight.by) continue;
      const entry = entryInto(body, from, to, actor.radius);
      // Ties go to the older body, so that the order in the grid does not matter.
      const isNearer =
        entry < fraction || (entry === fraction && victim && idOf(state, body)! < idOf(state, victim)!);
      // A body may lean on the far side of a thin wall, nearer to it than the projectile's radius.
      if (
        isNearer &&
        isClear(level, lerpPoint(from, to, entry), {
          x: body.x,
          y: body.y,
          z: clamp(from.z, body.z + TRACE_EPSILON, body.z + body.height),
        })
      )
        [fraction, victim] = [entry, body];
    }
    const crossing = fraction < 1 && !victim ? portalAhead(level, from, to, fraction) : undefined;
    if (crossing) {
      const { passage } = crossing;
      const exit = exitOf(passage, lerpPoint(from, to, crossing.fraction));
      Object.assign(actor, exit, { z: exit.z - actor.height / 2 });
      [flight.east, flight.south] = turned([flight.east, flight.south], passage.turns);
      flight.crossings = (flight.crossings ?? 0) + 1;
      if (flight.crossings > MAX_CROSSINGS) return remove(state, actor);
      followThroughPortal(state, actor, passage);
      left -= crossing.fraction * ahead;
      continue;
    }
    left -= MAX_TRACE_LENGTH;
    const at = lerpPoint(from, to, Math.max(0, fraction - (2 * TRACE_EPSILON) / ahead));
    actor.x = at.x;
    actor.y = at.y;
    actor.z = at.z - actor.height / 2;
    if (fraction < 1) return land(state, actor, flight, at, victim);
    if (!cellTypeAt(level, at.x, at.y) || at.z > MAX_HEIGHT + MAX_TRACE_LENGTH) return remove(state, actor);
  }
}

function land(
  state: State,
  actor: Actor,
  { by }: Flight,
  at: Required<Place>,
  victim?: Actor | Player,
): void {
  const { world, player, records } = state;
  const shooter = by === PLAYER ? player : world.actors.find(({ id }) => id === by);
  const { kind } = records.get(actor) as ActorRecord;
  actor.flight = undefined;
  if (kind.hit) kind.hit(actor, world, { ...at, actor: victim }, shooter);
  else remove(state, actor);
}
