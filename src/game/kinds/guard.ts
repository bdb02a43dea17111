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
interface GuardState {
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
const LOOK_INTERVAL = 0.1;
const AIM = 0.5;
const RECOIL = 0.18;
const FLINCH = 0.22;
const MEMORY = 8;
/** It still knows where the player is for this long after losing sight. */
const TRACKING = 2;
/** Even in pitch darkness, someone who stays in view is noticed as if lit this much. */
const MIN_LIGHT = 0.22;
/** From its centre. It starts a blow when the player is within `WIND_UP_RANGE` times that. */
const MELEE_RANGE = 1;
const WIND_UP_RANGE = 0.8;
const HALF_VIEW = 70;
/** It senses someone this near even behind its back, and comes no nearer in a chase. */
const CLOSE_RANGE = 1.1;
/** Suspicion grows this much more slowly behind its back. */
const BEHIND_FACTOR = 1 / 8;

/** `texture` is how it stands, and with `-walk`, `-aim`, `-fire`, `-hurt` and `-die` how it does the rest. */
export function guard(options: GuardOptions = {}): Kind {
  const {
    damage = 10,
    accuracy = 0.85,
    sight = 14,
    melee = false,
    range = melee ? MELEE_RANGE : 8,
    projectile,
    drops,
    texture = 'guard',
    ...kind
  } = options;
  const poses = ['walk', 'aim', 'fire', 'hurt', 'die'].map((pose) => `${texture}-${pose}`);
  const [walking, aiming, firing, flinching, dying] = poses;

  function watch(actor: Actor, state: GuardState, world: World): void {
    const { player, time } = world;
    const distance = distanceTo(actor, world);
    const facing = Math.abs(signedAngle(bearing(actor, world) - actor.angle)) < HALF_VIEW;
    const calm = state.mode === 'patrol';
    const heard = time - (player.firedAt ?? -Infinity) < 2 * LOOK_INTERVAL;
    state.lookAt = time + LOOK_INTERVAL;
    state.sees =
      distance < sight && (!calm || facing || heard || distance < CLOSE_RANGE) && world.canSee(actor, player);
    if (!state.sees) {
      state.suspicion = Math.max(0, state.suspicion - LOOK_INTERVAL / 4);
      if (!calm && state.trail && time < state.trail.until - MEMORY + TRACKING)
        Object.assign(state.trail, { x: player.x, y: player.y });
    } else if (calm) {
      const light = player.light
        ? 1
        : clamp(lightAt(world.level, { x: player.x, y: player.y }, time).brightness, MIN_LIGHT, 1);
      // Squared, so that a dim corner hides someone for long enough to be of use.
      const visibility = light * light * player.height * 2 * (facing ? 1 : BEHIND_FACTOR);
      state.suspicion += heard ? 1 : (LOOK_INTERVAL * 12 * visibility) / Math.max(distance, 1);
      if (state.suspicion >= 1) alertGuard(actor, world);
    } else remember(state, world);
  }

  function patrol(actor: Actor, state: GuardState, world: World): void {
    // With no patrol route, it returns to where it started.
    const stops = (state.patrol ??= [[actor.x, actor.y]]);
    const stop = stops[state.stop % stops.length] as Point | undefined;
    state.post ??= actor.angle;
    if (!stop || world.time < state.until) {
      if (stops.length === 1 && actor.texture === walking) actor.angle = state.post;
      return world.pose(actor, texture);
    }
    if (world.walkTo(actor, { x: stop[0], y: stop[1] }, actor.speed / 2) === 'walking')
      return world.pose(actor, walking);
    state.stop++;
    state.until = world.time + 1;
  }

  function chase(actor: Actor, state: GuardState, world: World, seconds: number): void {
    const distance = distanceTo(actor, world);
    if (!state.trail || world.time > state.trail.until || world.status !== 'playing') {
      state.suspicion = 0;
      return setMode(state, 'patrol', world.time + 1);
    }
    const isInRange = melee ? canStrike(actor, world, range * WIND_UP_RANGE) : distance < range;
    if (state.sees && isInRange && world.time >= state.until) {
      world.pose(actor, aiming);
      return setMode(state, 'aim', world.time + AIM);
    }
    const close = state.sees && (melee ? isInRange : distance < CLOSE_RANGE);
    const moving = !close && world.walkTo(actor, state.trail) === 'walking';
    if (!moving)
      actor.angle = state.sees
        ? bearing(actor, world)
        : turnToward(actor.angle, actor.angle + 90, 90 * seconds);
    world.pose(actor, moving ? walking : texture);
  }

  function attack(actor: Actor, state: GuardState, world: World): void {
    const { player } = world;
    if (!world.canSee(actor, player)) return setMode(state, 'chase', world.time);
    setMode(state, 'fire', world.time + RECOIL);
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
      const state = actor.data as GuardState;
      if (state.mode === 'dead') return;
      if (world.status !== 'playing') state.sees = false;
      else if (world.time >= state.lookAt) watch(actor, state, world);
      if (state.mode === 'patrol') return patrol(actor, state, world);
      if (state.mode === 'chase') return chase(actor, state, world, seconds);
      actor.angle = bearing(actor, world);
      if (world.time < state.until) return;
      if (state.mode === 'aim') attack(actor, state, world);
      else setMode(state, 'chase', world.time + (state.mode === 'fire' ? 0.6 + world.random() : 0));
    },
    hurt(actor, world) {
      const state = actor.data as GuardState;
      remember(state, world);
      world.sound('hit', actor);
      // An aiming guard flinches only half the time, or steady fire would stun-lock it.
      if (state.mode === 'aim' && world.random() < 0.5) return;
      world.pose(actor, flinching);
      setMode(state, 'flinch', world.time + FLINCH);
    },
    die(actor, world) {
      setMode(actor.data as GuardState, 'dead', 0);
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

function setMode(state: GuardState, mode: GuardState['mode'], until: number): void {
  state.mode = mode;
  state.until = until;
}

function remember(state: GuardState, { player, time }: World): void {
  state.trail = { x: player.x, y: player.y, until: time + MEMORY };
}

/** Tells a living guard where the player is, and sets it chasing. */
export function alertGuard(actor: Actor, world: World): void {
  const state = actor.data as GuardState;
  if (state.mode === 'dead') return;
  remember(state, world);
  if (state.mode !== 'patrol') return;
  setMode(state, 'chase', world.time + 0.3);
  world.sound('alert', actor);
}
