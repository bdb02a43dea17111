// One tick of a world: the player, the actors, the level's moving parts, and then the game's own hooks.

import { checked } from '../level/checked.ts';
import { stepPlayer, TICK } from './physics/player.ts';
import { clamp, lengthOf } from '../level/scalar.ts';
import { makeRoom } from './physics/spawn.ts';
import { stepActor } from './actors.ts';
import { fire } from './combat.ts';
import { stepFixtures, use } from './fixtures.ts';
import { checkFooting } from './footing.ts';
import type { Role, State } from './state.ts';
import type { Input } from './types.ts';

const AT_REST: Readonly<Partial<Input>> = {};
/** Cells from one footfall to the next. */
const PACE = 1.15;

export function restingInput(): Input {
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
  };
}

function readInput({ input, player, progress }: State, wanted: Partial<Input>): void {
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
}

export function tick(state: State, wanted: Partial<Input>): void {
  const { level, player, progress, input, crowd, hooks, roles } = state;
  readInput(state, wanted);
  const changed = state.changedCells();
  for (const actor of state.actors) {
    const role = roles.get(actor) as Role;
    checkFooting(level, actor, role.rest, changed);
    role.x = actor.x;
    role.y = actor.y;
    role.z = actor.z;
  }
  crowd.gather(player, state.actors);
  checked("player's place", player.x + player.y + player.z);
  makeRoom(level, player);

  walk(state);
  if (input.use && !progress.using) use(state);
  progress.using = input.use;
  if (input.fire) fire(state);
  for (const actor of state.actors) stepActor(state, actor);
  crowd.gather(player, state.actors);
  stepFixtures(state);
  progress.ticks++;
  if (progress.status === 'playing') hooks.runTriggers(player);
  for (const { hook } of hooks.lists.update) hook(TICK);
}

function walk({ level, player, input, crowd, progress, world }: State): void {
  const { x, y, grounded } = player;
  player.angle = input.angle;
  stepPlayer(level, player, input, crowd.around(player, 0));
  if (grounded && player.velocityZ > 0) world.sound('jump');
  if (player.grounded && !input.crouch) progress.pace += lengthOf(player.x - x, player.y - y);
  if (progress.pace < PACE) return;
  progress.pace = 0;
  world.sound('step');
}
