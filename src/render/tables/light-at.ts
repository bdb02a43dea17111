// How lit a spot is, from the same lights, shadows and falloff that are drawn.

import * as C from '../../core/constants.ts';
import { sumLights } from '../../core/light.ts';
import { checked } from '../../level/checked.ts';
import type { Level, Light } from '../../level/level.ts';
import { floorAt } from '../../level/solids.ts';
import { LIGHT_HEIGHT, litAreaOf, type LitArea } from '../../visibility/lit-area.ts';
import { brightnessOf, packLight, toPoint } from './light-sets.ts';
import { ambientTint } from './materials.ts';

export interface Lighting {
  /** Each is 1 where a surface shows its own colour, and at most 4. */
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** The three, weighed as the eye does. */
  readonly brightness: number;
}

/** The ambient and point light on something that stands at a spot. `z` defaults to 0.5 above the floor. */
export function lightAt(level: Level, spot: { x: number; y: number; z?: number }, time = 0): Lighting {
  const [x, y] = [checked("spot's x", spot.x), checked("spot's y", spot.y)];
  const z = checked("spot's z", spot.z ?? floorAt(level, x, y) + LIGHT_HEIGHT);
  const gap = (light: Light): number => Math.sqrt((light.x - x) ** 2 + (light.y - y) ** 2) - light.radius;
  const texels = [...level.lights.entries()]
    .filter(([, light]) => gap(light) < 0)
    .sort(([, a], [, b]) => gap(a) - gap(b))
    .flatMap(([index, light]) => {
      const area = litAreaOf(level, light);
      const brightness = brightnessOf(light, index, time);
      return brightness > 0 && holds(area, x, y) ? packLight(light, area, brightness) : [];
    });
  const [pointX, pointY, pointZ] = [x, y, z].map(toPoint);
  const set = Math.min(texels.length / C.TEXEL_SIZE, C.SET_MASK);
  const tint =
    ambientTint(level, 0) + sumLights(Int32Array.from(texels), set, pointX, pointY, pointZ, C.FACE_SLICE);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => ((tint >> (channel * C.TINT_BITS)) & C.TINT_MASK) / C.FULL,
  );
  return { red, green, blue, brightness: (2 * red + 5 * green + blue) / 8 };
}

function holds({ polygon }: LitArea, x: number, y: number): boolean {
  let inside = false;
  polygon.forEach(([x1, y1], i) => {
    const [x2, y2] = polygon[(i + 1) % polygon.length];
    if (y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1)) inside = !inside;
  });
  return inside;
}
