// Hitscan shots, explosions and damage.

import { checked } from '../level/checked.ts';
import { MAX_MAP_SIDE } from '../level/level.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import type { Spot } from '../render/line-of-sight.ts';
import { castRay } from '../render/queries.ts';
import { syncSprites } from './actors.ts';
import type { Body } from './physics/body.ts';
import {
  exitOf,
  firstCrossing,
  imagesOf,
  lerpPoint,
  MAX_CROSSINGS,
  transformPoint,
  type PortalImage,
} from './physics/crossing.ts';
import { distanceBetween, isClearVia, TRACE_EPSILON } from './physics/reach.ts';
import { entryInto } from './physics/sweep.ts';
import { bodyAt, locate } from './places.ts';
import type { State } from './state.ts';
import type { Actor, Blast, Place, Player, Shot } from './types.ts';

/** Longer than any straight line in a map. */
const MAX_SHOT = 2 * MAX_MAP_SIDE;

/** Whether shots and projectiles stop at an actor. */
export const isTarget = ({ solid, health }: Actor): boolean => solid || health > 0;

export function hitscan(state: State, from: Place, toward: Place): Shot | undefined {
  const { level, player, actorSprites } = state;
  const [eye, aim] = [locate(level, from), locate(level, toward)];
  const { x, y, z } = eye;
  if (aim.x === x && aim.y === y && aim.z === z) return undefined;
  // Between ticks the sprites are interpolated by frame timing, which a replay would not reproduce.
  syncSprites(state, 1);
  const hit = castRay(level, [x, y, z], [aim.x - x, aim.y - y, aim.z - z], {
    time: state.world.time,
    sprites(sprite) {
      const actor = actorSprites.actorOf(sprite);
      return actor !== undefined && actor !== from && isTarget(actor);
    },
  });
  const shot =
    from === player ? undefined : shotAtPlayer(state, eye, aim, hit?.distance ?? Infinity, 'kind' in from);
  return shot ?? (hit?.kind === 'sprite' ? { ...hit, actor: actorSprites.actorOf(hit.sprite) } : hit);
}

/** The player has no sprite, and is hit as a cylinder. A bare point inside it is the player's own gun. */
function shotAtPlayer(
  { level, player }: State,
  eye: Spot,
  aim: Spot,
  range: number,
  isActor: boolean,
): Shot | undefined {
  let from = eye;
  let to = lerpPoint(eye, aim, MAX_SHOT / distanceBetween(eye, aim));
  for (let travelled = 0, crossings = 0; travelled < range && crossings <= MAX_CROSSINGS; crossings++) {
    const crossing = firstCrossing(level, from, to);
    const length = distanceBetween(from, to);
    const entry = entryInto(player, from, to, 0);
    const distance = travelled + entry * length;
    if ((distance > 0 || isActor) && distance < range && entry < (crossing?.fraction ?? Infinity)) {
      const { x, y, z } = lerpPoint(from, to, entry);
      return {
        kind: 'player',
        actor: player,
        point: [x, y, z],
        distance,
        cell: [Math.floor(x), Math.floor(y)],
      };
    }
    if (!crossing) break;
    travelled += crossing.fraction * length;
    [from, to] = [
      exitOf(crossing.passage, lerpPoint(from, to, crossing.fraction)),
      transformPoint(crossing.passage, to),
    ];
  }
  return undefined;
}

/** Damages each body in line of sight of the blast. Damage falls linearly with the distance to its nearest point. */
export function explode(state: State, at: Place, { radius, damage, by }: Blast): void {
  checked("blast's radius", radius, TRACE_EPSILON);
  checked("blast's damage", damage, 0);
  const { x, y, z, height } = bodyAt(state.level, at);
  const middle = { x, y, z: z + height / 2 };
  const wounds: [Actor | Player, number][] = [];
  function damageTo(body: PortalImage<Body>): number {
    const across = Math.max(0, lengthOf(body.x - x, body.y - y) - body.radius);
    const distance = lengthOf(across, middle.z - clamp(middle.z, body.z, body.z + body.height));
    const isExposed = (fraction: number): boolean =>
      isClearVia(
        state.level,
        middle,
        { x: body.x, y: body.y, z: body.z + body.height * fraction },
        body.passage,
      );
    return distance < radius && [0.5, 0.9, 0.1].some(isExposed) ? damage * (1 - distance / radius) : -1;
  }
  for (const body of [state.player, ...state.records.keys()]) {
    if (body.health <= 0) continue;
    const amount = Math.max(...[body, ...imagesOf(state.level, middle, body, radius)].map(damageTo));
    if (amount >= 0) wounds.push([body, amount]);
  }
  // Damage is applied last, since it may set off another blast or remove an actor.
  for (const [body, amount] of wounds) hurt(state, body, amount, by);
}

export function hurt(state: State, victim: Actor | Player, amount: number, by?: Actor | Player): void {
  const { world, player } = state;
  checked('damage', amount, 0);
  if (victim.health <= 0 || world.status !== 'playing') return;
  victim.health = Math.max(0, victim.health - amount);
  for (const { hook } of state.hooks.lists.hurt) hook(victim, amount, by);
  if ('kind' in victim) {
    const kind = state.records.get(victim)?.kind;
    if (victim.health > 0) kind?.hurt?.(victim, world, by);
    else if (kind?.die) kind.die(victim, world);
    else world.remove(victim);
    return;
  }
  player.hurtAt = world.time;
  world.sound('hurt');
  if (player.health === 0) world.lose('You died');
}
