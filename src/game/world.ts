// A running game without a screen. The same level, rules and inputs give the same states, in every engine.

import { useBuiltInTextures } from '../assets/textures/built-in.ts';
import { copyLevel } from '../level/edit.ts';
import { DEFAULT_LIGHT, type Level } from '../level/level.ts';
import { checkTextureSource, setTexture } from '../level/set-texture.ts';
import { ActorSprites } from './actor-sprites.ts';
import { isTarget } from './combat.ts';
import { Hooks } from './hooks.ts';
import { startLevel } from './lifecycle.ts';
import { BodyGrid } from './physics/body-grid.ts';
import { watchCells } from './physics/changed-cells.ts';
import { freshPlayer, freshProgress, type LevelSlot, type State } from './state.ts';
import { ownActions, restingInput } from './tick.ts';
import type { Actor, Player, Rules, World } from './types.ts';
import { warningsFor } from './warnings.ts';
import { createWorldApi } from './world-api.ts';

/** One level, or several to play in turn. */
export type Levels = Level | readonly Level[];

/** Starts a game on its own copy of each level. It needs no browser, and moves on only as you call `step`. */
export function createWorld(levels: Levels, rules: Rules = {}): World {
  return createState(levels, rules).world;
}

export function createState(levels: Levels, rules: Rules): State {
  const sources = [levels].flat();
  if (sources.length === 0 || !sources.every((source) => source?.cellTypes))
    throw new TypeError('A game needs a level from loadLevel');
  // Anything after an await would run too late for a restore, and its hooks would survive every restart.
  if (rules.setup?.constructor.name === 'AsyncFunction')
    throw new TypeError('The setup cannot be async: load what it needs before the game starts');
  const taken = ownActions(rules).find((action) => action in restingInput());
  if (taken) throw new RangeError(`"${taken}" is part of every input, so an action needs another name`);
  useBuiltInTextures();
  const slots = sources.map((source) => slotOf(source, rules));
  const player = freshPlayer();
  const playerLight = { x: 0, y: 0, ...DEFAULT_LIGHT };
  const records: State['records'] = new Map();
  const gridOf = (counts: (actor: Actor) => boolean): State['solidBodies'] =>
    new BodyGrid<Actor | Player>(
      (body) => body === player || counts(body as Actor),
      (body) => body === player || records.has(body as Actor),
    );
  // prettier-ignore
  const parts: Omit<State, 'world'> = {
    ...slots[0], slots, arrival: { index: 0 }, rules, player, input: restingInput(rules), hooks: new Hooks(),
    solidBodies: gridOf(({ solid }) => solid), targets: gridOf(isTarget), records, actors: undefined,
    actorSprites: new ActorSprites(), carried: new WeakSet([playerLight]), playerLight, crossed: undefined,
    progress: freshProgress(0),
    fromSetup: { sprites: [], lights: [] }, areSpritesSynced: false, stepping: false, pending: undefined,
  };
  const state = Object.assign(parts, { world: createWorldApi(parts as State) });
  startLevel(state, state.arrival);
  return state;
}

function slotOf(source: Level, rules: Rules): LevelSlot {
  const level = { ...copyLevel(source), warnings: warningsFor(source, rules) };
  const textures = Object.entries(rules.textures ?? {});
  for (const [name, texture] of textures) checkTextureSource(name, texture);
  // Each form of texture may refer to the forms before it, so they are added in this order. A bare finish comes last.
  const kinds = ['data', 'frames', 'directions', 'image'];
  const rankOf = (texture: object): number => [...kinds.map((kind) => kind in texture), true].indexOf(true);
  for (const [name, texture] of textures.sort(([, a], [, b]) => rankOf(a) - rankOf(b)))
    setTexture(level, name, texture);
  const lists = { sprites: level.sprites, lights: level.lights };
  return { level, pristine: copyLevel(level), lists, changedCells: watchCells(level), poses: new Set() };
}
