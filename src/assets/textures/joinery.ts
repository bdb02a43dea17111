// Things of wood and iron.

import { lengthOf } from '../../level/scalar.ts';
import {
  TRANSPARENT,
  block,
  fromMiddle,
  outsideArch,
  pieceLight,
  starDistance,
  withOpacity,
  weathering,
  type Pattern,
} from './kit.ts';
import { plaster } from './masonry.ts';
import { fractal, hash, noise, wrap } from './noise.ts';
import {
  CHALK,
  CLAY,
  CRIMSON,
  GOLD,
  IRON,
  LEAF,
  TEAL,
  WOOD,
  mix,
  tone,
  type Ramp,
  type Rgb,
} from './palette.ts';

/** The light on timber whose fibres run along `x`. */
function grain(x: number, y: number, variation: number): number {
  const seed = Math.floor(variation * 99);
  return 0.1 * wrap(y / 4 + 2 * noise(x, y, 32, 8, seed), 1) + 0.1 * noise(x, y, 16, 1, seed) - 0.05;
}

/** The light on a domed rivet and in its shadow, at an offset from its centre. */
const rivet = (x: number, y: number): number =>
  lengthOf(x, y) < 1.5 ? 0.25 - 0.14 * (x + y) : lengthOf(x - 1, y - 1) < 1.5 ? -0.18 : 0;

export function planks(x: number, y: number): Rgb {
  const piece = block(x, y, 64, 8, 24);
  if (wrap(x + (y >> 3) * 24 + 4, 64) % 59 === 0 && y % 8 === 3) return IRON[1];
  return tone(WOOD, 0.6 + 0.8 * pieceLight(piece, 0, 0.22) + grain(x, y, piece.variation));
}

/** Framed panelling. */
export function wood(x: number, y: number): Rgb {
  const { inset, variation } = block(x, y, 32, 32);
  const facing = (x % 32) + (y % 32) < 31 ? 1 : -1;
  const moulding = inset === 4 ? -0.1 - 0.16 * facing : inset === 7 ? 0.14 * facing : inset === 5 ? -0.14 : 0;
  return tone(WOOD, (inset < 4 ? 0.46 : 0.56) + moulding + grain(y, x, inset < 4 ? 0 : variation));
}

/** A plaster ceiling on joists. */
export function beams(x: number, y: number): Rgb {
  const across = (y + 28) % 32;
  if (across > 8) return mix(plaster(x, y), WOOD[1], across < 12 || across > 30 ? 0.7 : 0.4);
  return tone(WOOD, (across === 0 ? 0.6 : across > 6 ? 0.2 : 0.42) + grain(x, y, 0));
}

export function metal(x: number, y: number): Rgb {
  const piece = block(x, y, 32, 32);
  const sheen = 0.06 * noise(x, y, 16, 1, 60) - 0.003 * ((x % 32) + (y % 32));
  const light = pieceLight(piece, 0.58, 0.1) + sheen + rivet(((x % 32) % 22) - 4, ((y % 32) % 22) - 4);
  const rust = fractal(x, y, 8, 61) + 0.3 * noise(x, y, 2, 16, 62) - piece.inset / 30;
  return mix(tone(IRON, light), tone(CLAY, light - 0.1), rust > 0.12 ? 0.6 : rust > 0.02 ? 0.2 : 0);
}

export function grate(x: number, y: number): Rgb {
  const bar = (x + 10) % 16;
  const strap = (y + 18) % 32;
  const worn = weathering(x, y, 63);
  if (strap < 5) return tone(IRON, 0.52 - 0.07 * strap + rivet(bar - 1, strap - 2) + worn);
  return bar < 4
    ? tone(IRON, [0.5, 0.7, 0.4, 0.2][bar] - (strap < 7 ? 0.2 : 0) + worn)
    : TRANSPARENT + IRON[0];
}

/** A grate of broad squares, with spikes at its foot. */
export const portcullis = (x: number, y: number): Rgb =>
  y - 56 > 9 - 4 * Math.abs((x % 16) - 7.5) && y > 56 ? TRANSPARENT : grate(x, y < 52 ? (y % 16) + 8 : 0);

