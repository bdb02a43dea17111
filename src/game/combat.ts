// Sight, shots, blasts and wounds.

import { checked } from '../level/checked.ts';
import { EYE_HEIGHT, MAX_MAP_SIDE, type Level } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { castRay } from '../render/queries.ts';
import {
  between,
  carried,
  exitOf,
  firstCrossing,
  imagesOf,
  MAX_CROSSINGS,
  type Image,
} from './physics/crossing.ts';
import type { Body } from './physics/obstacles.ts';
import { STANDING_HEIGHT } from './physics/player.ts';
import { distanceBetween, HAIR, isClearVia, reaches } from './physics/reach.ts';
import { entryInto } from './physics/sweep.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import { hasLineOfSight, type Spot } from '../render/line-of-sight.ts';
import { showActors } from './actors.ts';
import { checkPlace } from './check-place.ts';
import type { State } from './state.ts';
import type { Actor, Blast, Place, Player, Shot, World } from './types.ts';

/** Longer than any straight line in a map. */
const MAX_SHOT = 2 * MAX_MAP_SIDE;

const eye: Spot = { x: 0, y: 0, z: 0 };
const aim: Spot = { x: 0, y: 0, z: 0 };

/** Bodies see, shoot and are seen at the height of their eyes. */
export function locate(level: Level, place: Place & Partial<Body>, into: Spot = { x: 0, y: 0, z: 0 }): Spot {
  checkPlace(place);
  into.x = place.x;
  into.y = place.y;
  const z = checked("place's z", place.z ?? floorAt(level, place.x, place.y) + EYE_HEIGHT);
  into.z = z + ((place.height ?? 0) * EYE_HEIGHT) / STANDING_HEIGHT;
  return into;
}

/** Along one line: straight, or through the portal of an image. */
export function isInSight({ level, time }: World, from: Spot, to: Image<Spot>): boolean {
  return isClearVia(level, from, to, to.passage, (level, a, b) => hasLineOfSight(level, a, b, time));
}

/** The nearest place at which one sees another's eyes, given their images through portals. */
function viewOf(state: State, images: readonly Image<Spot>[]): Image<Spot> | undefined {
  const places: Image<Spot>[] = [aim, ...images];
  return places
    .sort((a, b) => distanceBetween(eye, a) - distanceBetween(eye, b))
    .find((place) => isInSight(state.world, eye, place));
}

const imagesFor = (state: State, from: Place, to: Place): readonly Image<Spot>[] =>
  imagesOf(state.level, locate(state.level, from, eye), locate(state.level, to, aim));

export const canSee = (state: State, from: Place, to: Place): boolean =>
  viewOf(state, imagesFor(state, from, to)) !== undefined;

export function seenAt<Target extends Place>(state: State, from: Place, to: Target): Target {
  if (!state.level.portals) return to;
  const images = imagesFor(state, from, to);
  const view = images.length > 0 ? viewOf(state, images) : undefined;
  return view?.passage ? { ...to, x: view.x, y: view.y, z: (to.z ?? aim.z) - view.passage.rise } : to;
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
  const { x, y, z } = locate(level, from, eye);
  locate(level, toward, aim);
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
  const shot = from === player ? undefined : shotAtPlayer(state, hit?.distance ?? Infinity, 'kind' in from);
  return shot ?? (hit?.kind === 'sprite' ? { ...hit, actor: cast.actorOf(hit.sprite) } : hit);
}

/** The player has no sprite, and is hit as a cylinder. A bare point inside it is the player's own gun. */
function shotAtPlayer({ level, player }: State, range: number, isActor: boolean): Shot | undefined {
  let from = { ...eye };
  let to = between(eye, aim, MAX_SHOT / distanceBetween(eye, aim));
  for (let travelled = 0, crossings = 0; travelled < range && crossings <= MAX_CROSSINGS; crossings++) {
    const crossing = firstCrossing(level, from, to);
    const length = distanceBetween(from, to);
    const entry = entryInto(player, from, to, 0);
    const distance = travelled + entry * length;
    if ((distance > 0 || isActor) && distance < range && entry < (crossing?.share ?? Infinity)) {
      const { x, y, z } = between(from, to, entry);
      return {
        kind: 'player',
        actor: player,
        point: [x, y, z],
        distance,
        cell: [Math.floor(x), Math.floor(y)],
      };
    }
    if (!crossing) break;
    travelled += crossing.share * length;
    [from, to] = [exitOf(crossing.passage, between(from, to, crossing.share)), carried(crossing.passage, to)];
  }
  return undefined;
}

/** Hurts each body that a straight line from the blast gets to, less the further its nearest point is. */
export function explode(state: State, at: Place, { radius, damage, by }: Blast): void {
  checked("blast's radius", radius, HAIR);
  checked("blast's damage", damage, 0);
  const { x, y, z, height } = bodyAt(state, at);
  const middle = { x, y, z: z + height / 2 };
  const wounds: [Actor | Player, number][] = [];
  function damageTo(body: Image<Body>): number {
    const across = Math.max(0, lengthOf(body.x - x, body.y - y) - body.radius);
    const distance = lengthOf(across, middle.z - clamp(middle.z, body.z, body.z + body.height));
    const isExposed = (share: number): boolean =>
      isClearVia(
        state.level,
        middle,
        { x: body.x, y: body.y, z: body.z + body.height * share },
        body.passage,
      );
    return distance < radius && [0.5, 0.9, 0.1].some(isExposed) ? damage * (1 - distance / radius) : -1;
  }
  for (const body of [state.player, ...state.roles.keys()]) {
    if (body.health <= 0) continue;
    const amount = Math.max(...[body, ...imagesOf(state.level, middle, body, radius)].map(damageTo));
    if (amount >= 0) wounds.push([body, amount]);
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
