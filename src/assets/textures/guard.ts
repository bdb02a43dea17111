// The clockwork sentinel: one figure, posed, turned and toppled.

import type { Bitmap } from '../../level/level.ts';
import { burst } from './fire.ts';
import { TRANSPARENT } from './kit.ts';
import { CHALK, CRIMSON, GOLD, IRON, TEAL, WOOD, type Ramp } from './palette.ts';
import { sculpt, type Sphere, type Part } from './sculpt.ts';

interface Pose {
  /** Eighths of a turn from the front. */
  readonly view?: number;
  /** Eighths of a pair of paces, from 1. At 0 it stands. */
  readonly step?: number;
  readonly aims?: boolean;
  readonly fires?: boolean;
  /** From 0, upright, to 1, on the ground. */
  readonly fall?: number;
  /** Gives it red armour, and a mace for its gun. */
  readonly melee?: boolean;
}

const EYES = [0x9cffff];
const SOOT = [0x11131c, 0x2b3140];
const BRUTE_COLORS = /* @__PURE__ */ new Map<Ramp, Ramp>([
  [TEAL, CRIMSON],
  [CRIMSON, SOOT],
  [GOLD, IRON],
  [EYES, [0xffd040]],
]);
const sine = (eighths: number): number => [0, 0.7, 1, 0.7][eighths & 3] * (eighths & 4 ? -1 : 1);

// prettier-ignore
function figure({ step = 0, aims, fires, fall = 0, melee }: Pose): Part[] {
  const isRaised = melee && aims && !fires;
  const grip: Sphere = isRaised ? [-14, 44, 8, 3] : aims ? [0, 37, 14, 3] : [-6, 29, 9, 3];
  const muzzle: Sphere = isRaised ? [-21, 55, 4, 3] : aims ? [0, 39, 22, 4] : [10, 41, 13, 3];
  const [x, y, z] = melee && fires ? [8, 27, 24] : muzzle;
  const gun: Part[] = [
    [WOOD, aims ? [-3, 38, 6, 2] : [-11, 25, 7, 3], [grip[0], grip[1], grip[2], 2]],
    [IRON, [grip[0], grip[1], grip[2], 1.5], muzzle],
    [SOOT, [x, y, z + (aims ? 3 : 0), 2]],
  ];
  const mace: Part[] = [
    [WOOD, [grip[0], grip[1], grip[2], 1.5], [x, y, z, 1.5]],
    [IRON, [x, y, z, 6]],
    ...[0, 2, 4, 6].map((turn): Part => [CHALK, [x + 5 * sine(turn + 1), y + 5 * sine(turn + 3), z + 2, 2], [x + 8 * sine(turn + 1), y + 8 * sine(turn + 3), z + 2, 1]]),
  ];
  const limbs = [-1, 1].flatMap((side): Part[] => {
    const stride = side * sine(step);
    const lift = Math.max(0, 3 * side * (step ? sine(step + 2) : 0));
    const knee: Sphere = [5 * side, 13 + lift, 2 + 5 * stride + lift, 3];
    const hand: Sphere = fall ? [18 * side, 46, 4, 3] : aims || side < 0 ? grip : [5, 35, 12, 3];
    return [
      [CRIMSON, [4 * side, 23, 2 * stride, 5], knee],
      [IRON, knee, [5 * side, 4 + lift, 8 * stride, 2]],
      [TEAL, [5 * side, 3 + lift, 8 * stride, 3], [6 * side, 2 + lift, 6 + 8 * stride, 2]],
      [IRON, [10 * side, 40, 0, 2], [12 * side, 31, 3, 2], [hand[0], hand[1], hand[2], 2]],
      [CHALK, hand],
      [TEAL, [10 * side, 41, 0, 5]],
      [fall > 0.5 ? IRON : EYES, [2.5 * side, 48, 5, 1.5]],
      // The key that winds it up.
      [CHALK, [0, 37, -6, 1.5], [0, 37, -13, 1.5], [4 * side, 37 + 3 * side, -14, 3]],
    ];
  });
  return [
    ...limbs,
    [IRON, [0, 28, 0, 6]],
    [GOLD, [0, 32, 0, 6], [0, 37, 0, 8]],
    [CRIMSON, [0, 39, 7, 2.5]],
    [SOOT, [0, 48, 0, 5.5]],
    [TEAL, [0, 52, -1, 6], [0, 58, -1, 2]],
    [GOLD, [-6, 51, 0, 1], [-4, 51, 5, 1], [4, 51, 5, 1], [6, 51, 0, 1]],
    [CRIMSON, [0, 59, -1, 1.5], [0, 60, -5, 3], [0, 53, -11, 1.5]],
    ...(melee ? mace : gun),
  ];
}

