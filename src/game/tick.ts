// One tick of a world: the player, the actors, the level's moving parts, and then the game's own hooks.

import { signedAngle } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import { addToGrids, rebuildGrids, stepActor, syncSprites } from './actors.ts';
import { fillLightDefaults } from './lights.ts';
import { stepLoops } from './loops.ts';
import { stepFixtures } from './movers.ts';
import { RUN_SPEED, stepPlayer, TICK } from './physics/player.ts';
import { makeRoom } from './physics/spawn.ts';
import { fly } from './projectiles.ts';
import { planWaiting } from './routes.ts';
import { wakeIfDisturbed } from './sleep.ts';
import type { State } from './state.ts';
import type { Input, Rules } from './types.ts';
import { use } from './use.ts';
import { fire } from './weapons.ts';

const AT_REST: Readonly<Partial<Input>> = {};
/** In cells. */
const FOOTSTEP_DISTANCE = 1.15;

export const ownActions = ({ actions = {} }: Rules): string[] => Object.keys(actions);

export function restingInput(rules: Rules = {}): Input {
  return {
    forward: 0,
    right: 0,
    angle: 0,
    slope: 0,
    run: false,
    jump: false,
    crouch: false,
    use: false,
    fire: false,
    ...Object.fromEntries(ownActions(rules).map((action) => [action, false])),
  };
}

function readInput({ input, player, progress, rules }: State, wanted: Partial<Input>): void {
  for (const key in wanted) {
    if (!Object.hasOwn(input, key))
      throw new RangeError(
        `An input has no "${key}". It has ${Object.keys(input).join(', ')}, and any "actions" of the rules`,
      );
  }
  const given = progress.status === 'playing' ? wanted : AT_REST;
  input.forward = clamp(checked("input's forward", given.forward ?? 0), -1, 1);
  input.right = clamp(checked("input's right", given.right ?? 0), -1, 1);
  input.angle = checked("input's angle", wanted.angle ?? player.angle);
  input.slope = checked("input's slope", given.slope ?? 0);
  input.run = given.run ?? false;
  input.jump = given.jump ?? false;
  input.crouch = given.crouch ?? player.health === 0;
  input.use = given.use ?? false;
  input.fire = given.fire ?? false;
  for (const action in rules.actions) input[action] = Boolean(given[action]);
}

function runActions({ input, progress, rules, hooks }: State): void {
  if (!rules.actions) return;
  const { held } = progress;
  progress.held = ownActions(rules).filter((action) => input[action]);
  for (const action of progress.held) {
    if (!held.includes(action)) for (const { hook } of hooks.lists.action) hook(action);
  }
}

export function tick(state: State, wanted: Partial<Input>): void {
  const { level, player, progress, input, solidBodies, hooks, records } = state;
  readInput(state, wanted);
  const changed = state.changedCells();
  // Guards see by light, which actors carry and block, so it must not depend on when a frame was drawn.
  if (!state.areSpritesSynced) syncSprites(state, 1);
  for (const record of records.values()) {
    const { actor } = record;
    wakeIfDisturbed(level, actor, record.sleep, changed);
    record.x = actor.x;
    record.y = actor.y;
    record.z = actor.z;
  }
  rebuildGrids(state);
  checked("player's place", player.x + player.y + player.z);
  makeRoom(level, player);

  planWaiting(state);
  walk(state);
  runActions(state);
  if (input.use && !progress.using) use(state);
  progress.using = input.use;
  if (input.fire) fire(state);
  let lights = -1;
  for (const record of records.values()) {
    const { actor } = record;
    // A light that a hook has just added needs its defaults before a guard samples it.
    if (level.lights.length !== lights) lights = fillLightDefaults(level);
    if (actor.flight) fly(state, actor, actor.flight);
    if (records.has(actor)) stepActor(state, actor, record);
  }
  solidBodies.rebuild(player, records.keys());
  stepFixtures(state);
  progress.ticks++;
  if (progress.status === 'playing') hooks.runTriggers(player);
  for (const { hook } of hooks.lists.update) hook(TICK);
  stepLoops(state);
}

function walk(state: State): void {
  const { level, player, input, solidBodies, progress, world } = state;
  const { x, y, grounded } = player;
  player.angle = input.angle;
  player.slope = input.slope;
  state.crossed = stepPlayer(level, player, input, solidBodies.colliders(level, player, RUN_SPEED * TICK));
  if (state.crossed) {
    player.angle = signedAngle(player.angle + 90 * state.crossed.turns);
    addToGrids(state, player);
  }
  if (grounded && player.velocityZ > 0) world.sound('jump');
  if (player.grounded && !input.crouch && !state.crossed)
    progress.pace += lengthOf(player.x - x, player.y - y);
  if (progress.pace < FOOTSTEP_DISTANCE) return;
  progress.pace = 0;
  world.sound('step');
}
