// Hangs a decal on the face of a wall or a step.

import { cellTypeAt, floorAt, type Decal, type Level, type Point } from '../../../index.ts';
import { distanceBetween } from '../../map/geometry.ts';

const OUTWARD = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] } as const;
const MAX_HEIGHT = 64;

/** How far its middle is above the floor in front of it. */
export function heightOnWall(level: Level, { x, y, z, face }: Decal): number {
  const floor = floorAt(level, x + OUTWARD[face][0] / 2, y + OUTWARD[face][1] / 2);
  return z > floor ? z - floor : 0.5;
}

/** Puts it on the nearest face that borders the cell at `point`, if there is one, and along that face at `[x, y]`. */
export function hangDecal(
  level: Level,
  values: object,
  point: Point,
  [x, y]: Point,
  height = 0.5,
): Decal | undefined {
  const [left, top] = point.map(Math.floor);
  const sides: [Point, Point, Decal['face'], Decal['face']][] = [
    [[left, y], [left - 1, top], 'east', 'west'],
    [[left + 1, y], [left + 1, top], 'west', 'east'],
    [[x, top], [left, top - 1], 'south', 'north'],
    [[x, top + 1], [left, top + 1], 'north', 'south'],
  ];
  if (!cellTypeAt(level, ...point)) return undefined;
  const own = floorAt(level, ...point);
  const [side] = sides
    .filter(([, near]) => cellTypeAt(level, ...near) && floorAt(level, ...near) !== own)
    .sort(([a], [b]) => distanceBetween(a, point) - distanceBetween(b, point));
  if (!side) return undefined;
  const [spot, near, inward, outward] = side;
  const other = floorAt(level, ...near);
  const [foot, crest] = [Math.min(own, other), Math.max(own, other)];
  // On a face that is too low for that height, it takes the middle.
  const z = Math.min(foot + height < crest ? foot + height : (foot + crest) / 2, MAX_HEIGHT);
  return { ...(values as Decal), x: spot[0], y: spot[1], z, face: other > own ? inward : outward };
}
