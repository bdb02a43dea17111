// Turns rods with round ends into shaded, outlined pixel art.

import type { Bitmap } from '../../level/level.ts';
import { HOLE, paint, type Pattern } from './kit.ts';
import { lerp } from './noise.ts';
import { mix, tone, type Ramp } from './palette.ts';

/** In texels: right of the picture's middle, up from its foot, and towards the viewer. */
export type Ball = readonly [x: number, y: number, z: number, radius: number];
/** A ball, or a rod that tapers from each ball to the next. */
export type Part = readonly [Ramp, ...Ball[]];

const BALLS_PER_ROD = 24;
/** A texel this far behind its neighbour is part of that one's outline. */
const OUTLINE_DEPTH = 4;
const FAR = -99;
const INK = 0x11131c;

/** A painter whose `x` is from the middle of the picture, and whose `y` is up from its foot. */
export const upright = (width: number, height: number, painter: Pattern, frame = 0): Bitmap =>
  paint((x, y) => painter(x + 0.5 - width / 2, height - 0.5 - y, frame), frame, width, height);

/** `overlay` is painted upright over the parts, wherever it is not a hole. */
export function sculpt(width: number, height: number, parts: Part[], overlay: Pattern = () => HOLE): Bitmap {
  const at = (x: number, y: number): number => Math.floor(y) * width + Math.floor(x + width / 2);
  const depths = new Float64Array(width * height).fill(FAR);
  const colors = new Int32Array(width * height).fill(HOLE);

  function stamp(ramp: Ramp, [x, y, z, radius]: number[]): void {
    for (let row = Math.floor(y - radius) + 0.5; row < y + radius; row++)
      for (let column = Math.floor(x - radius) + 0.5; column < x + radius; column++) {
        const [right, up] = [(column - x) / radius, (row - y) / radius];
        // Outside the ball this is NaN, which is nearer than nothing.
        const out = Math.sqrt(1 - right * right - up * up);
        if (z + out * radius > depths[at(column, row)]) {
          const light = 0.7 * out + 0.5 * (up - right);
          depths[at(column, row)] = z + out * radius;
          colors[at(column, row)] = tone(ramp, light > 0.94 ? 1 : 0.36 + 0.42 * light, 8);
        }
      }
  }

  for (const [ramp, ...balls] of parts)
    balls.forEach((from, i) => {
      const to = balls[i + 1];
      for (let step = 0; step < (to ? BALLS_PER_ROD : 1); step++)
        stamp(
          ramp,
          from.map((value, axis) => lerp(value, (to ?? from)[axis], step / BALLS_PER_ROD)),
        );
    });

  return upright(width, height, (x, y) => {
    const [here, over] = [at(x, y), overlay(x, y, 0)];
    if (over !== HOLE) return over;
    if (![1, -1, width, -width].some((step) => depths[here + step] > depths[here] + OUTLINE_DEPTH))
      return colors[here];
    return colors[here] === HOLE ? INK : mix(colors[here], INK, 0.6);
  });
}
