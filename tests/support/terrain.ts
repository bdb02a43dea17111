import { buildLevel } from '../../src/formats/level-json.ts';
import { createRandom } from '../../src/validation/random.ts';

/** A wide level under the sky: terraces, with pits, towers and roofs of one cell scattered over them. */
export function randomTerrain(seed) {
  const random = createRandom(seed);
  const sides = random.pick([
    [random.whole(96, 160), random.whole(96, 160)],
    [2048, random.whole(1, 12)],
  ]);
  const [width, height] = random.chance(0.5) ? sides : sides.toReversed();
  const [relief, clutter] = [random.pick([0, 0.125, 1]), random.pick([0, 0.002, 0.02, 0.2])];
  const ground = (floorHeight) => ({ floor: 'grass', side: 'rock', ceiling: 'sky', floorHeight });
  const legend = {
    ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((step) => [step, ground(step * relief)])),
    p: ground(-2),
    m: { wall: 'moss', height: 0.5 },
    T: { wall: 'stone', height: random.pick([1, 6, 64]) },
    r: { floor: 'tile', ceiling: 'planks', ceilingHeight: random.pick([0.5, 2, 9]) },
  };
  const symbolAt = (x, y) =>
    random.chance(clutter)
      ? random.pick([...'pmTr'])
      : Math.round(3 + 3 * Math.sin(x / 19) * Math.cos(y / 13));
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
  map[0] = `3${map[0].slice(1)}`;
  return buildLevel({ map, legend, start: { x: 0.5, y: 0.5, angle: 45 } });
}
