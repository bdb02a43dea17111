// The level's lights in play: the game's own first, and then those that actors and the player carry.

import { headingOf } from '../level/angles.ts';
import { DEFAULT_LIGHT, type Level, type Light } from '../level/level.ts';
import { clamp } from '../level/scalar.ts';
import type { Spot } from '../render/line-of-sight.ts';
import { eyeOf } from './physics/player.ts';
import type { State } from './state.ts';
import type { CarriedLight } from './types.ts';

/** The player's light is this far below the eye. At the eye, its shadows would be hidden behind what casts them. */
const HAND_DROP = 0.1;

/** Fills in the defaults for a light that the game added to `level.lights` itself. */
function withDefaults(light: Light): Light {
  light.color ??= DEFAULT_LIGHT.color;
  light.radius ??= DEFAULT_LIGHT.radius;
  return light;
}

/** Returns the number of lights. */
export function fillLightDefaults({ lights }: Level): number {
  for (const light of lights) withDefaults(light);
  return lights.length;
}

/** The lights that nobody carries. */
export const fixedLights = ({ level, carried }: State): Light[] =>
  level.lights.filter((light) => !carried.has(light)).map(withDefaults);

function updateLight(
  shown: Light,
  light: CarriedLight,
  x: number,
  y: number,
  z: number,
  angle: number,
  pitch: number,
): void {
  shown.x = x;
  shown.y = y;
  shown.z = z;
  shown.color = light.color ?? DEFAULT_LIGHT.color;
  shown.radius = light.radius ?? DEFAULT_LIGHT.radius;
  shown.intensity = light.intensity;
  shown.flicker = light.flicker;
  shown.cone = light.cone;
  // Turning a light that has no cone would only make frames be drawn again.
  shown.angle = light.cone && angle + (light.angle ?? 0);
  shown.pitch = light.cone && clamp(pitch + (light.pitch ?? 0), -90, 90);
}

/** Between ticks, the player's light goes with the camera. */
export function aimPlayerLight(
  { player, playerLight }: State,
  { x, y, z }: Spot,
  angle: number,
  slope: number,
): void {
  if (player.light) updateLight(playerLight, player.light, x, y, z - HAND_DROP, angle, headingOf(1, slope));
}

/** Puts each carried light in the middle of its actor's sprite. The order decides the flicker, so it is fixed. */
export function syncLights(state: State): void {
  const {
    level: { lights },
    player,
  } = state;
  let count = 0;
  for (const light of lights) if (!state.carried.has(light)) lights[count++] = withDefaults(light);
  for (const record of state.records.values()) {
    const { light, height } = record.actor;
    if (!light) continue;
    const { x, y, z = 0, angle = 0 } = record.sprite;
    if (!record.light) state.carried.add((record.light = { x, y, z, ...DEFAULT_LIGHT }));
    updateLight((lights[count++] = record.light), light, x, y, z + height / 2, angle, 0);
  }
  if (player.light) {
    lights[count++] = state.playerLight;
    aimPlayerLight(state, { x: player.x, y: player.y, z: eyeOf(player) }, player.angle, player.slope);
  }
  lights.length = count;
}
