// Turns input into a camera. The body moves in fixed ticks, but the head turns once per frame, so that the
// picture follows the mouse with no delay.

import type { Camera, Level } from '../level/level.ts';
import { cameraOf, viewOf } from '../scene/view.ts';
import { clamp, RADIANS_PER_DEGREE } from '../sim/scalar.ts';
import { createSimulation } from '../sim/simulation.ts';
import type { Action } from './keys.ts';

const TURN_DEGREES_PER_SECOND = 140;
const LOOK_HEIGHTS_PER_SECOND = 0.7;
const MOUSE_DEGREES_PER_PIXEL = 0.12;

/** One frame's worth of input. */
export interface Input {
  readonly seconds: number;
  readonly actions: ReadonlySet<Action>;
  /** In pixels, with the sensitivity applied. */
  readonly mouse: { readonly x: number; readonly y: number };
}

export interface Lens {
  readonly fov: number;
  /** The frame's width over its height. */
  readonly aspect: number;
  readonly lookLimit: number;
}

export type Controller = (input: Input, lens: Lens) => Required<Camera>;

/** Starts as near to `start` as there is room, or if `exact`, shows that very camera until the first input. */
export function createController(level: Level, start: Camera, exact = false): Controller {
  // This also refuses a camera that cannot be drawn.
  const { z: defaultZ } = cameraOf(viewOf(level, start));
  const simulation = createSimulation(level, start);
  let { angle, look = 0 } = start;

  return ({ seconds, actions, mouse }, { fov, aspect, lookLimit }) => {
    exact &&= actions.size === 0 && mouse.x === 0 && mouse.y === 0;
    if (exact) return { x: start.x, y: start.y, z: start.z ?? defaultZ, angle, look, fov: start.fov ?? fov };
    const axis = (plus: Action, minus: Action): number => +actions.has(plus) - +actions.has(minus);

    angle += axis('turnRight', 'turnLeft') * TURN_DEGREES_PER_SECOND * seconds;
    angle += mouse.x * MOUSE_DEGREES_PER_PIXEL;
    angle -= 360 * Math.floor(angle / 360);

    // In frame heights, so that the middle of the picture moves as fast up and down as it does sideways.
    const focal = aspect / 2 / Math.tan((fov / 2) * RADIANS_PER_DEGREE);
    look += axis('lookUp', 'lookDown') * LOOK_HEIGHTS_PER_SECOND * seconds;
    look -= mouse.y * MOUSE_DEGREES_PER_PIXEL * RADIANS_PER_DEGREE * focal;
    look = clamp(look, -lookLimit, lookLimit);

    const eye = simulation.advance(seconds, {
      forward: axis('forward', 'back'),
      right: axis('right', 'left'),
      angle,
      run: actions.has('run'),
      jump: actions.has('jump'),
      crouch: actions.has('crouch'),
    });
    return { ...eye, angle, look, fov };
  };
}
