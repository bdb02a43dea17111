// Starts and restarts a world's levels.

import { checked } from '../level/checked.ts';
import { adoptSprites, clearActors, rebuildGrids, syncSprites } from './actors.ts';
import { revertLevel } from './level-diff.ts';
import { fixedLights } from './lights.ts';
import { freshPlayer, freshProgress, refill, type Arrival, type State } from './state.ts';
import { arm } from './weapons.ts';

/** Runs the game's own code. A restart, restore or change of level that it asks for waits until it is done. */
export function runGameCode(state: State, work: () => void): void {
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

/** `afterSetup` runs between the game's `setup` and its start hooks. A restore applies its save there. */
export function startLevel(state: State, arrival: Arrival, afterSetup?: () => void): void {
  Object.assign(state, state.slots[arrival.index], { arrival });
  const { level, rules, world, player, hooks } = state;
  const { player: kit, data } = structuredClone(arrival);
  hooks.reset();
  clearActors(state);
  state.progress = freshProgress(checked('seed', rules.seed ?? 0));
  Object.assign(state.progress.data, data);
  refill(player, { ...freshPlayer(), ...kit });
  if (player.weapon) arm(state, player.weapon);
  world.teleport(level.start);
  rebuildGrids(state);
  adoptSprites(state);
  // A level with something to shoot and no script is a game too.
  if (!rules.setup && !player.weapon && world.actors.some(({ health }) => health > 0)) world.arm();
  runGameCode(state, () => {
    rules.setup?.(world);
    state.fromSetup = { sprites: state.actorSprites.sceneryOf(level.sprites), lights: fixedLights(state) };
    afterSetup?.();
    rebuildGrids(state);
    syncSprites(state, 1);
    for (const { hook } of hooks.lists.start) hook();
  });
}

/** Reverts the current level and starts one. Called from a hook, it waits for the end of the tick. */
export function startOver(state: State, arrive: () => Arrival, afterSetup?: () => void): void {
  if (state.stepping) return void (state.pending = () => startOver(state, arrive, afterSetup));
  const arrival = arrive();
  Object.assign(state.level, state.lists);
  revertLevel(state.level, state.pristine);
  startLevel(state, arrival, afterSetup);
}