/** Gilded rings between two rails, in the lower half of the unit, under a row of spear heads. */
export function fence(x: number, y: number): Rgb {
  const across = Math.abs((x % 8) - 4);
  if (y > 26 && across < Math.min((y - 26) / 2, 33 - y)) return tone(GOLD, 1.3 - (x % 8) / 7);
  if (Math.abs(lengthOf(4 - across, y - 42) - 3) < 0.6) return tone(GOLD, 0.6 + (42 - y) / 14);
  return y > 32 && (!across || y === 37 || y === 47 || y === 60) ? tone(IRON, 0.9 - y / 100) : TRANSPARENT;
}

/** Tinted, leaded glass with a streak of light across it. */
export const pane =
  (tint: Ramp): Pattern =>
  (x, y) => {
    const star = starDistance(fromMiddle(x), fromMiddle(y));
    if (block(x, y, 64, 64).inset < 2 || star === 19) return tone(GOLD, 0.5 + weathering(x, y, 68));
    return withOpacity(tone(tint, (x + y) % 44 > 37 ? 0.9 : 0.65), star < 19 ? 0.5 : 0.3);
  };

/** A door's jamb, with the slot that the leaf runs in. */
export const frame = (x: number, y: number): Rgb =>
  fromMiddle(x) < 8
    ? tone(GOLD, (fromMiddle(x) < 3 ? 0 : 0.5) + rivet(fromMiddle(x) - 5, (y % 8) - 3))
    : wood(x, y);

/** An iron plate with a striped brass rim. */
export const lift = (x: number, y: number): Rgb =>
  block(x, y, 64, 64).inset < 7 ? tone((x + y) & 8 ? GOLD : WOOD, 0.5 + weathering(x, y, 68)) : metal(x, y);

/** A door with a star of this metal round its keyhole. */
export const locked =
  (plate: Ramp): Pattern =>
  (x, y) => {
    const star = starDistance(fromMiddle(x), fromMiddle(y));
    if (lengthOf(fromMiddle(x), y - 29) < 3 || (y > 29 && y < 38 && fromMiddle(x) < 2)) return IRON[0];
    return star < 14 ? tone(plate, star > 12 ? 0 : (star > 10 ? 1.4 : 1.2) - (x + y) / 140) : door(x, y);
  };

/** Two leaves of glazed lattice, which part in the middle. */
export function doubleDoor(x: number, y: number): Rgb {
  const outside = outsideArch(x, y, 22, 7, 44);
  if (outside > 2 || fromMiddle(x) < 3) return door(x, y);
  return outside < 0 && (x + y) % 6 && (x - y) % 6 ? tone(TEAL, y / 80) : tone(GOLD, 0.62);
}

/** Two leaves of upright boards, with iron straps and brass rings. */
export function door(x: number, y: number): Rgb {
  const across = fromMiddle(x);
  const strap = (y + 26) % 36;
  const edge = block(x, y, 64, 64);
  const ring = (row: number): boolean => Math.abs(lengthOf(across - 6, row - 33) - 3.2) < 0.9;
  if (edge.inset < 3) return tone(IRON, 0.36 + 0.08 * edge.bevel + weathering(x, y, 68));
  if (across < 1) return WOOD[x & 1 ? 0 : 1];
  if (ring(y)) return tone(GOLD, 0.65 + (33 - y) / 14);
  if (strap < 5) return tone(IRON, (strap ? 0.36 : 0.6) + rivet((x % 8) - 3, strap - 2));
  const board = block(y, x, 64, 8);
  const shadow = strap < 7 || y < 4 || ring(y - 1) ? 0.2 : 0;
  return tone(WOOD, pieceLight(board, 0.54, 0.16) + grain(y, x, board.variation) - shadow);
}

export function bookshelf(x: number, y: number): Rgb {
  const down = y % 16;
  if (fromMiddle(x) > 29) return tone(WOOD, (x % 61 ? 0.45 : 0.62) + grain(y, x, 0));
  if (down > 12) return tone(WOOD, 0.7 - 0.15 * (down - 13) + grain(x, y, 0));
  const random = (salt: number): number => hash(Math.floor(x / 3), y >> 4, salt);
  const top = 1 + Math.floor(random(64) * 4);
  if (down < top || random(65) > 0.9) return tone(WOOD, down / 80);
  const cover = [CRIMSON, TEAL, LEAF, CLAY, CRIMSON, CHALK][Math.floor(random(66) * 6)];
  const gilded = (down === top + 2 || down === 10) && random(67) > 0.4;
  return tone(gilded ? GOLD : cover, (gilded ? 0.6 : 0.3 + down / 70) + [0.12, 0.04, -0.16][x % 3]);
}
