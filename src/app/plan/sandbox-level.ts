// The sandbox's walls as a level to walk in.

import { buildLevel } from '../../formats/level-json.ts';
import type { Level } from '../../level/level.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import type { Point } from '../../visibility/occluders.ts';
import { distanceToWall } from '../map/geometry.ts';
import type { Board } from './board.ts';

const TEXTURES = ['brick', 'sandstone', 'moss', 'wood', 'marble', 'stone', 'tile', 'plaster'];
/** The ground grows to hold walls that were drawn beyond it, up to this far from its corner. */
const MAX_REACH = 1000;

/** The player stands where the light is, and faces the nearest wall. */
export function sandboxLevel({ walls, bounds }: Board, light: Point): Level {
  const segments = [...walls.values()];
  const points = [light, ...segments.flatMap(({ from, to }) => [from, to])];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => clamp(point[axis], -MAX_REACH, MAX_REACH));
    return [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(bounds[axis + 2], ...values))];
  });
  const shifted = ([x, y]: Point): Point => [x - left, y - top];
  const [x, y] = shifted(light);
  const [{ from, to } = { from: light, to: light }] = segments.toSorted(
    (a, b) => distanceToWall(a, light) - distanceToWall(b, light),
  );
  const angle = Math.atan2(from[1] + to[1] - 2 * light[1], from[0] + to[0] - 2 * light[0]);
  return buildLevel({
    name: 'The sandbox',
    map: Array<string>(bottom - top).fill('.'.repeat(right - left)),
    legend: { '.': { floor: 'paving', ceiling: 'sky' } },
    start: { x, y, angle: angle / RADIANS_PER_DEGREE },
    segments: segments.map(({ from, to }, i) => ({
      from: shifted(from),
      to: shifted(to),
      wall: TEXTURES[i % TEXTURES.length],
    })),
    sky: 'dusk',
    ambient: '#585c80',
    shading: 0.4,
    lights: [{ x, y, color: '#ffc47a', radius: 14 }],
  });
}
