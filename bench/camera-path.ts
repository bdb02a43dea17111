import type { Camera, Level } from '../src/level/level.ts';
import { floorAt } from '../src/level/solids.ts';
import { castRay } from '../src/render/queries.ts';
import { createRandom } from '../src/validation/random.ts';

const STRIDE = 0.4;

/** A seeded wander from the level's start that keeps turning, and steers clear of what is just ahead. */
export function cameraPath(level: Level, frames: number): Camera[] {
  const random = createRandom(9);
  let { x, y, angle } = level.start;
  return Array.from({ length: frames }, () => {
    const z = floorAt(level, x, y) + 0.5;
    const ahead = (): [number, number, number] => [
      Math.cos((angle * Math.PI) / 180),
      Math.sin((angle * Math.PI) / 180),
      0,
    ];
    angle += random.between(-5, 30);
    for (
      let tries = 0;
      tries < 20 && (castRay(level, [x, y, z], ahead())?.distance ?? Infinity) < 2.5;
      tries++
    )
      angle += 19;
    const camera = { x, y, z, angle };
    x += ahead()[0] * STRIDE;
    y += ahead()[1] * STRIDE;
    return camera;
  });
}
