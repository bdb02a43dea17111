// Actors that fly in a straight line. Each tick's flight is traced, so no speed takes one through anything.

import { headingOf } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { cellTypeAt, MAX_HEIGHT, MAX_MAP_SIDE } from '../level/level.ts';
import { turned } from '../level/portals.ts';
import { clamp } from '../level/scalar.ts';
import { clearShare } from '../render/line-of-sight.ts';
import { cross, remove, spawn } from './actors.ts';
import { between, exitOf, MAX_CROSSINGS } from './physics/crossing.ts';
import { TICK } from './physics/player.ts';
import { distanceBetween, HAIR, isClear, portalAhead } from './physics/reach.ts';
import { entryInto } from './physics/sweep.ts';
import { locate } from './places.ts';
import type { Role, State } from './state.ts';
import type { Actor, Flight, Place, Player } from './types.ts';

/** A flight is traced in legs of this many cells, so that each has few bodies near it. */
const LEG = 4;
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
  const role = state.roles.get(actor) as Role;
  role.z = actor.z -= actor.height / 2;
  actor.flight = { east, south, up, by: idOf(state, from) };
  return actor;
}

/** One tick of flight. A projectile is a point to the level, and a ball of its radius to bodies. */
export function fly(state: State, actor: Actor, flight: Flight): void {
  const { level, targets } = state;
  let left = Math.min(checked("projectile's speed", actor.speed, 0) * TICK, 2 * MAX_MAP_SIDE);
  while (left > 0) {
    const length = Math.min(left, LEG);
    const from = { x: actor.x, y: actor.y, z: actor.z + actor.height / 2 };
    // The trace goes a little further than the flight, which must not end right on a surface.
    const ahead = length + 2 * HAIR;
    const to = {
      x: from.x + flight.east * ahead,
      y: from.y + flight.south * ahead,
      z: from.z + flight.up * ahead,
    };
    let share = clearShare(level, from, to);
    let victim: Actor | Player | undefined;
    for (const body of targets.around(actor, ahead).bodies) {
      if (idOf(state, body) === flight.by) continue;
      const entry = entryInto(body, from, to, actor.radius);
      // Of two at once the older is hit, in whatever order they were filed.
      const isNearer =
        entry < share || (entry === share && victim && idOf(state, body)! < idOf(state, victim)!);
      // A body may lean on the far side of a thin wall, nearer to it than the projectile's radius.
      if (
        isNearer &&
        isClear(level, between(from, to, entry), {
          x: body.x,
          y: body.y,
          z: clamp(from.z, body.z + HAIR, body.z + body.height),
        })
      )
        [share, victim] = [entry, body];
    }
    const crossing = share < 1 && !victim ? portalAhead(level, from, to, share) : undefined;
    if (crossing) {
      const { passage } = crossing;
      const exit = exitOf(passage, between(from, to, crossing.share));
      Object.assign(actor, exit, { z: exit.z - actor.height / 2 });
      [flight.east, flight.south] = turned([flight.east, flight.south], passage.turns);
      flight.crossings = (flight.crossings ?? 0) + 1;
      if (flight.crossings > MAX_CROSSINGS) return remove(state, actor);
      cross(state, actor, passage);
      left -= crossing.share * ahead;
      continue;
    }
    left -= LEG;
    const at = between(from, to, Math.max(0, share - (2 * HAIR) / ahead));
    actor.x = at.x;
    actor.y = at.y;
    actor.z = at.z - actor.height / 2;
    if (share < 1) return land(state, actor, flight, at, victim);
    if (!cellTypeAt(level, at.x, at.y) || at.z > MAX_HEIGHT + LEG) return remove(state, actor);
  }
}

function land(
  state: State,
  actor: Actor,
  { by }: Flight,
  at: Required<Place>,
  victim?: Actor | Player,
): void {
  const { world, player, roles } = state;
  const shooter = by === PLAYER ? player : world.actors.find(({ id }) => id === by);
  const { kind } = roles.get(actor) as Role;
  actor.flight = undefined;
  if (kind.hit) kind.hit(actor, world, { ...at, actor: victim }, shooter);
  else remove(state, actor);
}
