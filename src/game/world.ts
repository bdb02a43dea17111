// A running game without a screen. The same level, rules and inputs give the same states, in every engine.

import { useBuiltInTextures } from '../assets/textures/built-in.ts';
import { copyLevel } from '../level/edit.ts';
import { DEFAULT_LIGHT, type Level } from '../level/level.ts';
import { checkTextureSource, setTexture } from '../level/set-texture.ts';
import { Cast } from './actor-sprites.ts';
import { isTarget } from './combat.ts';
import { Hooks } from './hooks.ts';
import { begin } from './lifecycle.ts';
import { Crowd } from './physics/body-grid.ts';
import { watchCells } from './physics/changed-cells.ts';
import { freshPlayer, freshProgress, type Stage, type State } from './state.ts';
import { ownActions, restingInput } from './tick.ts';
import type { Actor, Player, Rules, World } from './types.ts';
import { warningsUnder } from './warnings.ts';
import { faceOf } from './world-api.ts';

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
  // What it did after an await would miss the restore, and its hooks would outlast every restart.
  if (rules.setup?.constructor.name === 'AsyncFunction')
    throw new TypeError('The setup cannot be async: load what it needs before the game starts');
  const taken = ownActions(rules).find((action) => action in restingInput());
  if (taken) throw new RangeError(`"${taken}" is part of every input, so an action needs another name`);
  useBuiltInTextures();
  const stages = sources.map((source) => stageOf(source, rules));
  const player = freshPlayer();
  const playerLight = { x: 0, y: 0, ...DEFAULT_LIGHT };
  const roles: State['roles'] = new Map();
  const crowdOf = (counts: (actor: Actor) => boolean): State['crowd'] =>
    new Crowd<Actor | Player>(
      (body) => body === player || counts(body as Actor),
      (body) => body === player || roles.has(body as Actor),
    );
  // prettier-ignore
  const parts: Omit<State, 'world'> = {
    ...stages[0], stages, arrival: { index: 0 }, rules, player, input: restingInput(rules), hooks: new Hooks(),
    crowd: crowdOf(({ solid }) => solid), targets: crowdOf(isTarget), roles, actors: undefined,
    cast: new Cast(), carried: new WeakSet([playerLight]), playerLight, crossed: undefined,
    progress: freshProgress(0),
    staged: { sprites: [], lights: [] }, isShown: false, stepping: false, pending: undefined,
  };
  const state = Object.assign(parts, { world: faceOf(parts as State) });
  begin(state, state.arrival);
  return state;
}

function stageOf(source: Level, rules: Rules): Stage {
  const level = { ...copyLevel(source), warnings: warningsUnder(source, rules) };
  const textures = Object.entries(rules.textures ?? {});
  for (const [name, texture] of textures) checkTextureSource(name, texture);
  // Each kind may name those before it. An entry with a finish alone comes last.
  const kinds = ['data', 'frames', 'directions', 'image'];
  const rankOf = (texture: object): number => [...kinds.map((kind) => kind in texture), true].indexOf(true);
  for (const [name, texture] of textures.sort(([, a], [, b]) => rankOf(a) - rankOf(b)))
    setTexture(level, name, texture);
  const lists = { sprites: level.sprites, lights: level.lights };
  return { level, pristine: copyLevel(level), lists, changedCells: watchCells(level), poses: new Set() };
}
