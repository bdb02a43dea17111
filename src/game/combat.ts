// Sight, shots and wounds.

import { checked } from '../level/checked.ts';
import { EYE_HEIGHT, type Sprite } from '../level/level.ts';
import { floorAt } from '../level/solids.ts';
import { castRay } from '../render/queries.ts';
import { cos, sin } from '../level/angles.ts';
import type { Body } from './physics/obstacles.ts';
import { STANDING_HEIGHT } from './physics/player.ts';
import { lengthOf } from '../level/scalar.ts';
import { hasLineOfSight, type Spot } from '../render/line-of-sight.ts';
import { showActors } from './actors.ts';
import { checkPlace } from './check-place.ts';
import type { State } from './state.ts';
import type { Actor, Place, Player, Shot, Weapon } from './types.ts';

export const DEFAULT_WEAPON: Readonly<Weapon> = {
  damage: 10,
  delay: 0.35,
  range: 40,
  texture: 'weapon',
  fireTexture: 'weapon-fire',
  sound: 'shot',
};

/** A shot that would pass this far over or under an actor, per unit of distance, is bent to hit it. */
const AIM_HELP = 0.35;
/** A spark floats this far off the wall. */
const SPARK_GAP = 0.06;

const eye: Spot = { x: 0, y: 0, z: 0 };
const aim: Spot = { x: 0, y: 0, z: 0 };

/** Bodies see, shoot and are seen at the height of their eyes. */
function locate({ level }: State, place: Place & Partial<Body>, into: Spot): Spot {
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

export function hitscan(state: State, from: Place, toward: Place): Shot | undefined {
  const { x, y, z } = locate(state, from, eye);
  locate(state, toward, aim);
  if (aim.x === x && aim.y === y && aim.z === z) return undefined;
  // Between ticks the sprites trail their actors, by a share that differs from run to run.
  showActors(state, 1);
  const targets = new Map<Sprite, Actor>();
  for (const [actor, { sprite }] of state.roles)
    if (actor !== from && (actor.solid || actor.health > 0)) targets.set(sprite, actor);
  const hit = castRay(state.level, [x, y, z], [aim.x - x, aim.y - y, aim.z - z], {
    time: state.world.time,
    sprites: (sprite) => targets.has(sprite),
  });
  return hit?.kind === 'sprite' ? { ...hit, actor: targets.get(hit.sprite) } : hit;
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

export function fire(state: State): void {
  const { world, player } = state;
  const { weapon, firedAt = -Infinity } = player;
  if (!weapon || world.time < Math.max(firedAt + weapon.delay, state.progress.clickUntil)) return;
  if (weapon.ammo !== undefined) {
    if (world.count(weapon.ammo) < 1) {
      state.progress.clickUntil = world.time + weapon.delay;
      return world.sound('empty');
    }
    world.give(weapon.ammo, -1);
  }
  player.firedAt = world.time;
  world.sound(weapon.sound);
  const shot = aimedShot(state);
  if (!shot || shot.distance > weapon.range) return;
  if (shot.actor && shot.actor.health > 0) return world.hurt(shot.actor, weapon.damage, player);
  const [x, y, z] = shot.point;
  world.spawn('spark', {
    x: x - cos(player.angle) * SPARK_GAP,
    y: y - sin(player.angle) * SPARK_GAP,
    z: z - 0.1,
  });
}

/** What is under the crosshair, unless that is a near miss: thumbs cannot aim to the texel. */
function aimedShot(state: State): Shot | undefined {
  const { player, input } = state;
  const [east, south] = [cos(player.angle), sin(player.angle)];
  const { x, y, z } = locate(state, player, eye);
  const straight = hitscan(state, player, { x: x + east, y: y + south, z: z + input.slope });
  if (straight?.actor) return straight;
  let best: Shot | undefined;
  for (const actor of state.actors) {
    const ahead = (actor.x - x) * east + (actor.y - y) * south;
    const aside = Math.abs((actor.y - y) * east - (actor.x - x) * south);
    if (actor.health <= 0 || ahead <= 0 || aside > actor.radius || ahead > (best?.distance ?? Infinity))
      continue;
    const chest = { x: actor.x, y: actor.y, z: actor.z + (actor.size ?? 1) / 2 };
    const rise = chest.z - z - input.slope * lengthOf(ahead, aside);
    const shot = Math.abs(rise) < actor.height + AIM_HELP * ahead ? hitscan(state, player, chest) : undefined;
    if (shot?.actor === actor) best = shot;
  }
  return best ?? straight;
}
