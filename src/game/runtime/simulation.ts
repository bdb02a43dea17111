// A fixed timestep: runs the ticks that are due, and interpolates each frame between the last two.

import { lengthOf } from '../../level/scalar.ts';
import type { Spot } from '../../render/line-of-sight.ts';
import { syncSprites } from '../actors.ts';
import { endOf, lerpPoint, transformPoint } from '../physics/crossing.ts';
import { eyeOf, TICK } from '../physics/player.ts';
import type { State } from '../state.ts';
import { ownActions, restingInput } from '../tick.ts';
import type { Input } from '../types.ts';

/**
 * `turns` corrects the heading, in quarter turns, while the interpolated eye is short of a portal that the player
 * has crossed.
 */
type EyePose = Spot & { readonly turns: number };

export interface Simulation {
  /** How many ticks it has run. */
  readonly ticks: number;
  /** Lets time pass, and returns where the eye is then. */
  advance(seconds: number, input: Partial<Input>): EyePose;
}

/** No tick of walking, falling or climbing moves the eye this far. */
const TELEPORT = 0.5;

export function createSimulation(state: State): Simulation {
  const { world, player } = state;
  const before = { x: 0, y: 0, z: 0 };
  const after = { x: NaN, y: NaN, z: NaN };
  const buttons = ['jump', 'use', 'fire', ...ownActions(state.rules)];
  const tapped: Record<string, boolean> = {};
  const next = restingInput(state.rules);
  let ticksOwed = 0;

  function noteEye(spot: Spot): void {
    spot.x = player.x;
    spot.y = player.y;
    spot.z = eyeOf(player);
  }

  const simulation = {
    ticks: 0,
    advance(seconds: number, input: Partial<Input>): EyePose {
      // A hook may ask for a view during a tick. That must not run another tick.
      if (state.stepping) return { ...before, turns: 0 };
      // The game may have moved the player since the last frame.
      if (after.x !== player.x || after.y !== player.y || after.z !== eyeOf(player)) noteEye(before);
      Object.assign(next, input);
      // A frame shorter than a tick may run none, and must not lose a press.
      for (const button of buttons) next[button] = tapped[button] ||= Boolean(input[button]);
      const due = Math.floor((ticksOwed += seconds / TICK));
      ticksOwed -= due;
      for (let tick = 0; tick < due; tick++, simulation.ticks++) {
        noteEye(before);
        world.step(next);
        if (state.crossed) Object.assign(before, transformPoint(state.crossed, before));
        // A hook may have turned the player, or sent them elsewhere.
        next.angle = player.angle;
        if (lengthOf(player.x - before.x, player.y - before.y) > TELEPORT) noteEye(before);
        for (const button of buttons) tapped[button] = false;
      }
      noteEye(after);
      syncSprites(state, ticksOwed);
      return endOf(state.level, after, lerpPoint(before, after, ticksOwed));
    },
  };
  return simulation;
}
