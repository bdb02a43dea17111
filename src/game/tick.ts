// One tick of a world: the player, the actors, the level's moving parts, and then the game's own hooks.

import { signedAngle } from '../level/angles.ts';
import { checked } from '../level/checked.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import { file, gatherBodies, showActors, stepActor } from './actors.ts';
import { completeLights } from './lights.ts';
import { stepLoops } from './loops.ts';
import { stepFixtures } from './movers.ts';
import { RUN_SPEED, stepPlayer, TICK } from './physics/player.ts';
import { makeRoom } from './physics/spawn.ts';
import { fly } from './projectiles.ts';
import { planWaiting } from './routes.ts';
import { checkFooting } from './sleep.ts';
import type { State } from './state.ts';
import type { Input, Rules } from './types.ts';
import { use } from './use.ts';
import { fire } from './weapons.ts';

const AT_REST: Readonly<Partial<Input>> = {};
/** Cells from one footfall to the next. */
const PACE = 1.15;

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

function act({ input, progress, rules, hooks }: State): void {
  if (!rules.actions) return;
  const { held } = progress;
  progress.held = ownActions(rules).filter((action) => input[action]);
  for (const action of progress.held) {
    if (!held.includes(action)) for (const { hook } of hooks.lists.action) hook(action);
  }
}

export function tick(state: State, wanted: Partial<Input>): void {
  const { level, player, progress, input, crowd, hooks, roles } = state;
  readInput(state, wanted);
  const changed = state.changedCells();
  // Guards see by the lights and shadows of actors, which must not depend on when a frame was drawn.
  if (!state.isShown) showActors(state, 1);
  for (const role of roles.values()) {
    const { actor } = role;
    checkFooting(level, actor, role.rest, changed);
    role.x = actor.x;
    role.y = actor.y;
    role.z = actor.z;
  }
  gatherBodies(state);
  checked("player's place", player.x + player.y + player.z);
  makeRoom(level, player);

  planWaiting(state);
  walk(state);
  act(state);
  if (input.use && !progress.using) use(state);
  progress.using = input.use;
  if (input.fire) fire(state);
  let lights = -1;
  for (const role of roles.values()) {
    const { actor } = role;
    // A light that the game has just pushed needs its defaults before a guard looks by it.
    if (level.lights.length !== lights) lights = completeLights(level);
    if (actor.flight) fly(state, actor, actor.flight);
    if (roles.has(actor)) stepActor(state, actor, role);
  }
  crowd.gather(player, roles.keys());
  stepFixtures(state);
  progress.ticks++;
  if (progress.status === 'playing') hooks.runTriggers(player);
  for (const { hook } of hooks.lists.update) hook(TICK);
  stepLoops(state);
}

function walk(state: State): void {
  const { level, player, input, crowd, progress, world } = state;
  const { x, y, grounded } = player;
  player.angle = input.angle;
  player.slope = input.slope;
  state.crossed = stepPlayer(level, player, input, crowd.traffic(level, player, RUN_SPEED * TICK));
  if (state.crossed) {
    player.angle = signedAngle(player.angle + 90 * state.crossed.turns);
    file(state, player);
  }
  if (grounded && player.velocityZ > 0) world.sound('jump');
  if (player.grounded && !input.crouch && !state.crossed)
    progress.pace += lengthOf(player.x - x, player.y - y);
  if (progress.pace < PACE) return;
  progress.pace = 0;
  world.sound('step');
}
