// Walls and floors of stone and clay.

import { block, fromMiddle, pebble, pieceLight, relief, starDistance, weathering } from './kit.ts';
import { fractal, noise } from './noise.ts';
import { CHALK, CLAY, GOLD, LEAF, SAND, STONE, TEAL, mix, tone, type Rgb } from './palette.ts';

/** A hairline crack with a lit lower lip, which comes and goes. */
function crack(x: number, y: number, seed: number): number {
  const side = (u: number, v: number): number => Number(fractal(u, v, 32, seed) > 0);
  return noise(x, y, 16, 16, seed + 7) > 0.15 ? -0.14 * Math.abs(relief(side, x, y)) : 0;
}

export function brick(x: number, y: number): Rgb {
  const piece = block(x, y, 16, 8, 8, 1.8);
  const worn = weathering(x, y, 1);
  return piece.inset < 1 ? tone(STONE, 0.3 + worn) : tone(CLAY, pieceLight(piece, 0.54, 0.26) + worn);
}

export function stone(x: number, y: number): Rgb {
  const piece = block(x, y, y & 16 ? 16 : 32, 16, 11, 3);
  const light = pieceLight(piece, 0.52, 0.2) + weathering(x, y, 2) + crack(x, y, 3);
  return mix(tone(STONE, light), tone(SAND, light), piece.variation > 0.6 ? 0.15 : 0);
}

export function sandstone(x: number, y: number): Rgb {
  const strata = 0.07 * noise(x, y, 32, 2, 4);
  return tone(
    SAND,
    pieceLight(block(x, (y + 63) % 64, 32, 16, 16, 2.2), 0.68, 0.16) + 0.8 * weathering(x, y, 5) + strata,
  );
}

export function moss(x: number, y: number): Rgb {
  const growth = (u: number, v: number): number => fractal(u, v, 16, 6) + 0.2 * noise(u, v, 2, 4, 7);
  const thickness = growth(x, y) + ((y + 2) % 16 < 5 ? 0.1 : 0);
  if (thickness > 0.07) return tone(LEAF, 0.34 + 0.6 * thickness + relief(growth, x, y));
  return mix(stone(x, y), LEAF[0], thickness > 0.02 ? 0.45 : 0.15);
}

export function marble(x: number, y: number): Rgb {
  const piece = block(x, y, 32, 32);
  const vein = Math.abs(fractal(x + y, y + Math.floor(piece.variation * 64), 32, 8));
  const light = 0.6 * (pieceLight(piece, 0, 0.1) + 0.2 * fractal(x, y, 16, 9));
  const veined = Math.max(0, 0.13 - 4 * vein);
  return (x ^ y) & 32 ? tone(STONE, 0.42 + light + veined) : tone(CHALK, 0.76 + light - veined);
}

/** Glazed tiles: a star in each, and a gold stud where four meet. */
export function tile(x: number, y: number): Rgb {
  const across = fromMiddle((x % 32) + 16.5);
  const down = fromMiddle((y % 32) + 16.5);
  const star = starDistance(across, down);
  const light = 0.6 * (pieceLight(block(x, y, 32, 32), 0, 0.1) + weathering(x, y, 10));
  if (across + down < 4 || across + down > 25) return tone(GOLD, 0.62 + light);
  return star === 10 || star === 11
    ? tone(CHALK, 0.75 + light)
    : tone(TEAL, (star < 10 ? 0.24 : 0.5) + light);
}

/** Lime render, with the marks of the trowel. */
export function plaster(x: number, y: number): Rgb {
  const strokes = relief((u, v) => Math.round(4 * fractal(u, v, 16, 14)), x, y);
  return tone(CHALK, 0.72 + 0.9 * weathering(x, y, 12) + 0.04 * strokes + crack(x, y, 13), 32);
}

export function cobble(x: number, y: number): Rgb {
  const piece = pebble(x, y, 8, 8, 15);
  const light = pieceLight(piece, 0.58, 0.22) + 0.1 * piece.bevel + 0.5 * weathering(x, y, 18);
  return mix(tone(STONE, light), tone(SAND, light), 0.5 * piece.variation);
}

export function paving(x: number, y: number): Rgb {
  const piece = block(x, y, y & 16 ? 32 : 16, 16, 5, 2.5);
  const light = 0.6 + 0.8 * (pieceLight(piece, 0, 0.2) + weathering(x, y, 19) + crack(x, y, 20));
  if (piece.inset < 1 && noise(x, y, 16, 16, 21) > 0.1) return mix(tone(LEAF, light + 0.1), SAND[1], 0.35);
  return mix(tone(CHALK, light - 0.1), tone(SAND, light), 0.3 + 0.3 * piece.variation);
}

/** The light on overlapping rounded roof tiles. */
function scales(x: number, y: number): number {
  const across = ((x + (y & 8) / 2) % 8) - 3;
  if ((y % 8) + (across * across) / 5 > 7.5) return 0.24;
  return 0.34 + 0.05 * (y % 8) - 0.02 * across + 0.2 * block(x, y, 8, 8, 4).variation;
}

export const roof = (x: number, y: number): Rgb => tone(CLAY, scales(x, y));

/** Glazed roof tiles, with a gilded course. */
export const glaze = (x: number, y: number): Rgb =>
  tone(y >> 3 === 2 ? GOLD : TEAL, scales(x, y) + (y >> 3 === 2 ? 0.1 : -0.06));