export function guard(pose: Pose): Bitmap {
  const { view = 0, fall = 0, fires, melee } = pose;
  const [sin, cos, standing] = [sine(view), sine(view + 2), Math.sqrt(1 - fall * fall)];
  const place = ([x, y, z, radius]: Sphere): Sphere => [
    (x * cos + z * sin) * standing + (y - 32) * fall * 0.88,
    Math.max(radius, y * standing + (3 - x / 3) * fall),
    z * cos - x * sin,
    radius,
  ];
  const parts = figure(pose).map(([ramp, ...spheres]): Part => [
    (melee && BRUTE_COLORS.get(ramp)) || ramp,
    ...spheres.map(place),
  ]);
  return sculpt(64, 64, parts, (x, y) => burst(x, y - 39, fires && !melee ? 13 : fall && fall < 0.5 ? 7 : 0));
}

/** The player's twin-barrelled gun, seen from behind. Firing kicks it down. */
// prettier-ignore
export function weapon(kick: number): Bitmap {
  const parts = [-1, 1].flatMap((side) => {
    const at = (x: number, y: number, z: number, radius: number): Sphere => [x * side, y - 5 * kick, z, radius];
    return [
      [WOOD, at(8, 34, 0, 5), at(18, 0, 13, 9)],
      [IRON, at(4, 50, 0, 4), at(9, 12, 22, 9)],
      [GOLD, at(0, 40, 14, 1.5), at(6, 42, 14, 1.5), at(10, 37, 14, 1.5)],
      [GOLD, at(0, 54, 0, 1.5), at(0, 22, 26, 1.5)],
      [GOLD, at(0, 14, 32, 5), at(14, 13, 30, 5), at(18, 0, 32, 5)],
      [TEAL, at(0, 4, 34, 9), at(8, 0, 34, 9)],
      [IRON, at(9, 0, 44, 3), at(11, 14, 44, 2), at(13, 18, 44, 3)],
    ] as Part[];
  });
  return sculpt(64, 80, parts, (x, y) => (y > 48 ? burst(x, y - 54, 26 * kick) : TRANSPARENT));
}

/** A pawn, which stands for an actor whose picture is not known yet. */
// prettier-ignore
export const marker = (): Bitmap =>
  sculpt(64, 64, [[TEAL, [-8, 5, 0, 4], [8, 5, 0, 4]], [TEAL, [0, 11, 0, 8], [0, 28, 0, 4]], [GOLD, [0, 36, 0, 7]]]);

/** One wide tube, seen from behind. */
// prettier-ignore
export function launcher(kick: number): Bitmap {
  const at = (x: number, y: number, z: number, radius: number): Sphere => [x, y - 6 * kick, z, radius];
  const parts: Part[] = [
    [GOLD, at(0, 46, -4, 10)],
    [CRIMSON, at(0, 44, 0, 9), at(0, 4, 30, 19)],
    [GOLD, at(-12, 25, 20, 2), at(-7, 31, 27, 2), at(7, 31, 27, 2), at(12, 25, 20, 2)],
    [IRON, at(0, 57, 0, 1.5), at(0, 50, 8, 2), at(0, 14, 50, 2.5)],
    [TEAL, at(-20, 10, 34, 6), at(-23, 0, 40, 7)],
    [TEAL, at(20, 10, 34, 6), at(23, 0, 40, 7)],
  ];
  return sculpt(64, 80, parts, (x, y) => (y > 50 ? burst(x, y - 56, 22 * kick) : TRANSPARENT));
}
