// A guard, written against the public `World` alone. It is a good start for an enemy of your own.
//
//   patrol ──sees or is shot──▶ chase ◀──▶ aim ──▶ fire        any ──hit──▶ flinch, or dead
//      ▲──────loses the trail─────┘

import { headingOf, signedAngle, turnToward } from '../../level/angles.ts';
import type { Point } from '../../level/level.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { lightAt } from '../../render/light-at.ts';
import type { Actor, Kind, World } from '../types.ts';

export interface GuardOptions extends Partial<Kind> {
  /** Per shot that hits. */
  damage?: number;
  /** The chance to hit a player who stands still, close by. */
  accuracy?: number;
  /** How far it sees, and how far it shoots. */
  sight?: number;
  range?: number;
  /** The kind of actor that it shoots, which has its own damage. Without one, its shots hit at once. */
  projectile?: string;
  /** Makes it close in and strike, and `range` the length of its arm. */
  melee?: boolean;
  /** The kind of actor that it leaves behind. */
  drops?: string;
}

/** What a guard keeps in its `data`. Give it a `patrol`, and the `keys` of the doors that it may unlock. */
interface Mind {
  mode: 'patrol' | 'chase' | 'aim' | 'fire' | 'flinch' | 'dead';
  /** When the mode ends. In a chase or on patrol, when the pause does. */
  until: number;
  /** It grows while the player is in view. At 1 the chase is on. */
  suspicion: number;
  sees: boolean;
  lookAt: number;
  trail?: { x: number; y: number; until: number };
  patrol?: Point[];
  stop: number;
  /** Where it faced at first. */
  post?: number;
}

/** In seconds. */
const GLANCE = 0.1;
const AIM = 0.5;
const RECOIL = 0.18;
const FLINCH = 0.22;
const MEMORY = 8;
/** It goes on knowing where the player is for this long after losing sight. */
const INTUITION = 2;
/** Even in pitch darkness, someone who stays in view is noticed as if lit this much. */
const DARKEST = 0.22;
/** A blow lands this far from its middle. It winds up when the player is within this share of that. */
const ARM = 1;
const STRIKING_DISTANCE = 0.8;
const HALF_VIEW = 70;
/** It senses someone this near even behind its back, and comes no nearer in a chase. */
const ARMS_LENGTH = 1.1;
/** How much more slowly it does so. */
const BEHIND = 1 / 8;

