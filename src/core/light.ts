// Point lights: how they fall off, and whether they reach a point.

import * as C from './constants.ts';
import { aimAtPoint } from './ray.ts';
import type { LevelTables } from './tables.ts';
import { FilteredRay, trace } from './trace.ts';

/** Light fades out over the last quarter of a unit before it gets behind a face. */
const FACING_SHIFT = C.POINT_BITS - 2 - C.LIGHT_BITS;
/** With ambient light on top, a channel still fits its place in a tint. */
const BRIGHTEST = (C.TINT_MASK - C.FULL) << C.FALLOFF_BITS;
/** A light this near to a sprite is taken to be inside it, as a flame is in its lamp. */
const LAMP_RADIUS = C.DEPTH_UNIT / 4;

/** A point in Q20, and the way that its surface points: along one axis, or for a thing no way. */
export class Receiver {
  x = 0;
  y = 0;
  z = 0;
  normalX = 0;
  normalY = 0;
  normalZ = 0;
  /** A see-through thing is lit from both sides, so it casts no shadow on itself. */
  skipThing = -1;
}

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

/** How much of a light a point takes, shadows aside, in Q14. With a Q10 `margin`, the most of any point that near. */
export function shareOf({ lights }: LevelTables, light: number, point: Receiver, margin: number): number {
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

const shadowRay = /* @__PURE__ */ Object.assign(new FilteredRay(), {
  skipFlags: C.NO_SHADOW,
  near: LAMP_RADIUS,
  minAlpha: C.SHADOW_ALPHA,
  logFocal: C.FULL_SIZE,
});

export function aimShadowRay(tables: LevelTables, light: number, point: Receiver): FilteredRay {
  const { lights } = tables;
  const ray = shadowRay;
  ray.originX = lights[light + C.LIGHT_X] & ~C.LIGHT_SPARE_MASK;
  ray.originY = lights[light + C.LIGHT_Y] & ~C.LIGHT_SPARE_MASK;
  ray.originZ = lights[light + C.LIGHT_Z];
  aimAtPoint(ray, point.x, point.y, point.z);
  ray.skipThing = point.skipThing;
  ray.passedBars = false;
  return ray;
}

/** Traces a ray from a light to a point: LIT or UNLIT, or PARTLY_LIT if it gets there between bars. */
export function castShadow(tables: LevelTables, light: number, point: Receiver): number {
  const ray = aimShadowRay(tables, light, point);
  trace(tables, ray);
  return ray.face !== C.FACE_SKY ? C.UNLIT : ray.passedBars ? C.PARTLY_LIT : C.LIT;
}
