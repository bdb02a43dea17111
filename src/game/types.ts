// What a game is written against. docs/game-api.md is the longer form of this file.

import type { Camera, Level, Light, Point, Sprite, TextureName } from '../level/level.ts';
import type { TextureSource } from '../level/set-texture.ts';
import type { Hit } from '../render/queries.ts';
import type { Falling, Intent, Walker } from './physics/player.ts';
import type { OwnAction } from './runtime/bindings.ts';
import type { Save } from './save.ts';

/** An actor, the player, or any point. A bare point's `z` defaults to 0.5 above the floor. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** What the player does during one tick. */
export interface Input extends Intent {
  /** How far the aim rises per unit forward. */
  slope: number;
  use: boolean;
  fire: boolean;
  /** Whether each of the game's own actions is held. */
  [action: string]: number | boolean;
}

/** Your own state. It is saved with the game, so keep it to what JSON can hold. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game has its own shape
export type Data = Record<string, any>;

export interface Weapon {
  /** The player holds one weapon of each name. */
  name: string;
  damage: number;
  /** Seconds between shots. */
  delay: number;
  range: number;
  /** The item that each shot uses up. Without one, it never runs out. */
  ammo?: string;
  /** The kind of actor that it shoots, which has its own damage. Without one, it hits at once. */
  projectile?: string;
  texture: TextureName;
  fireTexture: TextureName;
  sound: string;
}

/** A light that goes where its bearer does. Its `angle` and `pitch` are added to the bearer's own. */
export type CarriedLight = Partial<Omit<Light, 'x' | 'y' | 'z'>>;

export interface Player extends Walker {
  angle: number;
  /** How far the aim rises per unit forward. */
  slope: number;
  /** Shines from just under the eye, and points where the player looks. */
  light?: CarriedLight;
  health: number;
  maxHealth: number;
  /** How many of each item. The key that a door calls `gold` is the item `key:gold`. */
  items: Record<string, number>;
  /** The one in hand, of all that the player has. */
  weapon?: Weapon;
  weapons: Weapon[];
  /** The times of the last shot and the last wound. */
  firedAt?: number;
  hurtAt?: number;
}

/** The way that a projectile flies, as a vector of length 1. */
export interface Flight {
  east: number;
  south: number;
  up: number;
  /** The id of the actor that shot it, or -1 for the player. It passes through that one. */
  by?: number;
  /** How many portals it has flown through. */
  crossings?: number;
}

/** Where a move or a flight met something: an actor or the player, or else the level. */
export interface Impact extends Required<Place> {
  readonly actor?: Actor | Player;
}

export interface Blast {
  readonly radius: number;
  /** At its middle. It falls evenly to nothing at the radius. */
  readonly damage: number;
  readonly by?: Actor | Player;
}

/** A sprite with a body. It is plain data: change any of it. */
export interface Actor extends Omit<Sprite, 'z' | 'name' | 'data'>, Falling {
  readonly id: number;
  /** The name of its kind. */
  readonly kind: string;
  angle: number;
  /** Whether it blocks others, and stops shots. */
  solid: boolean;
  /** Whether it keeps its `z`, instead of falling. */
  flies: boolean;
  /** Cells per second, for `walkTo` and in flight. */
  speed: number;
  /** Only an actor with some can be hurt. */
  health: number;
  data: Data;
  /** Shines from its middle. */
  light?: CarriedLight;
  /** Set by `shoot`, until it hits something. */
  flight?: Flight;
}

export type ActorOptions = Partial<Omit<Actor, 'id' | 'kind' | 'velocityZ' | 'grounded'>>;

/** What the actors of one kind start with, and how they behave. */
export interface Kind extends Omit<ActorOptions, 'x' | 'y' | 'z'> {
  texture: TextureName;
  /** Its other textures, to be made ready before they first show. */
  poses?: readonly TextureName[];
  update?(actor: Actor, world: World, seconds: number): void;
  /** Runs on every tick in which the player touches it. */
  touch?(actor: Actor, world: World): void;
  use?(actor: Actor, world: World): void;
  /** Runs after a wound that it survives. */
  hurt?(actor: Actor, world: World, by?: Actor | Player): void;
  /** Without this, an actor whose health runs out is removed. */
  die?(actor: Actor, world: World): void;
  /** Runs when its flight ends. Without this, it is removed. */
  hit?(actor: Actor, world: World, impact: Impact, by?: Actor | Player): void;
}

/** Samples from -1 to 1, or the URL of an audio file. */
export type Sound = { readonly sampleRate: number; readonly samples: Float32Array } | string;

export interface LoopOptions {
  /** From 0 to 1, the default. */
  volume?: number;
  /** Seconds that it takes to get there. */
  fade?: number;
  /** Where it is heard from. It follows an actor, and ends with it. */
  at?: Place;
}

/** A looping sound. Once it has been stopped, these do nothing. */
export interface Loop {
  stop(seconds?: number): void;
  fade(volume: number, seconds?: number): void;
  move(to?: Place): void;
}

/** With a level, this is a whole game. */
export interface Rules {
  /** Places the actors and adds the hooks. It runs again for each level, restart and restore. */
  setup?: (world: World) => void;
  /** By name, on top of the built-in ones. A sprite of the level with such a `name` becomes an actor. */
  kinds?: Readonly<Record<string, Kind>>;
  textures?: Readonly<Record<TextureName, TextureSource>>;
  sounds?: Readonly<Record<string, Sound>>;
  /** The game's own buttons by name, with their controls on each device. */
  actions?: Readonly<Record<string, OwnAction>>;
  /** A whole number that decides what `random` gives. Defaults to 0. */
  seed?: number;
}

