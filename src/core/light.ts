// Point lights. Shadows are already settled: the column's stretches say which lights reach each depth of its
// ray, exact to the pixel. What is left is their smooth falloff, which is sampled on a lattice a few pixels
// wide, so that the CPU can share one sample among them.

import * as C from './constants.ts';
import { positionAt } from './fixed.ts';
import { slopeOf } from './height.ts';
import type { Ray } from './ray.ts';
import type { Tables } from './tables.ts';
import { facesAlongX, isPlane, logPixel } from './texture.ts';

/** The lattice is 4 to 8 pixels wide, at most 1/16 of a unit, and no finer than a texture that hides it. */
const LATTICE_PIXEL_BITS = 3;
const COARSEST = C.UNIT_BITS - 4;
const FINEST_TEXTURED = C.UNIT_BITS - 6;
const FINEST_PLAIN = C.UNIT_BITS - 9;
const PLAIN_WIDTH = 16;
/** Light fades out over the last quarter of a unit before it gets behind a face. */
const FACING_SHIFT = C.POINT_BITS - 2 - C.LIGHT_BITS;
/** With ambient light on top, a channel still fits its place in a tint. */
const BRIGHTEST = C.TINT_MASK - C.FULL;

/** Where the stretch that holds a depth starts in `lists`. The first texel of `lists` is an endless dark one. */
export function findStretch(heads: Int32Array, lists: Int32Array, column: number, depth: number): number {
  let first = heads[column * C.TEXEL_SIZE + C.HEAD_STRETCH];
  for (let count = heads[column * C.TEXEL_SIZE + C.HEAD_STRETCHES]; count > 1;) {
    const half = count >> 1;
    const further = depth >= lists[(first + half) * C.TEXEL_SIZE + C.STRETCH_START];
    first += further ? half : 0;
    count = further ? count - half : half;
  }
  return first * C.TEXEL_SIZE;
}

/** The lattice's spacing in Q20, as a power of two. */
export function latticeBits(tables: Tables, depth: number, textureWidth: number): number {
  const bits = C.UNIT_BITS + (logPixel(tables, depth) >> C.LOG_BITS) + LATTICE_PIXEL_BITS;
  return Math.max(textureWidth < PLAIN_WIDTH ? FINEST_PLAIN : FINEST_TEXTURED, Math.min(bits, COARSEST));
}

/** From Q20 to a point's Q10: the middle of the lattice's square, or `across` a face the face itself. */
export function snap(position: number, bits: number, across: boolean): number {
  if (across) return (((position >> (C.HEIGHT_SHIFT - 1)) + 1) >> 1) << (C.HEIGHT_SHIFT - C.POINT_SHIFT);
  return (((position >> bits) << 1) + 1) << (bits - 1 - C.POINT_SHIFT);
}

/** How far a face points along an axis: 0 for east, 1 for south and 2 for up. A slice points no way. */
export function normalOf(face: number, axis: number): number {
  if (axis === 2) return face === C.FACE_CEILING ? -1 : face === C.FACE_FLOOR || face === C.FACE_ROOF ? 1 : 0;
  return face < C.FACE_FLOOR && facesAlongX(face) === (axis === 0) ? 2 * (face & 1) - 1 : 0;
}

/** How much of a light, so far in front of it, a face takes: from `least` to FULL. */
function facing(ahead: number, least: number): number {
  return Math.max(least, Math.min(ahead >> FACING_SHIFT, C.FULL));
}

/** A bright core in a wide, soft pool. `near` is 1 - (distance / radius)^2. Both are Q14. */
function falloff(near: number): number {
  const square = Math.imul(near, near) >> C.FALLOFF_BITS;
  const fourth = Math.imul(square, square) >> C.FALLOFF_BITS;
  return (square + (Math.imul(fourth, fourth) >> C.FALLOFF_BITS)) >> 1;
}

/** What a set of lights adds to the tint of a face at a Q10 point. */
export function sumLights(
  lists: Int32Array,
  set: number,
  x: number,
  y: number,
  z: number,
  face: number,
): number {
  const toEast = normalOf(face, 0);
  const toSouth = normalOf(face, 1);
  const toUp = normalOf(face, 2);
  const least = face === C.FACE_SLICE ? C.FULL : 0;
  let red = 0;
  let green = 0;
  let blue = 0;
  for (
    let light = (set >> C.SET_BITS) * C.TEXEL_SIZE, count = set & C.SET_MASK;
    count > 0;
    count--, light += C.TEXEL_SIZE
  ) {
    const east = (lists[light + C.LIGHT_X] >> C.POINT_SHIFT) - x;
    const south = (lists[light + C.LIGHT_Y] >> C.POINT_SHIFT) - y;
    const up = (lists[light + C.LIGHT_Z] >> C.POINT_SHIFT) - z;
    // Shifted so, the radius is under FALLOFF_ONE, and the squares of what is nearer fit with room to spare.
    const shift = lists[light + C.LIGHT_X] & C.LIGHT_SPARE_MASK;
    const a = (Math.abs(east) << C.LIGHT_HEADROOM) >> shift;
    const b = (Math.abs(south) << C.LIGHT_HEADROOM) >> shift;
    const c = (Math.abs(up) << C.LIGHT_HEADROOM) >> shift;
    if ((a | b | c) >= C.FALLOFF_ONE) continue;
    const square = (Math.imul(a, a) + Math.imul(b, b) + Math.imul(c, c)) >> C.FALLOFF_BITS;
    const far =
      square + (Math.imul(square, lists[light + C.LIGHT_Y] & C.LIGHT_SPARE_MASK) >> C.LIGHT_SCALE_BITS);
    if (far >= C.FALLOFF_ONE) continue;
    const ahead = Math.imul(toEast, east) + Math.imul(toSouth, south) + Math.imul(toUp, up);
    const share = Math.imul(falloff(C.FALLOFF_ONE - far), facing(ahead, least)) >> C.LIGHT_BITS;
    const color = lists[light + C.LIGHT_COLOR];
    red += Math.imul(color & C.TINT_MASK, share);
    green += Math.imul((color >> C.TINT_BITS) & C.TINT_MASK, share);
    blue += Math.imul(color >> (2 * C.TINT_BITS), share);
  }
  return (
    Math.min(red >> C.FALLOFF_BITS, BRIGHTEST) |
    (Math.min(green >> C.FALLOFF_BITS, BRIGHTEST) << C.TINT_BITS) |
    (Math.min(blue >> C.FALLOFF_BITS, BRIGHTEST) << (2 * C.TINT_BITS))
  );
}

/** The light on a face at a depth along a pixel's ray. */
export function lightOnRay(
  tables: Tables,
  ray: Ray,
  column: number,
  row: number,
  depth: number,
  face: number,
  textureWidth: number,
): number {
  const set = tables.lists[findStretch(tables.heads, tables.lists, column, depth) + C.STRETCH_SET];
  if (set === 0) return 0;
  const bits = latticeBits(tables, depth, textureWidth);
  const x = snap(positionAt(tables.eyeX, ray.dirX, depth), bits, normalOf(face, 0) !== 0);
  const y = snap(positionAt(tables.eyeY, ray.dirY, depth), bits, normalOf(face, 1) !== 0);
  const z = snap(positionAt(tables.eyeZ, slopeOf(tables, row), depth), bits, isPlane(face));
  return sumLights(tables.lists, set, x, y, z, face);
}
