// Whether a light reaches a point.

import { bounce } from './bounce.ts';
import * as C from './constants.ts';
import { divide, highHalf, lowHalf } from './fixed.ts';
import { kindOf } from './light.ts';
import { aimAtPoint } from './ray.ts';
import type { Receiver } from './receiver.ts';
import { fetchCell, fetchMaterial, type LevelTables } from './tables.ts';
import { FilteredRay, march, trace } from './trace.ts';

/** A light this near to a sprite is taken to be inside it, as a flame is in its lamp. */
const LAMP_RADIUS = C.DEPTH_UNIT / 4;
/** A ray to the sun ends at this height, which is above everything. */
const ZENITH = 256 * C.UNIT;
const AXIS_SHIFT = C.UNIT_BITS - C.FALLOFF_BITS;

const shadowRay = /* @__PURE__ */ Object.assign(new FilteredRay(), {
  skipFlags: C.NO_SHADOW,
  minAlpha: C.SHADOW_ALPHA,
  logFocal: C.FULL_SIZE,
});

/** It runs from the light to the point. To the sun, or through a portal, it runs the other way. */
export function aimShadowRay(tables: LevelTables, light: number, point: Receiver): FilteredRay {
  const { lights } = tables;
  const ray = shadowRay;
  const x = lights[light + C.LIGHT_X] & ~C.LIGHT_SPARE_MASK;
  const y = lights[light + C.LIGHT_Y] & ~C.LIGHT_SPARE_MASK;
  const z = lights[light + C.LIGHT_Z];
  const sun = kindOf(tables, light) === C.SUN;
  const outward = sun || lights[light + C.LIGHT_PORTAL] !== 0;
  ray.originX = outward ? point.x : x;
  ray.originY = outward ? point.y : y;
  ray.originZ = outward ? point.z : z;
  if (sun) aimAtSun(lights, light, ray);
  else aimAtPoint(ray, outward ? x : point.x, outward ? y : point.y, outward ? z : point.z);
  ray.near = outward ? 0 : LAMP_RADIUS;
  ray.skipThing = point.skipThing;
  ray.passedBars = false;
  return ray;
}

function aimAtSun(lights: Int32Array, light: number, ray: FilteredRay): void {
  ray.facingX = ray.dirX = lowHalf(lights[light + C.LIGHT_AXIS]) << AXIS_SHIFT;
  ray.facingY = ray.dirY = highHalf(lights[light + C.LIGHT_AXIS]) << AXIS_SHIFT;
  ray.dirZ = highHalf(lights[light + C.LIGHT_KIND]) << AXIS_SHIFT;
  ray.maxDepth = divide(ZENITH - ray.originZ, ray.dirZ, C.DEPTH_BITS);
}

/** LIT or UNLIT, or PARTLY_LIT if the light gets there between bars. A portal is a wall to all but its own lights. */
export function castShadow(tables: LevelTables, light: number, point: Receiver): number {
  if (kindOf(tables, light) === C.AMBIENT) return C.LIT;
  const ray = aimShadowRay(tables, light, point);
  trace(tables, ray);
  const portal = tables.lights[light + C.LIGHT_PORTAL];
  if (portal !== 0) {
    ray.bounces = 0;
    const arrives =
      ray.face < C.FACE_LINTEL &&
      fetchMaterial(tables, fetchCell(tables, ray.cellX, ray.cellY), ray.face) === portal;
    if (!arrives || bounce(tables, ray) === 0) return C.UNLIT;
    march(tables, ray);
  }
  return ray.face !== C.FACE_SKY ? C.UNLIT : ray.passedBars ? C.PARTLY_LIT : C.LIT;
}
