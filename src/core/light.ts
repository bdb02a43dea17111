// The attenuation of each kind of light: the share of its colour that reaches a point, shadows aside.

import * as C from './constants.ts';
import { divide, highHalf, logOf, lowHalf } from './fixed.ts';
import { opennessAt } from './occlusion.ts';
import type { Receiver } from './receiver.ts';
import type { LevelTables } from './tables.ts';

/** Light fades out over the last quarter of a unit before it gets behind a face. */
const FACING_SHIFT = C.POINT_BITS - 2 - C.LIGHT_BITS;
/** With ambient light on top, a channel still fits its place in a tint. */
const BRIGHTEST = (C.TINT_MASK - C.FULL) << C.FALLOFF_BITS;

/** The red, green and blue of some lights, each times its share. */
export class LightSum {
  red = 0;
  green = 0;
  blue = 0;
}

/** A bright core in a wide, soft pool. `near` is 1 - (distance / radius)^2. Both are Q14. */
function falloff(near: number): number {
  const square = Math.imul(near, near) >> C.FALLOFF_BITS;
  const fourth = Math.imul(square, square) >> C.FALLOFF_BITS;
  return (square + (Math.imul(fourth, fourth) >> C.FALLOFF_BITS)) >> 1;
}

/** A Q10 distance in the light's own scale, in which its radius is under FALLOFF_ONE and three squares fit. */
function scaled(distance: number, margin: number, shift: number): number {
  return Math.min((Math.max(Math.abs(distance) - margin, 0) << C.LIGHT_HEADROOM) >> shift, C.FALLOFF_ONE);
}

export function kindOf({ lights }: LevelTables, light: number): number {
  return lights[light + C.LIGHT_KIND] & C.HALF_MASK;
}

/** How much of a light a point takes, in Q14. With a Q10 `margin`, it is not 0 if any point that near takes some. */
export function attenuationOf(tables: LevelTables, light: number, point: Receiver, margin: number): number {
  const kind = kindOf(tables, light);
  if (kind === C.SUN) return sunAttenuation(tables, light, point);
  if (kind === C.AMBIENT) return ambientAttenuation(tables, light, point, margin);
  const share = pointAttenuation(tables, light, point, margin);
  if (kind === C.POINT_LIGHT || share === 0 || margin > 0) return share;
  return Math.imul(share, coneAttenuation(tables, light, point)) >> C.FALLOFF_BITS;
}

function pointAttenuation({ lights }: LevelTables, light: number, point: Receiver, margin: number): number {
  const east = (lights[light + C.LIGHT_X] >> C.POINT_SHIFT) - (point.x >> C.POINT_SHIFT);
  const south = (lights[light + C.LIGHT_Y] >> C.POINT_SHIFT) - (point.y >> C.POINT_SHIFT);
  const up = (lights[light + C.LIGHT_Z] >> C.POINT_SHIFT) - (point.z >> C.POINT_SHIFT);
  const shift = lights[light + C.LIGHT_X] & C.LIGHT_SPARE_MASK;
  const a = scaled(east, margin, shift);
  const b = scaled(south, margin, shift);
  const c = scaled(up, margin, shift);
  const square = (Math.imul(a, a) + Math.imul(b, b) + Math.imul(c, c)) >> C.FALLOFF_BITS;
  const far =
    square + (Math.imul(square, lights[light + C.LIGHT_Y] & C.LIGHT_SPARE_MASK) >> C.LIGHT_SCALE_BITS);
  if (far >= C.FALLOFF_ONE) return 0;
  const { normalX, normalY, normalZ } = point;
  const ahead = Math.imul(normalX, east) + Math.imul(normalY, south) + Math.imul(normalZ, up);
  const facing =
    (normalX | normalY | normalZ) === 0 ? C.FULL : Math.max(0, Math.min(ahead >> FACING_SHIFT, C.FULL));
  return Math.imul(falloff(C.FALLOFF_ONE - far), facing) >> C.LIGHT_BITS;
}

