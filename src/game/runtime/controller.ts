// Turns input into a camera. The body moves in fixed ticks, but the head turns once per frame, so that the
// picture follows the mouse with no delay.

import { headingOf } from '../../level/angles.ts';
import type { Camera } from '../../level/level.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { cameraOf, viewOf } from '../../render/tables/view.ts';
import { aimPlayerLight } from '../lights.ts';
import type { State } from '../state.ts';
import { ownActions, restingInput } from '../tick.ts';
import { ACTIONS, type Amounts } from './bindings.ts';
import { createSimulation } from './simulation.ts';

const TURN_DEGREES_PER_SECOND = 140;
const LOOK_HEIGHTS_PER_SECOND = 0.7;
const PITCH_DEGREES_PER_SECOND = 90;
/** The aim is a slope, so it stops this near to straight up and down. */
const MAX_AIM = 89.9;
const MOUSE_DEGREES_PER_PIXEL = 0.12;

/** One frame's worth of input. */
export interface Controls {
  readonly actions: Readonly<Amounts>;
  /** In pixels, with the sensitivity applied. */
  readonly mouse: { readonly x: number; readonly y: number };
}

export interface Lens {
  readonly fov: number;
  /** The frame's width over its height. */
  readonly aspect: number;
  readonly lookLimit: number;
  readonly truePitch: boolean;
}

export type Controller = (seconds: number, controls: Controls, lens: Lens) => Required<Camera>;

const slopeOf = (pitch: number): number => Math.tan(clamp(pitch, -MAX_AIM, MAX_AIM) * RADIANS_PER_DEGREE);
const wrapped = (angle: number): number => angle - 360 * Math.floor(angle / 360);

/** Steers a world's player. Given an `exact` camera, goes as near as there is room, but shows that very one at first. */
export function createController(state: State, exact?: Camera): Controller {
  const { level, player, world } = state;
  // This also refuses a camera that cannot be drawn.
  const { z: defaultZ } = cameraOf(viewOf(level, exact ?? level.start));
  if (exact) world.teleport(exact);
  const simulation = createSimulation(state);
  const input = restingInput(state.rules);
  const own = ownActions(state.rules);
  let { look = 0, pitch = 0 } = exact ?? level.start;
  /** Degrees that the head has turned since the last tick. */
  let turned = 0;

  return (seconds, { actions, mouse }, { fov, aspect, lookLimit, truePitch }) => {
    if (mouse.x || mouse.y || ACTIONS.some((action) => actions[action] > 0)) exact = undefined;
    turned += (actions.turnRight - actions.turnLeft) * TURN_DEGREES_PER_SECOND * seconds;
    turned += mouse.x * MOUSE_DEGREES_PER_PIXEL;

    // In frame heights, so that the middle of the picture moves as fast up and down as it does sideways.
    const focal = aspect / 2 / Math.tan((fov / 2) * RADIANS_PER_DEGREE);
    const rise = actions.lookUp - actions.lookDown;
    // Converts any `look` into `pitch`, or the reverse: the level's start or a change of setting may have left one.
    if (truePitch) {
      pitch += headingOf(focal, look) + rise * PITCH_DEGREES_PER_SECOND * seconds;
      [pitch, look] = [clamp(pitch - mouse.y * MOUSE_DEGREES_PER_PIXEL, -90, 90), 0];
    } else {
      look += slopeOf(pitch) * focal + rise * LOOK_HEIGHTS_PER_SECOND * seconds;
      look -= mouse.y * MOUSE_DEGREES_PER_PIXEL * RADIANS_PER_DEGREE * focal;
      [pitch, look] = [0, clamp(look, -lookLimit, lookLimit)];
    }

    input.forward = actions.forward - actions.back;
    input.right = actions.right - actions.left;
    input.angle = wrapped(player.angle + turned);
    input.slope = slopeOf(pitch) + look / focal;
    input.run = actions.run > 0;
    input.jump = actions.jump > 0;
    input.crouch = actions.crouch > 0;
    input.use = actions.use > 0;
    input.fire = actions.fire > 0;
    for (const action of own) input[action] = actions[action] > 0;
    const { ticks } = simulation;
    const { turns, ...eye } = simulation.advance(seconds, input);
    if (simulation.ticks !== ticks) turned = 0;
    const angle = wrapped(player.angle + turned + 90 * turns);
    // During a tick the light must not move with the camera: guards see by it, and a replay has no camera.
    if (!state.stepping) aimPlayerLight(state, eye, angle, input.slope);
    if (!exact) return { ...eye, angle, pitch, look, fov };
    return {
      x: exact.x,
      y: exact.y,
      z: exact.z ?? defaultZ,
      angle: exact.angle,
      pitch: exact.pitch ?? 0,
      look: exact.look ?? 0,
      fov: exact.fov ?? fov,
    };
  };
}
