// How lit a spot is, from the same lights, shadows and falloff that are drawn.

import * as C from '../core/constants.ts';
import { addLight, LightSum, attenuationOf, tintOfSum } from '../core/light.ts';
import { Receiver } from '../core/receiver.ts';
import { checked } from '../level/checked.ts';
import { cellTypeAt, MAX_HEIGHT, type Level } from '../level/level.ts';
import { LIGHT_HEIGHT } from '../level/lights.ts';
import { floorAt } from '../level/solids.ts';
import { ambientTint } from './tables/materials.ts';
import { sceneAt, tablesOf } from './tables/scene.ts';
import { reachesSprite } from './tables/sprite-light.ts';

export interface Lighting {
  /** Each is 1 where a surface shows its own colour, and at most 4. */
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** The three, weighed as the eye does. */
  readonly brightness: number;
}

/** The light on something that stands at a spot. `z` defaults to 0.5 above the floor. */
export function lightAt(level: Level, spot: { x: number; y: number; z?: number }, time = 0): Lighting {
  const [x, y] = [checked("spot's x", spot.x), checked("spot's y", spot.y)];
  const z = checked("spot's z", spot.z ?? floorAt(level, x, y) + LIGHT_HEIGHT);
  const scene = sceneAt(level, time);
  scene.lights.update(time);
  const tables = tablesOf(level, scene);
  const point = new Receiver();
  const sum = new LightSum();
  if (cellTypeAt(level, x, y) && Math.abs(z) <= 4 * MAX_HEIGHT) {
    [point.x, point.y, point.z] = [x, y, z].map((units) => Math.floor(units * C.UNIT) | 0);
    for (let light = 0; light < scene.lights.end; light += C.LIGHT_SIZE) {
      const share = tables.lights[light + C.LIGHT_COLOR] && attenuationOf(tables, light, point, 0);
      if (share > 0 && reachesSprite(tables, light, point, point.z)) addLight(tables, light, share, sum);
    }
  }
  const tint = ambientTint(level, 0) + tintOfSum(sum);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => ((tint >> (channel * C.TINT_BITS)) & C.TINT_MASK) / C.FULL,
  );
  return { red, green, blue, brightness: (2 * red + 5 * green + blue) / 8 };
}
