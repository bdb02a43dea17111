// The player's body, advanced one fixed tick at a time. Lengths are in cells and times in seconds.

import type { Level } from '../level/level.ts';
import { EYE_HEIGHT } from '../scene/view.ts';
import { gapAround, slide, type Body } from './collision.ts';
import { approach, clamp, RADIANS_PER_DEGREE } from './scalar.ts';

export const TICK = 1 / 120;
export const RADIUS = 0.2;
export const STANDING_HEIGHT = 0.6;
export const CROUCHING_HEIGHT = 0.35;
export const MAX_STEP = 0.3;
const JUMP_HEIGHT = 0.45;
export const WALK_SPEED = 2.6;
export const RUN_SPEED = 4.6;

const CROUCH_SPEED = 1.3;
const ACCELERATION = 32;
const GRAVITY = 11;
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
  readonly forward: number;
  readonly right: number;
  /** The heading in degrees. */
  readonly angle: number;
  readonly run: boolean;
  readonly jump: boolean;
  readonly crouch: boolean;
}

export interface Player extends Body {
  velocityX: number;
  velocityY: number;
  velocityZ: number;
  grounded: boolean;
  /** How far the eye is above its usual place. The feet take a step at once, and the eye follows. */
  eyeLag: number;
}

export function eyeOf(player: Player): number {
  return player.z + player.height - (STANDING_HEIGHT - EYE_HEIGHT) + player.eyeLag;
}

export function stepPlayer(level: Level, player: Player, intent: Intent): void {
  const startZ = player.z;
  accelerate(player, intent);
  slide(level, player, player.velocityX * TICK, player.velocityY * TICK, player.grounded ? MAX_STEP : 0);

  const { floor, ceiling } = gapAround(level, player);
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
}

/** Walls take nothing from the velocity: it only smooths the keys, so collisions cannot feed back into it. */
function accelerate(player: Player, { forward, right, angle, run, crouch }: Intent): void {
  const ducked = crouch || player.height < EYE_HEIGHT;
  const topSpeed = ducked ? CROUCH_SPEED : run ? RUN_SPEED : WALK_SPEED;
  const speed = topSpeed / Math.max(1, Math.sqrt(forward * forward + right * right));
  const cos = Math.cos(angle * RADIANS_PER_DEGREE);
  const sin = Math.sin(angle * RADIANS_PER_DEGREE);
  const missingX = (forward * cos - right * sin) * speed - player.velocityX;
  const missingY = (forward * sin + right * cos) * speed - player.velocityY;
  const share = Math.min(1, (ACCELERATION * TICK) / Math.sqrt(missingX * missingX + missingY * missingY));
  player.velocityX += missingX * share;
  player.velocityY += missingY * share;
}

function fall(player: Player, floor: number, ceiling: number): void {
  const z = player.z + (player.velocityZ - (GRAVITY * TICK) / 2) * TICK;
  player.z = Math.max(floor, Math.min(z, ceiling - player.height));
  player.velocityZ = player.z === z ? player.velocityZ - GRAVITY * TICK : 0;
  player.grounded = player.z === floor;
}
