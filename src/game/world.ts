// A running game without a screen. The same level, rules and inputs give the same states, in every engine.

import { useBuiltInTextures } from '../assets/textures/built-in.ts';
import { hash } from '../assets/textures/noise.ts';
import { checked } from '../level/checked.ts';
import { copyLevel } from '../level/edit.ts';
import { DEFAULT_LIGHT, type Level } from '../level/level.ts';
import { checkTextureSource, setTexture } from '../level/set-texture.ts';
import { watchCells } from './physics/changed-cells.ts';
import { Crowd } from './physics/crowd.ts';
import { TICK } from './physics/player.ts';
import { clamp } from '../level/scalar.ts';
import { spawnPlayer } from './physics/spawn.ts';
import {
  adoptSprites,
  checkPose,
  dismissActors,
  gatherBodies,
  move,
  remove,
  showActors,
  spawn,
} from './actors.ts';
import { Cast } from './cast.ts';
import { checkPlace } from './check-place.ts';
import { canReach, canSee, explode, hitscan, hurt, isTarget, seenAt } from './combat.ts';
import { open } from './fixtures.ts';
import { Hooks } from './hooks.ts';
import { revertLevel } from './level-diff.ts';
import { fixedLights } from './lights.ts';
import { playMusic, startLoop } from './loops.ts';
import { shoot } from './projectiles.ts';
import { pathFor } from './routes.ts';
import { applySave, arrivalFrom, readSave, save } from './save.ts';
import { freshPlayer, freshProgress, refill, type Arrival, type Stage, type State } from './state.ts';
import { ownActions, restingInput, tick } from './tick.ts';
import type { Actor, Player, Rules, World } from './types.ts';
import { walkTo } from './walking.ts';
import { warningsUnder } from './warnings.ts';
import { arm, switchWeapon } from './weapons.ts';

const MESSAGE_SECONDS = 3;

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

/** Runs the game's own code. A restart, restore or change of level that it asks for waits until it is done. */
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

/** `then` takes the world on from where `setup` leaves it. */
function begin(state: State, arrival: Arrival, then?: () => void): void {
  Object.assign(state, state.stages[arrival.index], { arrival });
  const { level, rules, world, player, hooks } = state;
  const { player: kit, data } = structuredClone(arrival);
  hooks.reset();
  dismissActors(state);
  state.progress = freshProgress(checked('seed', rules.seed ?? 0));
  Object.assign(state.progress.data, data);
  refill(player, { ...freshPlayer(), ...kit });
  if (player.weapon) arm(state, player.weapon);
  world.teleport(level.start);
  gatherBodies(state);
  adoptSprites(state);
  // A level with something to shoot and no script is a game too.
  if (!rules.setup && !player.weapon && world.actors.some(({ health }) => health > 0)) world.arm();
  running(
    state,
    () => {
      rules.setup?.(world);
      state.staged = { sprites: state.cast.sceneryOf(level.sprites), lights: fixedLights(state) };
      then?.();
      gatherBodies(state);
      showActors(state, 1);
      for (const { hook } of hooks.lists.start) hook();
    },
    undefined,
  );
}

function faceOf(state: State): World {
  const { player, input, hooks } = state;

  function startOver(arrive: () => Arrival, then?: () => void): void {
    if (state.stepping) return void (state.pending = () => startOver(arrive, then));
    const arrival = arrive();
    Object.assign(state.level, state.lists);
    revertLevel(state.level, state.pristine);
    begin(state, arrival, then);
  }

  function end(status: 'won' | 'lost', message: string): void {
    if (world.status !== 'playing') return;
    Object.assign(state.progress, { status, message: String(message) });
    world.sound(status === 'won' ? 'win' : 'lose');
    for (const { hook } of hooks.lists.end) hook(status);
  }

  const world: World = {
    get level() {
      return state.level;
    },
    get levelIndex() {
      return state.arrival.index;
    },
    levelCount: state.stages.length,
    player,
    input,
    get actors() {
      return (state.actors ??= [...state.roles.keys()]);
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
      checkPose(state, texture);
      Object.assign(actor, { texture, since: world.time });
    },
    move: (actor, east, south, onHit) => move(state, actor, east, south, onHit),
    walkTo: (actor, goal, speed = actor.speed) => walkTo(state, actor, checkPlace(goal), speed),
    findPath: (from, to) => pathFor(state, checkPlace(from), checkPlace(to)),
    canSee: (from, to) => canSee(state, from, to),
    seenAt: (from, to) => seenAt(state, from, to),
    hitscan: (from, toward) => hitscan(state, from, toward),
    canReach: (from, to) => canReach(state, from, to),
    shoot: (kind, from, toward) => shoot(state, kind, from, toward),
    explode: (at, blast) => explode(state, at, blast),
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
    arm: (weapon) => arm(state, weapon),
    switchWeapon: (to = 1) => switchWeapon(state, to),
    teleport({ x, y, z, angle = player.angle }) {
      for (const [name, value] of Object.entries({ x, y, z: z ?? 0, angle }))
        checked(`camera's ${name}`, value);
      Object.assign(player, spawnPlayer(state.level, { x, y, z }), { angle });
      state.crowd.add(player);
      state.targets.add(player);
    },
    open: (x, y) => open(state, x, y),

    sound(name, at) {
      if (at) checkPlace(at);
      for (const { hook } of hooks.lists.sound) hook(name, at);
    },
    loop: (name, options) => startLoop(state, name, options),
    music: (name, options) => playMusic(state, name, options),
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
      startOver(
        () => saved.arrival,
        () => applySave(state, saved),
      );
    },
    restart: () => startOver(() => ({ index: 0 })),
    restartLevel: () => startOver(() => state.arrival),
    goTo(index) {
      if (!Number.isInteger(index) || !state.stages[index])
        throw new RangeError(
          `There is no level ${index}. The game has levels 0 to ${state.stages.length - 1}`,
        );
      // One who dies on the way out starts this level again, and not the next one dead.
      if (state.stepping) state.pending = () => player.health > 0 && world.goTo(index);
      else startOver(() => arrivalFrom(state, index));
    },
  };
  return world;
}
