// Ground, water and plants.

import { pebble, pieceLight, relief, weathering } from './kit.ts';
import { sandstone } from './masonry.ts';
import { SIZE, fractal, hash, noise, wrap } from './noise.ts';
import { CHALK, CRIMSON, GOLD, LEAF, SAND, STONE, TEAL, WOOD, mix, tone, type Rgb } from './palette.ts';

export function grass(x: number, y: number): Rgb {
  if (hash(x, y, 30) > 0.997) return x & 1 ? GOLD[3] : CHALK[3];
  const blades = relief((u, v) => noise(u, v, 1, 2, 31), x, y);
  return tone(LEAF, 0.6 + 0.2 * fractal(x, y, 8, 32) + 0.15 * blades);
}

export function sand(x: number, y: number): Rgb {
  const ripple = wrap(y + 12 * noise(x, y, 16, 16, 33), 8) / 8;
  return tone(SAND, 0.68 + 0.11 * ripple + 0.5 * weathering(x, y, 34), 32);
}

/** A net of light over a darker bed. What bends the net drifts by two texels a frame. */
export function water(x: number, y: number, frame: number): Rgb {
  const bend = (seed: number): number => 7 * noise(x + 2 * frame, y, 8, 8, seed, 32);
  const { inset } = pebble(x + bend(35), y + bend(36), 16, 16, 37);
  const swell = noise(x, y, 32, 16, 40);
  return tone(TEAL, 0.54 + 0.14 * swell + (0.3 + 0.3 * swell) / (1 + (inset * inset) / 2));
}

export function rock(x: number, y: number): Rgb {
  const piece = pebble(x + 6 * fractal(x, y, 8, 41), y + 4 * fractal(x, y, 8, 42), 32, 16, 43);
  const light = pieceLight(piece, 0.5, 0.16) + 0.06 * piece.bevel + 1.2 * weathering(x, y, 46);
  return mix(tone(STONE, light), tone(SAND, light), 0.35);
}

export function bark(x: number, y: number): Rgb {
  const ridge = (u: number, v: number): number =>
    Math.abs(noise(u + 4 * noise(u, v, 8, 8, 52), v, 4, 32, 53));
  return tone(WOOD, 0.28 + 0.6 * ridge(x, y) + 0.6 * relief(ridge, x, y) + weathering(x, y, 54));
}

/** Leaves, with a few of them in flower. */
export function hedge(x: number, y: number): Rgb {
  const { variation, inset, bevel } = pebble(x, y, 4, 4, 47);
  const clumps = relief((u, v) => noise(u, v, 8, 8, 50), x, y);
  if (variation > 0.97 && inset > 1) return tone(CRIMSON, 0.85 + 0.3 * bevel);
  return tone(LEAF, 0.3 + 0.2 * variation + 0.22 * bevel + 0.6 * clumps + 0.04 * Math.min(inset, 2));
}

/** Creepers on sandstone. They keep clear of the left and right edges, so that any wall can stand beside. */
export function ivy(x: number, y: number): Rgb {
  const covered = (u: number, v: number): boolean =>
    pebble(u, v, 4, 4, 47).variation * 0.4 + 0.7 * noise(u, v, 16, 16, 51) + Math.min(u, SIZE - u, 20) / 30 >
    0.55;
  return covered(x, y) ? hedge(x, y) : mix(sandstone(x, y), SAND[0], covered(x - 1, y - 2) ? 0.45 : 0);
}
