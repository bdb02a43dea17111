// From a hit to a texel. Texture coordinates are Q20 fractions of the texture, across and down.

import { facesAlongX, isPlane } from './cell.ts';
import * as C from './constants.ts';
import { fractionAt, logOf, mulShift } from './fixed.ts';
import type { Ray } from './ray.ts';
import type { LevelTables } from './tables.ts';
import type { Slice } from './thing.ts';

/** Brings a depth into the range of `logOf`. */
const LOG_DEPTH_SHIFT = 6;
/** A depth is scaled without this many bits, which keeps the product in range. */
const SCALING_SHIFT = 8;

/** What was hit, as far as it is the same all down a column of a wall or all along a row of a plane. */
export class Surface {
  face = 0;
  /** One mip level of its texture. */
  address = 0;
  width = 0;
  height = 0;
  tint = 0;
  opacity = 0;
  /** For a thing: see THING_BASE. */
  base = 0;
  scale = 0;
  /** For the face of a cell: see MATERIAL_FINISH. */
  finish = 0;
}

/** The logarithm of a pixel's width in units, which is `depth / focal`. */
export function logPixel(depth: number, logFocal: number): number {
  return logOf((depth >> LOG_DEPTH_SHIFT) | 1) - ((C.DEPTH_BITS - LOG_DEPTH_SHIFT) << C.LOG_BITS) - logFocal;
}

/** How fast the ray closes in on the face of a cell that it hit. */
export function approachOf(ray: Ray): number {
  return isPlane(ray.face) ? ray.dirZ : facesAlongX(ray.face) ? ray.dirX : ray.dirY;
}

/**
 * The mip level at which a pixel covers under two texels. A slow approach stretches the
 * pixel: along a wall, and both ways on a plane. In logarithms, all of it is sums.
 */
function mipLevel(logs: number, pixel: number, approach: number, plane: boolean): number {
  const logWidth = logs & C.HALF_MASK;
  const logHeight = logs >> C.HALF_BITS;
  const stretch = (C.UNIT_BITS << C.LOG_BITS) - logOf(Math.min(Math.abs(approach) | 1, C.UNIT));
  const texels = pixel + Math.max(logWidth + stretch, logHeight + (plane ? stretch : 0));
  return Math.max(0, Math.min(texels, Math.max(logWidth, logHeight))) >> C.LOG_BITS;
}

export function mipSide(side: number, level: number): number {
  return Math.max(side >> level, 1);
}

/** Where a level starts, with no table: after the areas before it, and room for rounding and for one spare row. */
export function mipOffset(width: number, height: number, level: number): number {
  const areas = 4 * Math.imul(width, height);
  const side = Math.max(width, height);
  return (((areas - (areas >> (2 * level))) / 3) | 0) + 3 * (side - (side >> level));
}

function pickMip(table: Int32Array, material: number, level: number, surface: Surface): void {
  const width = table[material + C.MATERIAL_SIDES] & C.HALF_MASK;
  const height = table[material + C.MATERIAL_SIDES] >> C.HALF_BITS;
  surface.address = (table[material + C.MATERIAL_ADDRESS] + mipOffset(width, height, level)) | 0;
  surface.width = mipSide(width, level);
  surface.height = mipSide(height, level);
}

/** `pixel` is from `logPixel`. */
export function cellSurface(
  { materials, mipmaps }: LevelTables,
  material: number,
  face: number,
  pixel: number,
  approach: number,
  surface: Surface,
): void {
  const level = mipLevel(materials[material + C.MATERIAL_LOGS], pixel, approach, isPlane(face));
  pickMip(materials, material, mipmaps ? level : 0, surface);
  surface.tint = materials[material + C.MATERIAL_TINT];
  surface.face = face;
  surface.opacity = C.FULL;
  surface.base = 0;
  surface.scale = C.UNIT;
  surface.finish = materials[material + C.MATERIAL_FINISH];
}

function thingLevel(things: Int32Array, thing: number, logs: number, slice: Slice, logFocal: number): number {
  const flags = things[thing + C.THING_FLAGS];
  const repeats = mulShift(
    slice.depth >> SCALING_SHIFT,
    Math.abs(things[thing + C.THING_V_SCALE]),
    C.UNIT_BITS,
  );
  const pixel = logPixel(Math.min(repeats, C.NEVER >> SCALING_SHIFT) << SCALING_SHIFT, logFocal);
  // A sprite is never seen at a slant, and its texels are square.
  if ((flags & C.SPRITE) !== 0) return mipLevel(logs & ~C.HALF_MASK, pixel, C.UNIT, false);
  const approach = mulShift(slice.approach, things[thing + C.THING_COSINE], C.UNIT_BITS);
  return mipLevel(logs, pixel, approach, (flags & C.HORIZONTAL) !== 0);
}

/** Where the material starts that a sprite shows to a bearing: see THING_DIRECTIONS. */
function directionAt(texels: Int32Array, directions: number, bearing: number): number {
  const count = texels[directions];
  const nearest = (texelIndex(bearing, 2 * count) + 1) >> 1;
  return directions + 1 + (nearest === count ? 0 : nearest) * C.DIRECTION_SIZE;
}

export function thingSurface(
  { things, texels, mipmaps }: LevelTables,
  thing: number,
  slice: Slice,
  logFocal: number,
  surface: Surface,
): void {
  const flags = things[thing + C.THING_FLAGS];
  const scale = things[thing + C.THING_V_SCALE];
  const directions = slice.bearing < 0 ? 0 : things[thing + C.THING_DIRECTIONS];
  const table = directions === 0 ? things : texels;
  const material =
    directions === 0 ? thing + C.THING_MATERIAL : directionAt(texels, directions, slice.bearing);
  const logs = table[material + C.MATERIAL_LOGS];
  const level = logFocal === C.FULL_SIZE || !mipmaps ? 0 : thingLevel(things, thing, logs, slice, logFocal);
  pickMip(table, material, level, surface);
  surface.tint =
    things[thing + (slice.face === C.FACE_THING ? C.THING_MATERIAL + C.MATERIAL_TINT : C.THING_BACK_TINT)];
  surface.face = slice.face;
  surface.opacity = flags >> C.OPACITY_SHIFT;
  surface.base = things[thing + C.THING_BASE];
  surface.scale = scale;
  surface.finish = (flags & C.PRELIT) === 0 ? 0 : C.GLOW;
}

/** Left to right, for someone who faces the wall. */
export function wallU(ray: Ray): number {
  const side = ray.face & C.FACE_SIDE_MASK;
  // Through a corner x goes first, so one step of depth earlier y has not yet left the cell.
  const along = facesAlongX(side)
    ? fractionAt(ray.originY, ray.dirY, ray.depth - 1)
    : fractionAt(ray.originX, ray.dirX, ray.depth);
  return side === C.FACE_EAST || side === C.FACE_NORTH ? C.FRACTION_MASK - along : along;
}

/** Sides go up to 2^12, so the product needs all 32 bits, unsigned. */
export function texelIndex(coordinate: number, side: number): number {
  return Math.imul(coordinate, side) >>> C.UNIT_BITS;
}

/** The texel that a face shows at `x`, `y` of a mip level. Every way of drawing asks here. */
export function texelAddress(
  _face: number,
  address: number,
  width: number,
  _height: number,
  x: number,
  y: number,
): number {
  return (address + Math.imul(y, width) + x) | 0;
}

export function surfaceTexel({ face, address, width, height }: Surface, u: number, v: number): number {
  return texelAddress(face, address, width, height, texelIndex(u, width), texelIndex(v, height));
}
