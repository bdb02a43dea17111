// The player's weapons: holding them, switching between them and firing.

import { cos, sin } from '../level/angles.ts';
import { lengthOf } from '../level/scalar.ts';
import { checkTexture } from '../level/textures.ts';
import { requireKind } from './actors.ts';
import { hitscan } from './combat.ts';
import { imagesOf } from './physics/crossing.ts';
import { locate } from './places.ts';
import type { State } from './state.ts';
import type { Place, Shot, Weapon } from './types.ts';

export const DEFAULT_WEAPON: Readonly<Weapon> = {
  name: 'gun',
  damage: 10,
  delay: 0.35,
  range: 40,
  texture: 'weapon',
  fireTexture: 'weapon-fire',
  sound: 'shot',
};

/** Vertical auto-aim: a shot that misses an actor by this much per unit of distance is aimed at it instead. */
const AUTO_AIM_SLOPE = 0.35;
/** A spark floats this far off the wall. */
const SPARK_GAP = 0.06;

export function arm(state: State, changes?: Partial<Weapon>): void {
  const { level, player } = state;
  const weapon = { ...DEFAULT_WEAPON, ...changes };
  for (const texture of [weapon.texture, weapon.fireTexture]) checkTexture(level, texture);
  if (weapon.projectile !== undefined) requireKind(state, weapon.projectile);
  const index = player.weapons.findIndex(({ name }) => name === weapon.name);
  player.weapon = player.weapons[index < 0 ? player.weapons.length : index] = weapon;
}

export function switchWeapon({ player }: State, to: string | number): boolean {
  const { weapons } = player;
  const indexOf = (wanted?: string): number => weapons.findIndex(({ name }) => name === wanted);
  const next =
    typeof to === 'string'
      ? weapons[indexOf(to)]
      : weapons.at((indexOf(player.weapon?.name) + to) % weapons.length);
  if (next) player.weapon = next;
  return next !== undefined;
}

export function fire(state: State): void {
  const { world, player, progress } = state;
  const { weapon } = player;
  if (!weapon || world.time < progress.clickUntil) return;
  // The delay is that of the weapon that fired, so switching does not cut it short.
  progress.clickUntil = world.time + weapon.delay;
  if (weapon.ammo !== undefined) {
    if (world.count(weapon.ammo) < 1) return world.sound('empty');
    world.give(weapon.ammo, -1);
  }
  player.firedAt = world.time;
  world.sound(weapon.sound);
  const { shot, toward } = takeAim(state);
  for (const { hook } of state.hooks.lists.fire) if (hook(weapon, toward) === true) return;
  if (weapon.projectile !== undefined) return void world.shoot(weapon.projectile, player, toward);
  if (!shot || shot.kind === 'player' || shot.distance > weapon.range) return;
  if (shot.actor && shot.actor.health > 0) return world.hurt(shot.actor, weapon.damage, player);
  const [x, y, z] = shot.point.map((part, axis) => part - shot.direction[axis] * SPARK_GAP);
  world.spawn('spark', { x, y, z: z - 0.1 });
}

/** What is under the crosshair, or else the nearest actor that auto-aim finds. */
function takeAim(state: State): { shot?: Shot; toward: Required<Place> } {
  const { level, player, input } = state;
  const [east, south] = [cos(player.angle), sin(player.angle)];
  const { x, y, z } = locate(level, player);
  const toward = { x: x + east, y: y + south, z: z + input.slope };
  let best = { shot: hitscan(state, player, toward), toward };
  if (best.shot?.actor) return best;
  let nearest = Infinity;
  for (const actor of state.records.keys()) {
    if (actor.health <= 0) continue;
    for (const image of [actor, ...imagesOf(level, player, actor)]) {
      const ahead = (image.x - x) * east + (image.y - y) * south;
      const aside = Math.abs((image.y - y) * east - (image.x - x) * south);
      if (ahead <= 0 || aside > actor.radius || ahead > nearest) continue;
      const chest = { x: image.x, y: image.y, z: image.z + (actor.size ?? 1) / 2 };
      const rise = chest.z - z - input.slope * lengthOf(ahead, aside);
      const shot =
        Math.abs(rise) < actor.height + AUTO_AIM_SLOPE * ahead ? hitscan(state, player, chest) : undefined;
      if (shot?.actor === actor) [best, nearest] = [{ shot, toward: chest }, shot.distance];
    }
  }
  return best;
}
