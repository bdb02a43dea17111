// Carving, glass and cloth. Those that hang on a wall are painted over it, so they fit into a run of it.

import { lengthOf } from '../../level/scalar.ts';
import { block, fromMiddle, outsideArch, pieceLight, relief, starDistance, weathering } from './kit.ts';
import { sandstone, stone } from './masonry.ts';
import { hash, noise } from './noise.ts';
import { CHALK, CRIMSON, GOLD, IRON, SAND, STONE, TEAL, mix, tone, type Rgb } from './palette.ts';

/** The light on a moulded surround, `outside` texels from its opening. */
const surround = (x: number, y: number, outside: number): number =>
  (outside > 4 ? -0.35 : outside > 3 || outside < 1 ? 0.1 : 0) + 0.6 * weathering(x, y, 70);

/** A pair of round, fluted shafts with shadow between them, ringed at every whole unit. */
export function column(x: number, y: number): Rgb {
  const across = (x % 32) - 15.5;
  const ring = [0.14, 0.04, -0.2, 0.1, 0, -0.3, -0.14][(y + 3) % 64];
  if (Math.abs(across) > (ring > -0.1 ? 15 : 13)) return tone(SAND, 0.16 - across / 200);
  const round = 0.86 - ((across + 5) * (across + 5)) / 700;
  const light = round + (ring ?? [0.04, -0.12, -0.05, 0.02][x % 4]) + 0.6 * weathering(x, y, 71);
  return mix(tone(CHALK, light), tone(SAND, light), 0.3);
}

/** A cornice: dentils, a band of gilded lozenges on blue glaze, and ashlar below. */
export function frieze(x: number, y: number): Rgb {
  const worn = 0.7 * weathering(x, y, 72);
  if (y >= 32) return mix(sandstone(x, y), SAND[0], y < 35 ? (35 - y) / 7 : 0);
  if (y < 5 || y > 28) return tone(CHALK, [0.9, 0.75, 0.7, 0.55, 0.3][y % 29] + worn);
  if (y < 11) return x % 8 < 4 && y < 9 ? tone(CHALK, (x % 8 ? 0.62 : 0.8) + worn) : tone(SAND, y / 26);
  if (y < 13) return tone(CHALK, y & 1 ? 0.85 : 0.55);
  const lozenge = (u: number, v: number): number => Math.abs((u & 15) - 8) + Math.abs(v - 21);
  const inlay = lozenge(x, y);
  if (inlay < 2 || inlay === 5 || inlay === 6) return tone(GOLD, 0.68 - 0.08 * relief(lozenge, x, y) + worn);
  return tone(TEAL, (y < 15 || inlay < 5 ? 0.24 : 0.46) + worn);
}

/** An arched window in sandstone, with a lamp burning behind its lattice. */
export function lattice(x: number, y: number): Rgb {
  const outside = outsideArch(x, y, 10, 12, 48);
  if (y > 48 && y < 55 && fromMiddle(x) < 17) return tone(CHALK, [0.95, 0.7, 0.6, 0.1, 0.2, 0.35][y - 49]);
  if (outside > 5) return sandstone(x, y);
  if (outside > 0) return tone(CHALK, 0.7 + surround(x, y, outside));
  if (outsideArch(x - 2, y - 2, 10, 12, 48) > 0) return SAND[0];
  return (x + y) % 6 && (x - y) % 6 ? tone(GOLD, y / 55) : tone(SAND, 0.08);
}

/** A stained window in grey stone: an eight-pointed star over diamond panes. */
export function glass(x: number, y: number): Rgb {
  const outside = outsideArch(x, y, 17, 7, 56);
  if (outside > 5) return stone(x, y);
  if (outside > 0) return tone(STONE, 0.68 + surround(x, y, outside));
  const star = starDistance(fromMiddle(x), fromMiddle(y + 6));
  const glow = 0.62 + 0.2 * noise(x, y, 4, 4, 74);
  if (outside > -1 || star === 11) return IRON[0];
  if (star < 11) return tone(GOLD, glow + 0.5 - star / 22);
  if (!((x + y) & 7 && (x - y) & 7)) return IRON[1];
  return tone(outside > -4 ? CRIMSON : TEAL, glow + 0.4 * hash((x + y) >> 3, (x - y) >> 3, 73) - 0.2);
}

/** A swallow-tailed banner on sandstone, with two rays that spread from one eye. */
export function banner(x: number, y: number): Rgb {
  const hem = (u: number, v: number): number =>
    Math.min(14 - fromMiddle(u), (49 + 0.7 * fromMiddle(u) - v) * 0.8, v < 5 ? -1 : 9);
  const across = fromMiddle(x);
  const inside = hem(x, y);
  if (y > 3 && y < 7 && across < 18) return tone(GOLD, 0.9 - 0.3 * (y - 4));
  if (inside < 0) return mix(sandstone(x, y), SAND[0], hem(x - 2, y - 2) < 0 ? 0 : 0.45);
  const folds = 0.3 * noise(x, y, 4, 32, 75) - (y < 9 ? 0.2 : 0);
  const ray = y > 14 && y < 34 && Math.abs(across - (36 - y) * 0.38) < 1.2;
  const gilded = ray || lengthOf(across, y - 38) < 3 || (inside > 1 && inside < 2.5);
  return gilded ? tone(GOLD, 0.72 + folds) : tone(CRIMSON, 0.58 + folds);
}

/** A runner that goes north and south. */
export function carpet(x: number, y: number): Rgb {
  const across = fromMiddle(x);
  const medallion = Math.floor(across + fromMiddle((y % 32) + 16));
  const weave = 0.4 * weathering(x, y, 76) + ((x + y) & 1) * 0.03;
  if (across > 22 && across < 30) {
    const { inset } = block(x + 6 - (x >> 5) * 4, y, 8, 8);
    return across < 23 || across > 29 || inset > 2 ? tone(GOLD, 0.55 + weave) : tone(TEAL, 0.2 + weave);
  }
  if (medallion === 15 || medallion === 9 || medallion < 3) return tone(GOLD, 0.55 + weave);
  return medallion < 9 ? tone(TEAL, 0.25 + weave) : tone(CRIMSON, (medallion < 15 ? 0.36 : 0.52) + weave);
}

/** Stair risers of pale stone, one to each quarter of a unit. */
export function steps(x: number, y: number): Rgb {
  const nosing = [0.3, 0.2, 0.1, -0.32, -0.2, -0.1][y % 16] ?? 0;
  const light = pieceLight(block(x, y, 32, 16, 16), 0.55, 0.14) + nosing + 0.7 * weathering(x, y, 77);
  return mix(tone(CHALK, light), tone(SAND, light), 0.35);
}
