// From a hit to a texel. Texture coordinates are Q20 fractions of a unit, across and down.

import {
  DEPTH_BITS,
  FACE_EAST,
  FACE_FLOOR,
  FACE_NORTH,
  FACE_ROOF,
  FACE_SIDE_MASK,
  FRACTION_MASK,
  HALF_BITS,
  HALF_MASK,
  LOG_BITS,
  MATERIAL_ADDRESS,
  MATERIAL_SIDES,
  UNIT,
  UNIT_BITS,
} from './constants.ts';
import { fractionAt, logOf } from './fixed.ts';
import { slopeOf } from './height.ts';
import type { Ray } from './ray.ts';
import type { Tables } from './tables.ts';

/** Brings a depth into the range of `logOf`. */
const LOG_DEPTH_SHIFT = 6;

export function isPlane(face: number): boolean {
  return face >= FACE_FLOOR && face <= FACE_ROOF;
}

export function facesAlongX(face: number): boolean {
  return (face & FACE_SIDE_MASK) <= FACE_EAST;
}

/** Left to right, for someone who faces the wall. */
export function wallU(tables: Tables, ray: Ray): number {
  const side = ray.face & FACE_SIDE_MASK;
  // Through a corner x goes first, so one step of depth earlier y has not yet left the cell.
  const along = facesAlongX(side)
    ? fractionAt(tables.eyeY, ray.dirY, ray.depth - 1)
    : fractionAt(tables.eyeX, ray.dirX, ray.depth);
  return side === FACE_EAST || side === FACE_NORTH ? FRACTION_MASK - along : along;
}

/** Down from the whole height above. */
export function wallV(eyeZ: number, slope: number, depth: number): number {
  return FRACTION_MASK - fractionAt(eyeZ, slope, depth);
}

/** The logarithm of a pixel's width in units, which is `depth / focal`. */
export function logPixel(tables: Tables, depth: number): number {
  return (
    logOf((depth >> LOG_DEPTH_SHIFT) | 1) - ((DEPTH_BITS - LOG_DEPTH_SHIFT) << LOG_BITS) - tables.logFocal
  );
}

/** How fast the ray closes in on the face that it hit. */
export function approachOf(tables: Tables, ray: Ray, row: number): number {
  return isPlane(ray.face) ? slopeOf(tables, row) : facesAlongX(ray.face) ? ray.dirX : ray.dirY;
}

/**
 * The mip level at which a pixel covers under two texels. A slow approach stretches the
 * pixel: along a wall, and both ways on a plane. In logarithms, all of it is sums.
 */
export function mipLevel(
  tables: Tables,
  logs: number,
  depth: number,
  approach: number,
  plane: boolean,
): number {
  const logWidth = logs & HALF_MASK;
  const logHeight = logs >> HALF_BITS;
  const stretch = (UNIT_BITS << LOG_BITS) - logOf(Math.min(Math.abs(approach) | 1, UNIT));
  const texels = logPixel(tables, depth) + Math.max(logWidth + stretch, logHeight + (plane ? stretch : 0));
  return Math.max(0, Math.min(texels, Math.max(logWidth, logHeight))) >> LOG_BITS;
}

export function mipSide(side: number, level: number): number {
  return Math.max(side >> level, 1);
}

/** Each level has half the room of the one before, which is always enough and needs no table. */
export function mipOffset(area: number, level: number): number {
  return 2 * area - ((2 * area) >> level);
}

/** One level of one texture. */
export class Mip {
  address = 0;
  width = 0;
  height = 0;
}

export function findMip(tables: Tables, material: number, level: number, mip: Mip): void {
  const sides = tables.materials[material + MATERIAL_SIDES];
  const width = sides & HALF_MASK;
  const height = sides >> HALF_BITS;
  mip.address = tables.materials[material + MATERIAL_ADDRESS] + mipOffset(width * height, level);
  mip.width = mipSide(width, level);
  mip.height = mipSide(height, level);
}

/** Sides go up to 2^12, so the product needs all 32 bits, unsigned. */
export function texelIndex(coordinate: number, side: number): number {
  return Math.imul(coordinate, side) >>> UNIT_BITS;
}

export function texelAddress(address: number, width: number, height: number, u: number, v: number): number {
  return address + Math.imul(texelIndex(v, height), width) + texelIndex(u, width);
}
