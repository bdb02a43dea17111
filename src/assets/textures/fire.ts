// Flames, flashes and the portal sprite. Each is painted around the origin, with `y` up.

import { lengthOf } from '../../level/scalar.ts';
import { TRANSPARENT, withOpacity } from './kit.ts';
import { noise, wrap } from './noise.ts';
import { TEAL, tone, type Ramp, type Rgb } from './palette.ts';

const FIRE: Ramp = [0xc23c38, 0xff8a28, 0xf0c24c, 0xfff4b8, 0xffffff];

const fireColor = (heat: number): Rgb => (heat > 0 ? tone(FIRE, heat, 4) : TRANSPARENT);

/** Tongues that rise from a bed `radius` wide, and repeat after eight frames. */
export const flame = (x: number, y: number, frame: number, radius: number): Rgb =>
  fireColor(
    0.9 -
      (y * y) / (6 * radius * radius) -
      (x * x) / (radius * radius) -
      Math.abs(x * y) / (2 * radius * radius) +
      0.8 * noise(x, y - 4 * frame, 4, 8, 1, 32),
  );

/** A ragged star. */
export function burst(x: number, y: number, radius: number): Rgb {
  const distance = lengthOf(x, y);
  return fireColor(1.5 - (1.9 * distance) / radius + noise((x / distance) * 4, (y / distance) * 4, 1, 1, 2));
}

/** Rings that sink into the middle of an oval. */
export function portal(x: number, y: number, frame: number): Rgb {
  const distance = lengthOf(1.4 * x, y - 32);
  const rings = wrap(distance + frame + 8 * noise(x, y, 8, 8, 3), 8) / 20;
  const light = distance > 26 ? 0.9 : 0.45 + rings + 2 / distance;
  return withOpacity(tone(TEAL, light, 8), Math.min(light, (32 - distance) / 5));
}
