// The public `World` object. Most methods check their arguments and call the module that does the work.

import { hash } from '../assets/textures/noise.ts';
import { checked } from '../level/checked.ts';
import { clamp } from '../level/scalar.ts';
import { addToGrids, checkPose, move, remove, spawn, syncSprites } from './actors.ts';
import { explode, hitscan, hurt } from './combat.ts';
import { runGameCode, startOver } from './lifecycle.ts';
import { playMusic, startLoop } from './loops.ts';
import { open } from './movers.ts';
import { TICK } from './physics/player.ts';
import { spawnPlayer } from './physics/spawn.ts';
import { checkPlace } from './places.ts';
import { shoot } from './projectiles.ts';
import { pathFor } from './routes.ts';
import { applySave, arrivalFrom, readSave, save } from './save.ts';
import { canReach, canSee, seenAt } from './sight.ts';
import type { State } from './state.ts';
import { tick } from './tick.ts';
import type { World } from './types.ts';
import { walkTo } from './walking.ts';
import { arm, switchWeapon } from './weapons.ts';

const MESSAGE_SECONDS = 3;

export function createWorldApi(state: State): World {
  const { player, input, hooks } = state;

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
    levelCount: state.slots.length,
    player,
    input,
    get actors() {
      return (state.actors ??= [...state.records.keys()]);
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
      hooks.addTrigger(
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
      addToGrids(state, player);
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
      // Sprites cast shadows, so during a tick they must not be interpolated by frame timing.
      syncSprites(state, 1);
      runGameCode(state, () => tick(state, wanted));
      syncSprites(state, 1);
    },
    save: () => save(state),
    restore(json) {
      const saved = readSave(state, json);
      startOver(
        state,
        () => saved.arrival,
        () => applySave(state, saved),
      );
    },
    restart: () => startOver(state, () => ({ index: 0 })),
    restartLevel: () => startOver(state, () => state.arrival),
    goTo(index) {
      if (!Number.isInteger(index) || !state.slots[index])
        throw new RangeError(
          `There is no level ${index}. The game has levels 0 to ${state.slots.length - 1}`,
        );
      // If the player dies in the same tick, the change of level is dropped.
      if (state.stepping) state.pending = () => player.health > 0 && world.goTo(index);
      else startOver(state, () => arrivalFrom(state, index));
    },
  };
  return world;
}
