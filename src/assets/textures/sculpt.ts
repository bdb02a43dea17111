// Rasterises spheres and tapered capsules with a depth buffer, into shaded and outlined pixel art.

import type { Bitmap } from '../../level/level.ts';
import { TRANSPARENT, paint, type Pattern } from './kit.ts';
import { lerp } from './noise.ts';
import { mix, tone, type Ramp } from './palette.ts';

/** In texels: right of the picture's middle, up from its foot, and towards the viewer. */
export type Sphere = readonly [x: number, y: number, z: number, radius: number];
/** A colour ramp and one sphere, or a chain of capsules from each sphere to the next. */
export type Part = readonly [Ramp, ...Sphere[]];

const SPHERES_PER_CAPSULE = 24;
/** A texel this far behind its neighbour is part of that one's outline. */
const OUTLINE_DEPTH = 4;
const FAR = -99;
const INK = 0x11131c;

/** Paints a pattern with `x` measured from the middle of the picture, and `y` up from its bottom. */
export const paintSprite = (width: number, height: number, pattern: Pattern, frame = 0): Bitmap =>
  paint((x, y) => pattern(x + 0.5 - width / 2, height - 0.5 - y, frame), frame, width, height);

/** `overlay` is painted over the parts, with the coordinates of `paintSprite`. */
export function sculpt(
  width: number,
  height: number,
  parts: Part[],
  overlay: Pattern = () => TRANSPARENT,
): Bitmap {
  const at = (x: number, y: number): number => Math.floor(y) * width + Math.floor(x + width / 2);
  const depths = new Float64Array(width * height).fill(FAR);
  const colors = new Int32Array(width * height).fill(TRANSPARENT);

  function stamp(ramp: Ramp, [x, y, z, radius]: number[]): void {
    for (let row = Math.floor(y - radius) + 0.5; row < y + radius; row++)
      for (let column = Math.floor(x - radius) + 0.5; column < x + radius; column++) {
        const [right, up] = [(column - x) / radius, (row - y) / radius];
        // Outside the sphere this is NaN, which fails the depth test.
        const out = Math.sqrt(1 - right * right - up * up);
        if (z + out * radius > depths[at(column, row)]) {
          const light = 0.7 * out + 0.5 * (up - right);
          depths[at(column, row)] = z + out * radius;
          colors[at(column, row)] = tone(ramp, light > 0.94 ? 1 : 0.36 + 0.42 * light, 8);
        }
      }
  }

  for (const [ramp, ...spheres] of parts)
    spheres.forEach((from, i) => {
      const to = spheres[i + 1];
      for (let step = 0; step < (to ? SPHERES_PER_CAPSULE : 1); step++)
        stamp(
          ramp,
          from.map((value, axis) => lerp(value, (to ?? from)[axis], step / SPHERES_PER_CAPSULE)),
        );
    });

  return paintSprite(width, height, (x, y) => {
    const [here, over] = [at(x, y), overlay(x, y, 0)];
    if (over !== TRANSPARENT) return over;
    if (![1, -1, width, -width].some((step) => depths[here + step] > depths[here] + OUTLINE_DEPTH))
      return colors[here];
    return colors[here] === TRANSPARENT ? INK : mix(colors[here], INK, 0.6);
  });
}
