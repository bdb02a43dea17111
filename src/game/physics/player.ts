// The player's body, advanced one fixed tick at a time. Lengths are in cells and times in seconds.

import { cos, sin } from '../../level/angles.ts';
import { EYE_HEIGHT, type Level } from '../../level/level.ts';
import { turned } from '../../level/portals.ts';
import { approach, clamp, lengthOf } from '../../level/scalar.ts';
import type { Body } from './body.ts';
import { slide, type Colliders } from './collision.ts';
import type { Transform } from './crossing.ts';
import { findContacts } from './obstacles.ts';

export const TICK = 1 / 120;
export const RADIUS = 0.2;
export const STANDING_HEIGHT = 0.6;
export const CROUCHING_HEIGHT = 0.35;
export const MAX_STEP = 0.3;
export const JUMP_HEIGHT = 0.45;
export const WALK_SPEED = 2.6;
export const RUN_SPEED = 4.6;
export const GRAVITY = 11;

const CROUCH_SPEED = 1.3;
const ACCELERATION = 32;
/** How fast the body ducks and rises. */
const DUCK_SPEED = 2;
/** After a step, the eye catches up at this speed plus this many times its lag per second. */
const EYE_SPEED = 0.4;
const EYE_STIFFNESS = 10;
/** The eye keeps this far from floors and ceilings. */
const EYE_MARGIN = 0.05;

/** What the player wants during one tick. The same intents always replay to the same state. */
export interface Intent {
  /** From -1 to 1. */
  forward: number;
  right: number;
  /** The heading in degrees. */
  angle: number;
  run: boolean;
  jump: boolean;
  crouch: boolean;
}

export interface Falling extends Body {
  velocityZ: number;
  grounded: boolean;
}

export interface Walker extends Falling {
  velocityX: number;
  velocityY: number;
  /** How far the eye is above its usual place. The feet take a step at once, and the eye follows. */
  eyeLag: number;
}

export function eyeOf(player: Walker): number {
  return player.z + player.height - (STANDING_HEIGHT - EYE_HEIGHT) + player.eyeLag;
}

/** Returns the transform of any portal crossed. The caller must turn the player's heading by it. */
export function stepPlayer(
  level: Level,
  player: Walker,
  intent: Intent,
  colliders?: Colliders,
): Transform | undefined {
  let startZ = player.z;
  accelerate(player, intent);
  const crossed = slide(
    level,
    player,
    player.velocityX * TICK,
    player.velocityY * TICK,
    player.grounded ? MAX_STEP : 0,
    colliders,
  );
  if (crossed) {
    [player.velocityX, player.velocityY] = turned([player.velocityX, player.velocityY], crossed.turns);
    startZ += crossed.rise;
  }

  const { floor, ceiling } = findContacts(level, player);
  // Feet stay on the stairs on the way down, too.
  if (player.grounded && player.z - floor <= MAX_STEP) player.z = floor;
  player.eyeLag += startZ - player.z;

  const wantedHeight = intent.crouch ? CROUCHING_HEIGHT : STANDING_HEIGHT;
  player.height = Math.min(approach(player.height, wantedHeight, DUCK_SPEED * TICK), ceiling - player.z);
  if (intent.jump && player.z === floor) player.velocityZ = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);
  fall(player, floor, ceiling);

  player.eyeLag = approach(player.eyeLag, 0, (EYE_SPEED + EYE_STIFFNESS * Math.abs(player.eyeLag)) * TICK);
  const eye = eyeOf(player);
  player.eyeLag += clamp(eye, floor + EYE_MARGIN, ceiling - EYE_MARGIN) - eye;
  return crossed;
}

/** Collisions do not change the velocity. It only smooths the input, so they cannot feed back into it. */
function accelerate(player: Walker, { forward, right, angle, run, crouch }: Intent): void {
  const ducked = crouch || player.height < EYE_HEIGHT;
  const topSpeed = ducked ? CROUCH_SPEED : run ? RUN_SPEED : WALK_SPEED;
  const speed = topSpeed / Math.max(1, lengthOf(forward, right));
  const east = cos(angle);
  const south = sin(angle);
  const missingX = (forward * east - right * south) * speed - player.velocityX;
  const missingY = (forward * south + right * east) * speed - player.velocityY;
  const fraction = Math.min(1, (ACCELERATION * TICK) / lengthOf(missingX, missingY));
  player.velocityX += missingX * fraction;
  player.velocityY += missingY * fraction;
}

export function fall(body: Falling, floor: number, ceiling: number): void {
  const z = body.z + (body.velocityZ - (GRAVITY * TICK) / 2) * TICK;
  body.z = Math.max(floor, Math.min(z, ceiling - body.height));
  body.velocityZ = body.z === z ? body.velocityZ - GRAVITY * TICK : 0;
  body.grounded = body.z === floor;
}