/** `texture` is how it stands, and with `-walk`, `-aim`, `-fire`, `-hurt` and `-die` how it does the rest. */
export function guard(options: GuardOptions = {}): Kind {
  const {
    damage = 10,
    accuracy = 0.85,
    sight = 14,
    melee = false,
    range = melee ? ARM : 8,
    projectile,
    drops,
    texture = 'guard',
    ...kind
  } = options;
  const poses = ['walk', 'aim', 'fire', 'hurt', 'die'].map((pose) => `${texture}-${pose}`);
  const [walking, aiming, firing, flinching, dying] = poses;

  function watch(actor: Actor, mind: Mind, world: World): void {
    const { player, time } = world;
    const distance = distanceTo(actor, world);
    const facing = Math.abs(signedAngle(bearing(actor, world) - actor.angle)) < HALF_VIEW;
    const calm = mind.mode === 'patrol';
    const heard = time - (player.firedAt ?? -Infinity) < 2 * GLANCE;
    mind.lookAt = time + GLANCE;
    mind.sees =
      distance < sight && (!calm || facing || heard || distance < ARMS_LENGTH) && world.canSee(actor, player);
    if (!mind.sees) {
      mind.suspicion = Math.max(0, mind.suspicion - GLANCE / 4);
      if (!calm && mind.trail && time < mind.trail.until - MEMORY + INTUITION)
        Object.assign(mind.trail, { x: player.x, y: player.y });
    } else if (calm) {
      const light = player.light
        ? 1
        : clamp(lightAt(world.level, { x: player.x, y: player.y }, time).brightness, DARKEST, 1);
      // Squared, so that a dim corner hides someone for long enough to be of use.
      const plainness = light * light * player.height * 2 * (facing ? 1 : BEHIND);
      mind.suspicion += heard ? 1 : (GLANCE * 12 * plainness) / Math.max(distance, 1);
      if (mind.suspicion >= 1) alertGuard(actor, world);
    } else remember(mind, world);
  }

  function patrol(actor: Actor, mind: Mind, world: World): void {
    // With no round to walk, it returns to its post.
    const stops = (mind.patrol ??= [[actor.x, actor.y]]);
    const stop = stops[mind.stop % stops.length] as Point | undefined;
    mind.post ??= actor.angle;
    if (!stop || world.time < mind.until) {
      if (stops.length === 1 && actor.texture === walking) actor.angle = mind.post;
      return world.pose(actor, texture);
    }
    if (world.walkTo(actor, { x: stop[0], y: stop[1] }, actor.speed / 2) === 'walking')
      return world.pose(actor, walking);
    mind.stop++;
    mind.until = world.time + 1;
  }

  function chase(actor: Actor, mind: Mind, world: World, seconds: number): void {
    const distance = distanceTo(actor, world);
    if (!mind.trail || world.time > mind.trail.until || world.status !== 'playing') {
      mind.suspicion = 0;
      return enter(mind, 'patrol', world.time + 1);
    }
    const isInRange = melee ? canStrike(actor, world, range * STRIKING_DISTANCE) : distance < range;
    if (mind.sees && isInRange && world.time >= mind.until) {
      world.pose(actor, aiming);
      return enter(mind, 'aim', world.time + AIM);
    }
    const close = mind.sees && (melee ? isInRange : distance < ARMS_LENGTH);
    const moving = !close && world.walkTo(actor, mind.trail) === 'walking';
    if (!moving)
      actor.angle = mind.sees
        ? bearing(actor, world)
        : turnToward(actor.angle, actor.angle + 90, 90 * seconds);
    world.pose(actor, moving ? walking : texture);
  }

  function attack(actor: Actor, mind: Mind, world: World): void {
    const { player } = world;
    if (!world.canSee(actor, player)) return enter(mind, 'chase', world.time);
    enter(mind, 'fire', world.time + RECOIL);
    world.pose(actor, firing);
    world.sound(melee ? 'swipe' : 'enemy-shot', actor);
    if (melee) return void (canStrike(actor, world, range) && world.hurt(player, damage, actor));
    const target = world.seenAt(actor, player);
    if (projectile !== undefined) return void world.shoot(projectile, actor, target);
    const distance = distanceTo(actor, world);
    const odds =
      (accuracy * (1 - distance / (2 * range))) / (1 + lengthOf(player.velocityX, player.velocityY) / 5);
    if (world.random() < odds && world.hitscan(actor, target)?.kind === 'player')
      world.hurt(player, damage, actor);
  }

  return {
    ...{ texture, poses, size: 0.85, solid: true, health: 30, speed: 1.8 },
    update(actor, world, seconds) {
      const mind = actor.data as Mind;
      if (mind.mode === 'dead') return;
      if (world.status !== 'playing') mind.sees = false;
      else if (world.time >= mind.lookAt) watch(actor, mind, world);
      if (mind.mode === 'patrol') return patrol(actor, mind, world);
      if (mind.mode === 'chase') return chase(actor, mind, world, seconds);
      actor.angle = bearing(actor, world);
      if (world.time < mind.until) return;
      if (mind.mode === 'aim') attack(actor, mind, world);
      else enter(mind, 'chase', world.time + (mind.mode === 'fire' ? 0.6 + world.random() : 0));
    },
    hurt(actor, world) {
      const mind = actor.data as Mind;
      remember(mind, world);
      world.sound('hit', actor);
      // One that has nearly taken aim sees it through, or steady fire would keep it helpless.
      if (mind.mode === 'aim' && world.random() < 0.5) return;
      world.pose(actor, flinching);
      enter(mind, 'flinch', world.time + FLINCH);
    },
    die(actor, world) {
      enter(actor.data as Mind, 'dead', 0);
      actor.solid = false;
      world.pose(actor, dying);
      world.sound('die', actor);
      if (drops) world.spawn(drops, { x: actor.x, y: actor.y, z: actor.z, flies: false });
    },
    ...kind,
    data: { mode: 'patrol', until: 0, suspicion: 0, sees: false, lookAt: 0, stop: 0, ...kind.data },
  };
}

/** A guard that closes in and strikes. */
export function brute(options: GuardOptions = {}): Kind {
  return guard({ texture: 'brute', melee: true, health: 40, speed: 2.4, damage: 15, ...options });
}

function canStrike(actor: Actor, world: World, range: number): boolean {
  const { player } = world;
  return (
    lengthOf(distanceTo(actor, world), world.seenAt(actor, player).z - actor.z) < range &&
    world.canReach(actor, player)
  );
}

function distanceTo(actor: Actor, world: World): number {
  const { x, y } = world.seenAt(actor, world.player);
  return lengthOf(x - actor.x, y - actor.y);
}

function bearing(actor: Actor, world: World): number {
  const { x, y } = world.seenAt(actor, world.player);
  return headingOf(x - actor.x, y - actor.y);
}

function enter(mind: Mind, mode: Mind['mode'], until: number): void {
  mind.mode = mode;
  mind.until = until;
}

function remember(mind: Mind, { player, time }: World): void {
  mind.trail = { x: player.x, y: player.y, until: time + MEMORY };
}

/** Tells a living guard where the player is, and sets it chasing. */
export function alertGuard(actor: Actor, world: World): void {
  const mind = actor.data as Mind;
  if (mind.mode === 'dead') return;
  remember(mind, world);
  if (mind.mode !== 'patrol') return;
  enter(mind, 'chase', world.time + 0.3);
  world.sound('alert', actor);
}
