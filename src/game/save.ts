// A game in progress, as plain JSON. It holds what has changed, so it needs the same level and rules to open.

import * as v from 'valibot';
import { cached } from '../level/cached.ts';
import { copyLevel } from '../level/edit.ts';
import type { Level, Light, Sprite } from '../level/level.ts';
import { clamp } from '../level/scalar.ts';
import { checkTexture } from '../level/textures.ts';
import { clearActors, registerActor, requireKind } from './actors.ts';
import type { Hooks } from './hooks.ts';
import { applyDiff, diffLevels, type LevelDiff } from './level-diff.ts';
import { fixedLights } from './lights.ts';
import { placeFaces } from './physics/push-walls.ts';
import { defineSave, SAVE_VERSION } from './save-schema.ts';
import {
  freshActor,
  freshRoute,
  refill,
  refillList,
  type Arrival,
  type GameProgress,
  type Route,
  type State,
} from './state.ts';
import type { Actor, Data, Player } from './types.ts';
import { arm, DEFAULT_WEAPON } from './weapons.ts';

/** Each sprite or light, with its index in the list as `setup` left it, or -1 if it came later. */
type Indexed<Thing> = [fromSetup: number, thing: Thing][];

export interface Save {
  readonly version: number;
  /** Tells one map from another. */
  readonly map: string;
  readonly arrival: Arrival;
  readonly progress: GameProgress;
  readonly player: Player;
  readonly actors: { actor: Actor; route?: Route }[];
  readonly triggers: Hooks['zones'][number]['phase'][];
  readonly level: LevelDiff;
  readonly sprites: Indexed<Sprite>;
  readonly lights: Indexed<Light>;
}

/** Hashes the size and the walls only, so that a save survives a change of textures. */
const fingerprint = /* @__PURE__ */ cached(({ width, height, cells, cellTypes }: Level): string => {
  const walls = Uint8Array.from(cellTypes, ({ kind }) => Number(kind === 'wall'));
  let sum = 0;
  for (let i = 0; i < cells.length; i++) sum = (Math.imul(sum, 31) + walls[cells[i]]) | 0;
  return `${width}x${height}:${sum >>> 0}`;
});

/** JSON has no infinity, so the largest number stands in for it. Of a `Set` or a `Map` it would keep nothing. */
function pack(key: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Map)
    throw new Error(`"${key}" is a ${value[Symbol.toStringTag]}; use an array or a plain object`);
  return typeof value === 'number' ? clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE) : value;
}

function unpackInfinity(_key: string, value: unknown): unknown {
  return typeof value === 'number' && Math.abs(value) === Number.MAX_VALUE ? value * Infinity : value;
}

/**
 * What the player takes into a level. It is copied through JSON, as a save is, so that a restore starts the level
 * alike.
 */
export function arrivalFrom({ player, progress: { data } }: State, index: number): Arrival {
  const { health, maxHealth, items, weapon, weapons, light } = player;
  const kit = { health: health || maxHealth, maxHealth, items, weapon, weapons, light };
  return JSON.parse(JSON.stringify({ index, player: kit, data }, pack), unpackInfinity) as Arrival;
}

/** A save with no `arrival` is of a game of one level and one weapon. */
function upgrade(saved: Save): Save {
  const { player, progress } = saved;
  player.slope ??= 0;
  // In version 1, a range of `null` is endless too.
  if (player.weapon?.range === null) player.weapon.range = Infinity;
  if (saved.arrival && player.weapons) return saved;
  if (player.weapon) {
    player.weapon = { ...DEFAULT_WEAPON, ...player.weapon };
    progress.clickUntil = Math.max(progress.clickUntil, (player.firedAt ?? -Infinity) + player.weapon.delay);
  }
  player.weapons = player.weapon ? [player.weapon] : [];
  return { ...saved, arrival: saved.arrival ?? { index: 0 } };
}

function withIndices<Thing>(things: Thing[], fromSetup: Thing[]): Indexed<Thing> {
  const places = new Map(fromSetup.map((thing, index) => [thing, index]));
  return things.map((thing) => [places.get(thing) ?? -1, thing]);
}

function fromIndices<Thing extends object>(list: Indexed<Thing>, fromSetup: Thing[]): Thing[] {
  return list.map(([index, thing]) => (fromSetup[index] ? refill(fromSetup[index], thing) : thing));
}

/**
 * A game may list these keys, so stale ones are deleted. What is nested is replaced, not filled: `setup` may have
 * put a constant or an actor there, which the save must not overwrite.
 */
function refillData(target: Data, contents: Data): Data {
  for (const key in target) if (!(key in contents)) delete target[key];
  return Object.assign(target, contents);
}

function checkShape(saved: Save): void {
  const [issue] = v.safeParse(defineSave(), saved, { abortEarly: true }).issues ?? [];
  if (issue) throw new Error(`${v.getDotPath(issue) ?? 'it is not a save'}: ${issue.message}`);
}