/** What the player's hand reached: an actor, or else a cell. */
export interface UseTarget {
  readonly x: number;
  readonly y: number;
  readonly actor?: Actor;
}

export interface Events {
  /** After each level's `setup`, and after a restore. */
  start: () => void;
  update: (seconds: number) => void;
  /** On a press of one of the game's own actions. */
  action: (name: string) => void;
  /** After the ammunition is spent. Return `true` to say that you have made the shot yourself. */
  fire: (weapon: Weapon, toward: Required<Place>) => boolean | void;
  /** Return `true` to say that you have dealt with it, and the door, lift or actor will not. */
  use: (target: UseTarget) => boolean | void;
  hurt: (victim: Actor | Player, amount: number, by?: Actor | Player) => void;
  give: (item: string, amount: number) => void;
  secret: (place: Place) => void;
  sound: (name: string, at?: Place) => void;
  end: (status: 'won' | 'lost') => void;
}

/** A rectangle, by default the one cell that holds `x`, `y`. */
export interface Zone {
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
}

export interface Trigger {
  enter?(): void;
  leave?(): void;
  once?: boolean;
}

export type Shot =
  | (Hit & { readonly actor?: Actor })
  | (Pick<Hit, 'point' | 'distance' | 'cell'> & { readonly kind: 'player'; readonly actor: Player });

export interface World {
  /** The world's own copy. Each level stays the same object through restarts and restores. */
  readonly level: Level;
  /** Which of the game's levels that is, from 0, and how many there are. */
  readonly levelIndex: number;
  readonly levelCount: number;
  readonly player: Player;
  readonly actors: readonly Actor[];
  /** Seconds since the start of the level. */
  readonly time: number;
  readonly status: 'playing' | 'won' | 'lost';
  /** The input of this tick. Copy it in an `update` hook to record a replay. */
  readonly input: Readonly<Input>;
  /** What `say`, `win` or `lose` has put on screen, or an empty string. */
  readonly message: string;
  readonly data: Data;
  /** Labelled values for the HUD to show, beside health and items. */
  readonly hud: Record<string, string | number | undefined>;

  /** Returns a function that removes the hook. */
  on<Name extends keyof Events>(name: Name, hook: Events[Name]): () => void;
  /** Calls back as the player enters or leaves a zone. */
  trigger(zone: Zone, trigger: Trigger | (() => void)): void;

  spawn(kind: string, options: ActorOptions & Place): Actor;
  remove(actor: Actor): void;
  /** Gives an actor a texture. If it is a new one, its animation starts now. */
  pose(actor: Actor, texture: TextureName): void;
  /** Slides an actor along whatever is in its way. Returns whether it went the whole way, or else tells `onHit` why not. */
  move(actor: Actor, east: number, south: number, onHit?: (impact: Impact) => void): boolean;
  /** One tick's walk along a path, opening doors. It is blocked with no path, or after a second of no headway. */
  walkTo(actor: Actor, goal: Place, speed?: number): 'walking' | 'arrived' | 'blocked';
  findPath(from: Place, to: Place): Point[] | undefined;
  /** Straight, or through one portal. */
  canSee(from: Place, to: Place): boolean;
  /** Where to look and aim for `to`. That is `to` itself, unless the nearest view of it is through a portal. */
  seenAt<Target extends Place>(from: Place, to: Target): Readonly<Target>;
  /** Whether a hand could pass between them, however far. Glass and grates are in the way. */
  canReach(from: Place, to: Place): boolean;
  /** The first wall, solid or living actor, or the player, on the line from one place through another. */
  hitscan(from: Place, toward: Place): Shot | undefined;
  /** Sends an actor flying at its `speed`, from one place through another. */
  shoot(kind: string, from: Place, toward: Place): Actor;
  /** Hurts everyone near a place whom no wall shields. */
  explode(at: Place, blast: Blast): void;
  hurt(victim: Actor | Player, amount: number, by?: Actor | Player): void;

  /** Adds to the player's items, or with a negative amount takes away. `health` heals. */
  give(item: string, amount?: number): void;
  count(item: string): number;
  /** Puts a weapon in the player's hand. It joins the others, or replaces one of the same name. */
  arm(weapon?: Partial<Weapon>): void;
  /** Takes up a weapon by name, or the one so many places on. Returns whether the player has it. */
  switchWeapon(to?: string | number): boolean;
  teleport(to: Omit<Camera, 'angle'> & { angle?: number }): void;
  /** Opens a door whatever its lock, or sends a lift to its other stop. */
  open(x: number, y: number): void;

  sound(name: string, at?: Place): void;
  loop(name: string, options?: LoopOptions): Loop;
  /** Loops a sound in place of the last music. With no name, there is silence. */
  music(name?: string, options?: Omit<LoopOptions, 'at'>): Loop;
  say(text: string, seconds?: number): void;
  win(text?: string): void;
  lose(text?: string): void;
  /** From 0 up to 1, and the same in every replay. */
  random(): number;

  /** Runs one tick of 1/120 s. What is left out is at rest, and the angle stays. */
  step(input?: Partial<Input>): void;
  /** Throws if the game holds something that a restore would refuse, or a `Set` or a `Map`. */
  save(): Save;
  /** If the save does not fit, throws and leaves the game as it was. */
  restore(save: unknown): void;
  /** Starts the whole game again. */
  restart(): void;
  /** Starts this level again, with what the player came into it with. */
  restartLevel(): void;
  /** Starts one of the game's levels. Health, items, weapons and `data` come along. */
  goTo(index: number): void;
}
