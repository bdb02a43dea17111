// Sight, shots, blasts and wounds.

import { checked } from '../level/checked.ts';
import { EYE_HEIGHT } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { castRay } from '../render/queries.ts';
import type { Body } from './physics/obstacles.ts';
import { STANDING_HEIGHT } from './physics/player.ts';
import { between, distanceBetween, HAIR, isClear, reaches } from './physics/reach.ts';
import { entryInto } from './physics/sweep.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import { hasLineOfSight, type Spot } from '../render/line-of-sight.ts';
import { showActors } from './actors.ts';
import { checkPlace } from './check-place.ts';
import type { State } from './state.ts';
import type { Actor, Blast, Place, Player, Shot } from './types.ts';

const eye: Spot = { x: 0, y: 0, z: 0 };
const aim: Spot = { x: 0, y: 0, z: 0 };

/** Bodies see, shoot and are seen at the height of their eyes. */
export function locate({ level }: State, place: Place & Partial<Body>, into: Spot): Spot {
  checkPlace(place);
  into.x = place.x;
  into.y = place.y;
  const z = checked("place's z", place.z ?? floorAt(level, place.x, place.y) + EYE_HEIGHT);
  into.z = z + ((place.height ?? 0) * EYE_HEIGHT) / STANDING_HEIGHT;
  return into;
}

export function canSee(state: State, from: Place, to: Place): boolean {
  return hasLineOfSight(state.level, locate(state, from, eye), locate(state, to, aim), state.world.time);
}

/** A bare point is a body of no size. */
function bodyAt({ level }: State, place: Place & Partial<Body>): Body {
  const {
    x,
    y,
    z = floorAt(level, x, y) + EYE_HEIGHT,
    height = 0,
    radius = 0,
  } = checkPlace(place) as typeof place;
  return { x, y, z: checked("place's z", z), height, radius };
}

export const canReach = (state: State, from: Place, to: Place): boolean =>
  reaches(state.level, bodyAt(state, from), bodyAt(state, to));

/** Whether shots and projectiles stop at an actor. */
export const isTarget = ({ solid, health }: Actor): boolean => solid || health > 0;

export function hitscan(state: State, from: Place, toward: Place): Shot | undefined {
  const { level, player, cast } = state;
  const { x, y, z } = locate(state, from, eye);
  locate(state, toward, aim);
  if (aim.x === x && aim.y === y && aim.z === z) return undefined;
  // Between ticks the sprites trail their actors, by a share that differs from run to run.
  showActors(state, 1);
  const hit = castRay(level, [x, y, z], [aim.x - x, aim.y - y, aim.z - z], {
    time: state.world.time,
    sprites(sprite) {
      const actor = cast.actorOf(sprite);
      return actor !== undefined && actor !== from && isTarget(actor);
    },
  });
  // The player has no sprite, and is hit as a cylinder. A bare point inside it is the player's own gun.
  const entry = from === player ? Infinity : entryInto(player, eye, aim, 0);
  const distance = entry * distanceBetween(eye, aim);
  if ((entry > 0 || 'kind' in from) && distance < (hit?.distance ?? Infinity)) {
    const at = between(eye, aim, entry);
    const cell = [Math.floor(at.x), Math.floor(at.y)] as const;
    return { kind: 'player', actor: player, point: [at.x, at.y, at.z], distance, cell };
  }
  return hit?.kind === 'sprite' ? { ...hit, actor: cast.actorOf(hit.sprite) } : hit;
}

/** Hurts each body that a straight line from the blast gets to, less the further its nearest point is. */
export function explode(state: State, at: Place, { radius, damage, by }: Blast): void {
  checked("blast's radius", radius, HAIR);
  checked("blast's damage", damage, 0);
  const { x, y, z, height } = bodyAt(state, at);
  const middle = { x, y, z: z + height / 2 };
  const wounds: [Actor | Player, number][] = [];
  for (const body of [state.player, ...state.roles.keys()]) {
    const across = Math.max(0, lengthOf(body.x - x, body.y - y) - body.radius);
    const distance = lengthOf(across, middle.z - clamp(middle.z, body.z, body.z + body.height));
    if (body.health <= 0 || distance >= radius) continue;
    const isExposed = (share: number): boolean =>
      isClear(state.level, middle, { x: body.x, y: body.y, z: body.z + body.height * share });
    if ([0.5, 0.9, 0.1].some(isExposed)) wounds.push([body, damage * (1 - distance / radius)]);
  }
  // A wound may set off another blast, or remove an actor.
  for (const [body, amount] of wounds) hurt(state, body, amount, by);
}

export function hurt(state: State, victim: Actor | Player, amount: number, by?: Actor | Player): void {
  const { world, player } = state;
  checked('damage', amount, 0);
  if (victim.health <= 0 || world.status !== 'playing') return;
  victim.health = Math.max(0, victim.health - amount);
  for (const { hook } of state.hooks.lists.hurt) hook(victim, amount, by);
  if ('kind' in victim) {
    const kind = state.roles.get(victim)?.kind;
    if (victim.health > 0) kind?.hurt?.(victim, world, by);
    else if (kind?.die) kind.die(victim, world);
    else world.remove(victim);
    return;
  }
  player.hurtAt = world.time;
  world.sound('hurt');
  if (player.health === 0) world.lose('You died');
}
