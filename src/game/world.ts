// A running game without a screen. The same level, rules and inputs give the same states, in every engine.

import { useBuiltInTextures } from '../assets/textures/built-in.ts';
import { hash } from '../assets/textures/noise.ts';
import { checked } from '../level/checked.ts';
import { checkTexture, checkTextureSource, copyLevel, setTexture } from '../level/edit.ts';
import type { Level } from '../level/level.ts';
import { watchCells } from './physics/changed-cells.ts';
import { Crowd } from './physics/crowd.ts';
import { TICK } from './physics/player.ts';
import { clamp } from '../level/scalar.ts';
import { spawnPlayer } from './physics/spawn.ts';
import { adoptSprites, move, remove, showActors, spawn } from './actors.ts';
import { checkPlace } from './check-place.ts';
import { canSee, DEFAULT_WEAPON, hitscan, hurt } from './combat.ts';
import { open } from './fixtures.ts';
import { Hooks } from './hooks.ts';
import { revertLevel } from './level-diff.ts';
import { applySave, readSave, save } from './save.ts';
import { freshPlayer, freshProgress, refill, type State } from './state.ts';
import { restingInput, tick } from './tick.ts';
import type { Rules, World } from './types.ts';
import { pathFor, walkTo } from './walking.ts';

const MESSAGE_SECONDS = 3;

/** Starts a game on its own copy of a level. It needs no browser, and moves on only as you call `step`. */
export function createWorld(level: Level, rules: Rules = {}): World {
  return createState(level, rules).world;
}

export function createState(source: Level, rules: Rules): State {
  if (!source?.cellTypes) throw new TypeError('A game needs a level from loadLevel');
  // What it did after an await would miss the restore, and its hooks would outlast every restart.
  if (rules.setup?.constructor.name === 'AsyncFunction')
    throw new TypeError('The setup cannot be async: load what it needs before the game starts');
  useBuiltInTextures();
  const level = copyLevel(source);
  const textures = Object.entries(rules.textures ?? {});
  for (const [name, texture] of textures) checkTextureSource(name, texture);
  // Pictures first, then the animations that hold them, then the sets of directions that hold those.
  for (const part of ['data', 'frames', 'directions']) {
    for (const [name, texture] of textures) if (part in texture) setTexture(level, name, texture);
  }
  // prettier-ignore
  const parts: Omit<State, 'world'> = {
    rules, level, pristine: copyLevel(level), lists: { sprites: level.sprites, lights: level.lights },
    player: freshPlayer(), input: restingInput(),
    hooks: new Hooks(), crowd: new Crowd(), roles: new Map(), actors: [], progress: freshProgress(0),
    staged: { sprites: [], lights: [] }, changedCells: watchCells(level), stepping: false, pending: undefined,
  };
  const state = Object.assign(parts, { world: faceOf(parts as State) });
  begin(state);
  return state;
}

/** Runs the game's own code. A restart or restore that it asks for waits until it is done. */
function running<Argument>(
  state: State,
  work: (state: State, argument: Argument) => void,
  argument: Argument,
): void {
  if (state.stepping) throw new Error('A world cannot step from within its own setup or hooks');
  state.stepping = true;
  try {
    work(state, argument);
  } finally {
    state.stepping = false;
  }
  const { pending } = state;
  state.pending = undefined;
  pending?.();
}

function begin(state: State): void {
  const { level, rules, world } = state;
  state.hooks.reset();
  state.roles.clear();
  state.actors = [];
  state.progress = freshProgress(checked('seed', rules.seed ?? 0));
  refill(state.player, freshPlayer());
  world.teleport(level.start);
  adoptSprites(state);
  // A level with something to shoot and no script is a game too.
  if (!rules.setup && state.actors.some(({ health }) => health > 0)) world.arm();
  running(state, () => rules.setup?.(world), undefined);
  const cast = new Set([...state.roles.values()].map(({ sprite }) => sprite));
  state.staged = { sprites: level.sprites.filter((sprite) => !cast.has(sprite)), lights: [...level.lights] };
  state.crowd.gather(state.player, state.actors);
}