/** A spotlight fades with the squared sine of the angle from its axis, which a cross product gives. */
function coneAttenuation({ lights }: LevelTables, light: number, point: Receiver): number {
  const east = (point.x >> C.POINT_SHIFT) - (lights[light + C.LIGHT_X] >> C.POINT_SHIFT);
  const south = (point.y >> C.POINT_SHIFT) - (lights[light + C.LIGHT_Y] >> C.POINT_SHIFT);
  const up = (point.z >> C.POINT_SHIFT) - (lights[light + C.LIGHT_Z] >> C.POINT_SHIFT);
  // The way is scaled to just under FALLOFF_ONE, so that three squares fit.
  const size = logOf(Math.abs(east) | Math.abs(south) | Math.abs(up) | 1) >> C.LOG_BITS;
  const grow = Math.max(C.FALLOFF_BITS - 1 - size, 0);
  const shrink = Math.max(size + 1 - C.FALLOFF_BITS, 0);
  const x = (east << grow) >> shrink;
  const y = (south << grow) >> shrink;
  const z = (up << grow) >> shrink;
  const axisX = lowHalf(lights[light + C.LIGHT_AXIS]);
  const axisY = highHalf(lights[light + C.LIGHT_AXIS]);
  const axisZ = highHalf(lights[light + C.LIGHT_KIND]);
  if (Math.imul(x, axisX) + Math.imul(y, axisY) + Math.imul(z, axisZ) <= 0) return 0;
  const a = (Math.imul(y, axisZ) - Math.imul(z, axisY)) >> C.FALLOFF_BITS;
  const b = (Math.imul(z, axisX) - Math.imul(x, axisZ)) >> C.FALLOFF_BITS;
  const c = (Math.imul(x, axisY) - Math.imul(y, axisX)) >> C.FALLOFF_BITS;
  const length = (Math.imul(x, x) + Math.imul(y, y) + Math.imul(z, z)) >> C.FALLOFF_BITS;
  const sine = divide(
    Math.imul(a, a) + Math.imul(b, b) + Math.imul(c, c),
    length,
    C.RIM_BITS - C.FALLOFF_BITS,
  );
  const rim = lights[light + C.LIGHT_RIM];
  return smoothFade(divide(Math.max(rim - sine, 0), rim, C.FALLOFF_BITS));
}

function smoothFade(share: number): number {
  const square = Math.imul(share, share) >> C.FALLOFF_BITS;
  return Math.imul(square, 3 * C.FALLOFF_ONE - 2 * share) >> C.FALLOFF_BITS;
}

/** It rises sooner than Lambert's cosine, so that a low sun still lights the ground. Things count as half turned away. */
function sunAttenuation(
  { lights }: LevelTables,
  light: number,
  { normalX, normalY, normalZ }: Receiver,
): number {
  const cosine =
    Math.imul(normalX, lowHalf(lights[light + C.LIGHT_AXIS])) +
    Math.imul(normalY, highHalf(lights[light + C.LIGHT_AXIS])) +
    Math.imul(normalZ, highHalf(lights[light + C.LIGHT_KIND]));
  const away = (normalX | normalY | normalZ) === 0 ? C.FALLOFF_ONE >> 1 : C.FALLOFF_ONE - Math.max(cosine, 0);
  return C.FALLOFF_ONE - (Math.imul(away, away) >> C.FALLOFF_BITS);
}

/** Things keep all their ambient light in their tints, and take none here. */
function ambientAttenuation(tables: LevelTables, light: number, point: Receiver, margin: number): number {
  const way = point.normalX + point.normalY + point.normalZ;
  if (way === 0) return 0;
  const shares =
    tables.lights[light + (point.normalX !== 0 ? C.LIGHT_X : point.normalY !== 0 ? C.LIGHT_Y : C.LIGHT_Z)];
  const openness = margin > 0 ? C.FULL : opennessAt(tables, point);
  return Math.imul(way < 0 ? lowHalf(shares) : highHalf(shares), openness) >> C.LIGHT_BITS;
}

export function addLight({ lights }: LevelTables, light: number, share: number, sum: LightSum): void {
  const color = lights[light + C.LIGHT_COLOR];
  sum.red = Math.min(sum.red + Math.imul(color & C.TINT_MASK, share), BRIGHTEST);
  sum.green = Math.min(sum.green + Math.imul((color >> C.TINT_BITS) & C.TINT_MASK, share), BRIGHTEST);
  sum.blue = Math.min(sum.blue + Math.imul(color >> (2 * C.TINT_BITS), share), BRIGHTEST);
}

export function tintOfSum({ red, green, blue }: LightSum): number {
  return (
    (red >> C.FALLOFF_BITS) |
    ((green >> C.FALLOFF_BITS) << C.TINT_BITS) |
    ((blue >> C.FALLOFF_BITS) << (2 * C.TINT_BITS))
  );
}
