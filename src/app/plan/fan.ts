import type { Point, VisibleEdge } from '../../visibility/occluders.ts';

/** An epsilon, in angular steps. It makes a ray through the very end of a wall stop there, as `canSee` does. */
const GRAZE = 1e-9;

/**
 * How far each of `count` evenly spread rays goes, clockwise from east: Infinity if it meets no wall. They are
 * read off the edges that the light sees, so no ray searches for its wall.
 */
export function castFan([x, y]: Point, edges: readonly VisibleEdge[], count: number): number[] {
  const step = (2 * Math.PI) / count;
  const distances = new Array<number | undefined>(count).fill(undefined);
  for (const { from, to, blocked } of edges) {
    const [ax, ay, bx, by] = [from[0] - x, from[1] - y, to[0] - x, to[1] - y];
    const area = ax * by - ay * bx;
    if (area <= 0) continue;
    const start = Math.atan2(ay, ax) + 2 * Math.PI;
    const end = start + Math.atan2(area, ax * bx + ay * by);
    for (let ray = Math.ceil(start / step - GRAZE); ray <= end / step + GRAZE; ray++) {
      const slant = Math.cos(ray * step) * (by - ay) - Math.sin(ray * step) * (bx - ax);
      const distance = blocked && slant > 0 ? area / slant : Infinity;
      distances[ray % count] = Math.min(distances[ray % count] ?? Infinity, distance);
    }
  }
  // No edge covers the directions into a solid that the light touches.
  return distances.map((distance) => distance ?? 0);
}