function faceOf(state: State): World {
  const { level, player, input, hooks } = state;

  function startOver(then?: () => void): void {
    if (state.stepping) return void (state.pending = () => startOver(then));
    Object.assign(level, state.lists);
    revertLevel(level, state.pristine);
    begin(state);
    then?.();
  }

  function end(status: 'won' | 'lost', message: string): void {
    if (world.status !== 'playing') return;
    Object.assign(state.progress, { status, message: String(message) });
    world.sound(status === 'won' ? 'win' : 'lose');
    for (const { hook } of hooks.lists.end) hook(status);
  }

  const world: World = {
    level,
    player,
    input,
    get actors() {
      return state.actors;
    },
    get time() {
      return state.progress.ticks * TICK;
    },
    get status() {
      return state.progress.status;
    },
    get message() {
      const { status, message, messageUntil } = state.progress;
      return status !== 'playing' || world.time < messageUntil ? message : '';
    },
    get data() {
      return state.progress.data;
    },
    get hud() {
      return state.progress.hud;
    },

    on: (name, hook) => hooks.add(name, hook, !state.stepping),
    trigger: (zone, trigger) =>
      hooks.watch(
        checkPlace(zone),
        typeof trigger === 'function' ? { enter: trigger } : trigger,
        !state.stepping,
      ),

    spawn: (kind, options) => spawn(state, kind, options),
    remove: (actor) => remove(state, actor),
    pose(actor, texture) {
      if (actor.texture === texture) return;
      checkTexture(level, texture);
      Object.assign(actor, { texture, since: world.time });
    },
    move: (actor, east, south) => move(state, actor, east, south),
    walkTo: (actor, goal, speed = actor.speed) => walkTo(state, actor, checkPlace(goal), speed),
    findPath: (from, to) => pathFor(state, checkPlace(from), checkPlace(to)),
    canSee: (from, to) => canSee(state, from, to),
    hitscan: (from, toward) => hitscan(state, from, toward),
    hurt: (victim, amount, by) => hurt(state, victim, amount, by),

    give(item, amount = 1) {
      const total = Math.max(0, world.count(item) + checked('amount', amount));
      if (item === 'health' && amount < 0) return world.hurt(player, -amount);
      if (item === 'health') player.health = clamp(total, 0, player.maxHealth);
      else player.items[item] = total;
      for (const { hook } of hooks.lists.give) hook(item, amount);
    },
    count: (item) =>
      item === 'health' ? player.health : Object.hasOwn(player.items, item) ? player.items[item] : 0,
    arm(changes) {
      const weapon = { ...DEFAULT_WEAPON, ...changes };
      for (const texture of [weapon.texture, weapon.fireTexture]) checkTexture(level, texture);
      player.weapon = weapon;
    },
    teleport({ x, y, z, angle = player.angle }) {
      for (const [name, value] of Object.entries({ x, y, z: z ?? 0, angle }))
        checked(`camera's ${name}`, value);
      Object.assign(player, spawnPlayer(level, { x, y, z }), { angle });
    },
    open: (x, y) => open(state, x, y),

    sound(name, at) {
      if (at) checkPlace(at);
      for (const { hook } of hooks.lists.sound) hook(name, at);
    },
    say(text, seconds = MESSAGE_SECONDS) {
      const messageUntil = world.time + seconds;
      if (world.status === 'playing') Object.assign(state.progress, { message: String(text), messageUntil });
    },
    win: (text = 'You win') => end('won', text),
    lose: (text = 'You lose') => end('lost', text),
    random: () => hash(state.progress.draws++, state.progress.seed, 0),

    step(wanted = {}) {
      // Sprites cast shadows, so during a tick they must not trail their actors by a share that differs between runs.
      showActors(state, 1);
      running(state, tick, wanted);
      showActors(state, 1);
    },
    save: () => save(state),
    restore(json) {
      const saved = readSave(state, json);
      startOver(() => applySave(state, saved));
    },
    restart: () => startOver(),
  };
  return world;
}
