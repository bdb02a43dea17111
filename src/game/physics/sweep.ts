import type { Spot } from '../../render/line-of-sight.ts';
import type { Body } from './body.ts';

/**
 * Where the ray from one spot through another enters a body that is `margin` larger all round, in lengths of that
 * line. It is 0 for a ray that starts inside, and `Infinity` for one that misses.
 */
export function entryInto(body: Body, from: Spot, to: Spot, margin: number): number {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const [east, south, radius] = [body.x - from.x, body.y - from.y, body.radius + margin];
  const run = dx * dx + dy * dy;
  const outside = east * east + south * south - radius * radius;
  let [first, last] = [0, Infinity];
  if (run > 0) {
    const nearest = (east * dx + south * dy) / run;
    const halfChord = Math.sqrt(nearest * nearest - outside / run);
    // A line that passes wide has no chord, and NaN fails the last comparison.
    [first, last] = [Math.max(0, nearest - halfChord), nearest + halfChord];
  } else if (outside > 0) return Infinity;
  const [below, above] = [body.z - margin - from.z, body.z + body.height + margin - from.z];
  if (dz !== 0) {
    first = Math.max(first, Math.min(below / dz, above / dz));
    last = Math.min(last, Math.max(below / dz, above / dz));
  } else if (below > 0 || above < 0) return Infinity;
  return first <= last ? first : Infinity;
}
