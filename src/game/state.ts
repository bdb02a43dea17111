// The internal state behind the public `World`.

import type { Level, Light, Point, Sprite, TextureName } from '../level/level.ts';
import type { ActorSprites } from './actor-sprites.ts';
import type { Hooks } from './hooks.ts';
import type { BodyGrid } from './physics/body-grid.ts';
import type { ChangedCells } from './physics/changed-cells.ts';
import type { Transform } from './physics/crossing.ts';
import type { DoorMove } from './physics/doors.ts';
import type { LiftRide } from './physics/lifts.ts';
import { RADIUS, STANDING_HEIGHT } from './physics/player.ts';
import type { Push } from './physics/push-walls.ts';
import type { SleepState } from './sleep.ts';
import type { Actor, Data, Input, Kind, Place, Player, Rules, World } from './types.ts';

/** The plain data that changes in play, besides the level, the player and the actors. */
export interface GameProgress {
  ticks: number;
  /** How many random numbers have been drawn, and how many actors made. */
  draws: number;
  spawns: number;
  seed: number;
  status: World['status'];
  message: string;
  messageUntil: number;
  /** The cooldown: no weapon fires, or clicks for lack of ammunition, before this time. */
  clickUntil: number;
  /** As of the last tick: whether use was held, whether the player stood on a lift, and the distance since a footstep. */
  using: boolean;
  onLift: boolean;
  pace: number;
  /** The game's own actions that were held then. */
  held: string[];
  /** How many cells this tick's path searches have expanded. */
  searched: number;
  loops: LoopState[];
  loopsStarted: number;
  swings: DoorMove[];
  rides: LiftRide[];
  pushes: Push[];
  data: Data;
  hud: World['hud'];
}

/** A looping sound. Its volume fades from `from` to `to`, over `seconds`, starting at the time `since`. */
export interface LoopState {
  readonly id: number;
  readonly name: string;
  readonly isMusic: boolean;
  from: number;
  to: number;
  since: number;
  seconds: number;
  /** Whether it ends with that fade. */
  stops: boolean;
  at?: Place;
  /** The id of the actor that it follows. */
  actor?: number;
}

/** How the player came into a level: all that its `setup` starts from. */
export interface Arrival {
  readonly index: number;
  /** What came along from the last level. */
  readonly player?: Pick<Player, 'health' | 'maxHealth' | 'items' | 'weapon' | 'weapons' | 'light'>;
  readonly data?: Data;
}

/** One of a game's levels, with what is needed to revert it. */
export interface LevelSlot {
  readonly level: Level;
  /** The level as it was given. Restarts go back to it, and saves hold the difference. */
  readonly pristine: Level;
  /** The level's own lists. A game may hold on to them, or put others in their place until the next restart. */
  readonly lists: Pick<Level, 'sprites' | 'lights'>;
  /** Where the level has changed since the last tick began. */
  readonly changedCells: () => ChangedCells;
  /** The textures that actors have shown. A level never loses one, so each is checked once. */
  readonly poses: Set<TextureName>;
}

export interface Route {
  /** The last point first. Empty if there was no way. */
  points: Point[];
  /** The goal's cell, and the tick of the planning. */
  goal: number;
  planned: number;
  /** For how many ticks in a row the actor has made no progress. */
  stalled: number;
  /** The last tick in which it made progress. */
  walked?: number;
  /** The ids of the actors that it is going round. */
  avoids?: number[];
  /** A queued search: its goal, and the tick in which it was requested. */
  wanted?: { x: number; y: number; since: number };
}

/** The engine's private data for one actor. */
export interface ActorRecord {
  readonly actor: Actor;
  readonly kind: Kind;
  readonly sprite: Sprite;
  /** The actor's original `data`. A restore may overwrite this object, but not one that the game put in its place. */
  readonly data: Data;
  /** Where it was a tick ago. */
  x: number;
  y: number;
  z: number;
  readonly sleep: SleepState;
  route?: Route;
  /** The level's light for the actor's `light`. */
  light?: Light;
}

/** It has the fields of the slot that is being played. */
export interface State extends LevelSlot {
  readonly world: World;
  readonly rules: Rules;
  readonly slots: readonly LevelSlot[];
  arrival: Arrival;
  readonly player: Player;
  readonly input: Input;
  readonly hooks: Hooks;
  /** Spatial hashes of the bodies that block movement, and of those that stop a projectile. */
  readonly solidBodies: BodyGrid<Actor | Player>;
  readonly targets: BodyGrid<Actor | Player>;
  /** Every actor, oldest first. */
  readonly records: Map<Actor, ActorRecord>;
  /** `world.actors`, built on demand. A removal discards it rather than editing it, so loops over it stay valid. */
  actors?: Actor[];
  readonly actorSprites: ActorSprites;
  /** The level's lights that actors and the player carry. */
  readonly carried: WeakSet<Light>;
  /** The level's light for the player's `light`. */
  readonly playerLight: Light;
  /** The transform of the portals that the player crossed in the last tick. */
  crossed: Transform | undefined;
  progress: GameProgress;
  /** What `setup` left, and may hold on to. A restore fills these same objects. */
  fromSetup: { sprites: Sprite[]; lights: Light[] };
  /** Whether the sprites and lights are at the actors' current positions, and not interpolated. */
  areSpritesSynced: boolean;
  stepping: boolean;
  /** A restart, restore or change of level that waits for the end of the tick. */
  pending?: () => void;
}

// Each kind of hot object comes from one literal with every key. A single hidden class makes a tick several times faster.

export function freshProgress(seed: number): GameProgress {
  // prettier-ignore
  return {
    ticks: 0, draws: 0, spawns: 0, seed, status: 'playing', message: '', messageUntil: 0, clickUntil: 0,
    using: false, onLift: false, pace: 0, held: [], searched: 0, loops: [], loopsStarted: 0,
    swings: [], rides: [], pushes: [], data: {}, hud: {},
  };
}

export function freshPlayer(): Player {
  // prettier-ignore
  return {
    x: 0, y: 0, z: 0, height: STANDING_HEIGHT, radius: RADIUS, angle: 0, slope: 0, eyeLag: 0,
    velocityX: 0, velocityY: 0, velocityZ: 0, grounded: true,
    health: 100, maxHealth: 100, items: {}, weapon: undefined, weapons: [],
    firedAt: undefined, hurtAt: undefined, light: undefined,
  };
}

export function freshRoute(): Route {
  return {
    points: [],
    goal: -1,
    planned: 0,
    stalled: 0,
    walked: undefined,
    avoids: undefined,
    wanted: undefined,
  };
}

export function freshActor(): Actor {
  // prettier-ignore
  return {
    id: 0, kind: '', x: 0, y: 0, z: 0, height: STANDING_HEIGHT, radius: 0.25, angle: 0, velocityZ: 0, grounded: false,
    texture: '', size: undefined, opacity: undefined, glow: undefined, since: 0,
    solid: false, flies: false, speed: 0, health: 0, data: {}, light: undefined, flight: undefined,
  };
}

/** Replaces an object's contents in place. Stale keys become `undefined`, since deleting them would deoptimise it. */
export function refill<Target extends object>(target: Target, contents: object): Target {
  for (const key in target) if (!(key in contents)) (target as Record<string, unknown>)[key] = undefined;
  return Object.assign(target, contents);
}

/** The same for a list. It may be too long to spread into `splice`. */
export function refillList<Item>(list: Item[], contents: readonly Item[]): void {
  list.length = 0;
  for (const item of contents) list.push(item);
}
