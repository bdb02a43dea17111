// Points and distances on the map.

import { clamp } from '../../level/scalar.ts';
import type { Bounds, Point, LineSegment } from '../../visibility/occluders.ts';

export type MapLine = readonly [Point, Point];

export function boundsAround(points: readonly Point[], margin: number): Bounds {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
}

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point some way along a direction, which is in radians. */
export function ahead([x, y]: Point, angle: number, distance: number): Point {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}

export function distanceToWall({ from, to }: LineSegment, point: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = clamp(
    ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy) || 0,
    0,
    1,
  );
  return distanceBetween(point, [from[0] + share * dx, from[1] + share * dy]);
}
