// The level's lights in play: the game's own first, and then those that actors carry.

import { DEFAULT_LIGHT, type Level, type Light } from '../level/level.ts';
import type { State } from './state.ts';

/** Gives a light that the game has pushed the defaults that it has in a file. */
function completed(light: Light): Light {
  light.color ??= DEFAULT_LIGHT.color;
  light.radius ??= DEFAULT_LIGHT.radius;
  return light;
}

/** Returns how many there are. */
export function completeLights({ lights }: Level): number {
  for (const light of lights) completed(light);
  return lights.length;
}

/** The lights that no actor carries. */
export const fixedLights = ({ level, carried }: State): Light[] =>
  level.lights.filter((light) => !carried.has(light)).map(completed);

/** Puts each carried light in the middle of its actor's sprite. The order decides the flicker, so it is fixed. */
export function showLights(state: State): void {
  const { lights } = state.level;
  let count = 0;
  for (const light of lights) if (!state.carried.has(light)) lights[count++] = completed(light);
  for (const role of state.roles.values()) {
    const { light, height } = role.actor;
    if (!light) continue;
    const { x, y, z = 0 } = role.sprite;
    if (!role.light) state.carried.add((role.light = { x, y, z, ...DEFAULT_LIGHT }));
    const shown = (lights[count++] = role.light);
    shown.x = x;
    shown.y = y;
    shown.z = z + height / 2;
    shown.color = light.color ?? DEFAULT_LIGHT.color;
    shown.radius = light.radius ?? DEFAULT_LIGHT.radius;
    shown.intensity = light.intensity;
    shown.flicker = light.flicker;
  }
  lights.length = count;
}
