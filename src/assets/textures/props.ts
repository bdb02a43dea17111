// Pickups, furniture and decals.

import type { Bitmap } from '../../level/level.ts';
import { lengthOf } from '../../level/scalar.ts';
import { burst, flame } from './fire.ts';
import { TRANSPARENT, withOpacity } from './kit.ts';
import { hedge } from './nature.ts';
import { fractal, hash, lerp } from './noise.ts';
import { CHALK, CLAY, CRIMSON, GOLD, IRON, LEAF, TEAL, WOOD, tone, type Ramp, type Rgb } from './palette.ts';
import { sculpt, paintSprite, type Part } from './sculpt.ts';

/** A turned shape, given its radius at every fourth texel from the foot up. */
function lathe(x: number, y: number, ramp: Ramp, radii: number[], light = 0): Rgb {
  const [below, above] = radii.slice(y >> 2);
  const radius = lerp(below, above, (y % 4) / 4);
  const across = x / radius + 0.35;
  if (Math.abs(x) < radius - 1)
    return tone(ramp, 0.7 + light - 0.3 * across * across + (below - above) / 30, 8);
  return Math.abs(x) < radius ? ramp[0] : TRANSPARENT;
}

const over = (front: Rgb, back: Rgb): Rgb => (front === TRANSPARENT ? back : front);

export const barrel = (): Bitmap =>
  paintSprite(28, 32, (x, y) => {
    const staves = Math.floor((x * 16) / (16 - Math.abs(y - 16) / 6)) % 5 ? 0 : -0.2;
    const hoop = y % 10 < 2;
    return lathe(x, y, hoop ? IRON : WOOD, [11, 12, 13, 14, 14, 14, 13, 12, 11], hoop ? 0 : staves);
  });

export const vase = (): Bitmap =>
  paintSprite(24, 40, (x, y) =>
    lathe(
      x,
      y,
      y % 12 < 2 || y > 38 ? GOLD : Math.abs(y - 19) + Math.abs(((x + 28) % 8) - 4) < 4 ? CHALK : TEAL,
      [7, 5, 8, 10, 12, 12, 10, 5, 4, 5, 8],
    ),
  );

export const torch = (frame: number): Bitmap =>
  paintSprite(16, 40, (x, y) =>
    over(
      lathe(x, y, y > 13 ? GOLD : WOOD, [1, 2, 2, 2, 3, 6]),
      y > 16 ? flame(x, y - 22, frame, 6) : TRANSPARENT,
    ),
  );

export const brazier = (frame: number): Bitmap =>
  paintSprite(32, 64, (x, y) =>
    over(
      lathe(x, y, y > 29 || y % 12 < 2 ? GOLD : IRON, [10, 4, 3, 5, 3, 3, 8, 13, 15], -0.1),
      y > 30 ? flame(x, y - 32, frame, 11) : TRANSPARENT,
    ),
  );

/** A lantern, which stands or hangs. */
export const lamp = (): Bitmap =>
  paintSprite(16, 32, (x, y) => {
    const lit = y > 5 && y < 17 && Math.abs(x) !== 3.5;
    return lathe(x, y, lit ? GOLD : WOOD, [3, 6, 7, 8, 8, 4, 2, 1, 1], lit ? 0.35 : 0);
  });

/** A flask of red cordial, with a white cross. */
export const health = (): Bitmap =>
  paintSprite(24, 24, (x, y) => {
    const cross = Math.min(Math.abs(x), Math.abs(y - 8)) < 1 && lengthOf(x, y - 8) < 4;
    return lathe(x, y, y > 21 ? WOOD : cross || y > 15 ? CHALK : CRIMSON, [5, 9, 10, 9, 4, 3, 5], 0.1);
  });

export const ammo = (): Bitmap =>
  paintSprite(24, 20, (x, y) =>
    lathe(((x + 12) % 8) - 4, y, y > 12 ? IRON : y > 3 && y < 7 ? CRIMSON : GOLD, [4, 4, 4, 4, 4, 1], 0.15),
  );

export const gem = (): Bitmap =>
  paintSprite(24, 20, (x, y) =>
    lathe(x, y, TEAL, [0, 4, 8, 12, 10, 6], (y > 13 ? 0.3 : 0.1) - 0.2 * (Math.floor((2 * x) / y) & 1)),
  );

// prettier-ignore
export const key = (metal: Ramp): Bitmap =>
  sculpt(16, 28, [
    [metal, [0, 16, 0, 1.5], [-5, 20, 0, 1.5], [0, 25, 0, 1.5], [5, 20, 0, 1.5], [0, 16, 0, 1.5], [0, 3, 0, 1.5], [5, 3, 0, 1.5]],
    [metal, [0, 8, 0, 1.5], [5, 8, 0, 1.5]],
  ]);

/** Arching fronds in a clay pot. */
export function plant(): Bitmap {
  const fronds = Array.from({ length: 11 }, (_, i): Part => {
    const [lean, z] = [i - 5, 20 * hash(i, 0, 1)];
    const top = 44 - lean * lean * 0.7 - z / 3;
    return [
      LEAF,
      [0, 12, z, 1],
      [lean * 1.5, top - 5, z, 1],
      [lean * 3, top, z, 2.5],
      [lean * 4.4, top + 2 - Math.abs(lean) * 1.6, z, 0.6],
    ];
  });
  return sculpt(48, 48, fronds, (x, y) => lathe(x, y, CLAY, [5, 7, 8, 9, 9], y > 12 ? 0.1 : -0.1));
}

/** A flash that burns out from the middle. */
export const spark = (frame: number): Bitmap =>
  paintSprite(32, 32, (x, y) =>
    lengthOf(x, y - 16) < 4 * frame - 3 ? TRANSPARENT : burst(x, y - 16, 9 + 2 * frame),
  );

export const fireball = (frame: number): Bitmap =>
  paintSprite(32, 32, (x, y) => burst(frame & 1 ? y - 16 : x, frame & 1 ? x : y - 16, 14 + (frame >> 1)));

export const crack = (): Bitmap =>
  paintSprite(48, 48, (x, y) => {
    const across = Math.min(
      Math.abs(x + 12 * fractal(0, y, 8, 1)),
      Math.abs(y - 24 - x / 2 + 12 * fractal(x, 0, 8, 2)),
    );
    return withOpacity(IRON[0], 1.8 - across - lengthOf(x, y - 24) / 15);
  });

export const mossPatch = (): Bitmap =>
  paintSprite(48, 48, (x, y) =>
    lengthOf(x, y - 24) < 17 + 20 * fractal(x, y, 8, 3) ? hedge(x, -y) : TRANSPARENT,
  );

/** A plaque with an arrow that points up. */
export const sign = (): Bitmap =>
  paintSprite(24, 24, (x, y) => {
    const gilded =
      Math.max(Math.abs(x), Math.abs(y - 12)) > 10 || (y > 4 && Math.abs(x) < (y > 12 ? 20 - y : 2));
    return tone(gilded ? GOLD : TEAL, (gilded ? 0.6 : 0.15) + (y - x) / 140);
  });
