// Starts and restarts a world's levels.

import { checked } from '../level/checked.ts';
import { adoptSprites, dismissActors, gatherBodies, showActors } from './actors.ts';
import { revertLevel } from './level-diff.ts';
import { fixedLights } from './lights.ts';
import { freshPlayer, freshProgress, refill, type Arrival, type State } from './state.ts';
import { arm } from './weapons.ts';

/** Runs the game's own code. A restart, restore or change of level that it asks for waits until it is done. */
export function running(state: State, work: () => void): void {
  if (state.stepping) throw new Error('A world cannot step from within its own setup or hooks');
  state.stepping = true;
  try {
    work();
  } finally {
    state.stepping = false;
  }
  const { pending } = state;
  state.pending = undefined;
  pending?.();
}

/** `then` takes the world on from where `setup` leaves it. */
export function begin(state: State, arrival: Arrival, then?: () => void): void {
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
  running(state, () => {
    rules.setup?.(world);
    state.staged = { sprites: state.cast.sceneryOf(level.sprites), lights: fixedLights(state) };
    then?.();
    gatherBodies(state);
    showActors(state, 1);
    for (const { hook } of hooks.lists.start) hook();
  });
}

/** Reverts the current level and starts one. Called from a hook, it waits for the end of the tick. */
export function startOver(state: State, arrive: () => Arrival, then?: () => void): void {
  if (state.stepping) return void (state.pending = () => startOver(state, arrive, then));
  const arrival = arrive();
  Object.assign(state.level, state.lists);
  revertLevel(state.level, state.pristine);
  begin(state, arrival, then);
}