function checkTextures(level: Level, { actors, sprites }: Save): void {
  const shown = [...actors.map(({ actor }) => actor), ...sprites.map(([, sprite]) => sprite)];
  for (const texture of new Set(shown.map(({ texture }) => texture))) checkTexture(level, texture);
}

/** Throws rather than give a save that would not open. The level's edits were checked as they were made. */
export function save(state: State): Save {
  const { level, pristine, arrival, progress, player, records, actorSprites, hooks, fromSetup } = state;
  // A moving wall makes its own faces again.
  const faces = new Set(progress.pushes.flatMap((push) => push.faces));
  const segments = new Set([...level.segments].filter((segment) => !faces.has(segment)));
  const saved: Save = {
    version: SAVE_VERSION,
    map: fingerprint(pristine),
    arrival,
    progress: { ...progress, pushes: progress.pushes.map((push) => ({ ...push, faces: [] })) },
    player,
    actors: [...records].map(([actor, { route }]) => ({ actor, route })),
    triggers: hooks.zones.filter(({ persistent }) => !persistent).map(({ phase }) => phase),
    level: diffLevels(pristine, { ...level, segments }),
    sprites: withIndices(actorSprites.sceneryOf(level.sprites), fromSetup.sprites),
    lights: withIndices(fixedLights(state), fromSetup.lights),
  };
  try {
    const copy = JSON.parse(JSON.stringify(saved, pack)) as Save;
    checkShape(copy);
    checkTextures(level, copy);
    return copy;
  } catch (cause) {
    throw new RangeError(`This game cannot be saved: ${(cause as Error).message}`, { cause });
  }
}

/** Returns a private copy of a save, or of its text, once it is sure to apply. */
export function readSave(state: State, json: unknown): Save {
  try {
    const text = typeof json === 'string' ? json : (JSON.stringify(json) ?? 'null');
    const parsed = JSON.parse(text, unpackInfinity) as Save;
    if (parsed?.version > SAVE_VERSION)
      throw new Error(`it is of version ${parsed.version}, from a later Twinray`);
    checkShape(parsed);
    const saved = upgrade(parsed);
    const slot = state.slots[saved.arrival.index];
    if (!slot || saved.map !== fingerprint(slot.pristine)) throw new Error('it belongs to another level');
    const { images, textures } = slot.level;
    const trial = copyLevel({ ...slot.pristine, images, textures });
    applyDiff(trial, saved.level);
    for (const push of saved.progress.pushes) placeFaces(trial, { ...push });
    for (const { actor } of saved.actors) requireKind(state, actor.kind);
    for (const { weapon, weapons } of [saved.player, saved.arrival.player ?? saved.player]) {
      for (const { projectile, texture, fireTexture } of weapon ? [weapon, ...weapons] : weapons) {
        if (projectile !== undefined) requireKind(state, projectile);
        for (const name of [texture, fireTexture]) checkTexture(trial, name);
      }
    }
    checkTextures(trial, saved);
    return saved;
  } catch (cause) {
    throw new RangeError(`This save cannot be restored: ${(cause as Error).message}`, { cause });
  }
}

/** Applies a save to a world that has just run `setup`. Objects are updated in place, since `setup` may hold them. */
export function applySave(state: State, saved: Save): void {
  const { level, fromSetup, records, progress } = state;
  const target = copyLevel({ ...state.pristine, images: level.images, textures: level.textures });
  applyDiff(target, saved.level);
  applyDiff(level, diffLevels(level, target));
  refillList(level.sprites, fromIndices(saved.sprites, fromSetup.sprites));
  refillList(level.lights, fromIndices(saved.lights, fromSetup.lights));

  const { data, hud } = saved.progress;
  Object.assign(progress, saved.progress, {
    data: refillData(progress.data, data),
    hud: refill(progress.hud, hud),
  });
  for (const push of state.progress.pushes) placeFaces(level, push);
  refill(state.player, saved.player);
  // Makes `weapon` the same object as its entry in `weapons`.
  if (saved.player.weapon) arm(state, saved.player.weapon);
  state.hooks.zones
    .filter(({ persistent }) => !persistent)
    .forEach((zone, i) => (zone.phase = saved.triggers[i] ?? 'outside'));

  const originals = new Map([...records].map(([actor, { data }]) => [actor.id, { actor, data }]));
  clearActors(state);
  for (const { actor, route } of saved.actors) {
    const original = originals.get(actor.id);
    originals.delete(actor.id);
    if (original) actor.data = refillData(original.data, actor.data);
    registerActor(state, refill(original?.actor ?? freshActor(), actor)).route = route && {
      ...freshRoute(),
      ...route,
    };
  }
  // Hooks from `setup` may still hold actors that were gone when the game was saved. They must read as dead.
  for (const gone of originals.values()) gone.actor.health = 0;
}
