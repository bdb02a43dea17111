// Helpers for procedural textures. A texture is a function from a texel to its colour, lit from the upper left.

import type { Bitmap } from '../../level/level.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { SIZE, fractal, hash, noise, wrap } from './noise.ts';
import type { Rgb } from './palette.ts';

export type Pattern = (x: number, y: number, frame: number) => Rgb;

/** Added to a colour, makes it transparent. A colour's top byte is 255 minus its alpha. */
export const TRANSPARENT = -0x1000000;

export const withOpacity = (color: Rgb, opacity: number): Rgb => color | (~(255 * clamp(opacity)) << 24);

export function toBitmap(width: number, colors: Int32Array): Bitmap {
  const data = new Uint8Array(colors.length * 4);
  const view = new DataView(data.buffer);
  for (let i = 0; i < colors.length; i++) view.setInt32(i * 4, (colors[i] << 8) | (~colors[i] >>> 24));
  return { width, height: colors.length / width, data };
}

export function paint(pattern: Pattern, frame = 0, width = SIZE, height = SIZE): Bitmap {
  return toBitmap(
    width,
    new Int32Array(width * height).map((_, i) => pattern(i % width, Math.floor(i / width), frame)),
  );
}

/** How far a texel's centre is from the middle of the texture, along one axis. */
export const fromMiddle = (position: number): number => Math.abs(position + 0.5 - SIZE / 2);

/** Bump shading for a height field: positive where it faces the upper left. */
export const relief = (height: (x: number, y: number) => number, x: number, y: number): number =>
  height(x, y) - height(x - 1, y - 1);

/** The light on a weathered surface: stains, bumps and pores, within about 0.15 of zero. */
export const weathering = (x: number, y: number, seed: number): number =>
  0.16 * fractal(x, y, 16, seed) +
  0.14 * relief((u, v) => Math.round(3 * fractal(u, v, 8, seed + 9)) / 3, x, y) +
  0.04 * (hash(x, y, seed) - 0.5);

interface Piece {
  /** A random number from 0 to 1, the same all over one block or stone. */
  readonly variation: number;
  /** Texels to the nearest joint: below 1 in the joint itself. */
  readonly inset: number;
  /** From -1 on the edges in shadow to 1 on those in the light. */
  readonly bevel: number;
}

/** Courses of blocks with chipped edges. Each course is `stagger` texels further along than the last. */
export function block(x: number, y: number, width: number, height: number, stagger = 0, wear = 0): Piece {
  const course = Math.floor(y / height);
  const along = wrap(x + course * stagger, SIZE);
  const chip = wear * Math.max(0, noise(x, y, 4, 4, width));
  const left = (along % width) + 1;
  const top = (y % height) + 1;
  const lit = Math.min(left, top) - chip;
  const shaded = Math.min(width - left, height - top) - chip;
  const inset = Math.round(Math.min(lit, shaded));
  return {
    variation: hash(Math.floor(along / width), course, width + height),
    inset,
    bevel: (lit < shaded ? 1 : -1) * (inset < 2 ? 1 : inset < 3 ? 0.3 : 0),
  };
}

/** Rounded stones of about `width` by `height`, packed tight: the cells of a Voronoi diagram. */
export function pebble(x: number, y: number, width: number, height: number, seed: number): Piece {
  let nearest = SIZE;
  let second = SIZE;
  let variation = 0;
  let bevel = 0;
  for (let i = 0; i < 9; i++) {
    const column = Math.floor(x / width) + (i % 3) - 1;
    const row = Math.floor(y / height) + Math.floor(i / 3) - 1;
    const random = (salt: number): number =>
      hash(wrap(column, SIZE / width), wrap(row, SIZE / height), seed + salt);
    const toX = column + 0.1 + 0.8 * random(0) - x / width;
    const toY = row + 0.1 + 0.8 * random(1) - y / height;
    const distance = lengthOf(toX, toY);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, variation, bevel] = [distance, random(2), (toX + 2 * toY) * distance];
  }
  return { variation, inset: (second - nearest) * height, bevel };
}

/** The light on a piece of masonry around `base`: its own tint, its bevel, and dark joints. */
export const pieceLight = ({ variation, inset, bevel }: Piece, base: number, variety: number): number =>
  inset < 1 ? base - 0.3 : base + variety * (variation - 0.5) + 0.12 * bevel;

/** Texels outside an archway that is twice `radius` wide, from row `top` down to `sill`. Negative inside. */
export const outsideArch = (x: number, y: number, radius: number, top: number, sill: number): number =>
  Math.max(lengthOf(fromMiddle(x), Math.max(0, top + radius - y)) - radius, y - sill);

/** A distance whose contours are eight-pointed stars: a square laid over a diamond. */
export const starDistance = (across: number, down: number): number =>
  Math.floor(Math.min(Math.max(across, down) + 3, across + down - 1));
