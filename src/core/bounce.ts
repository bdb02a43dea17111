// Mirrors and portals. A ray keeps its depth through them: it goes on as the same pixel's ray from a virtual eye.
//
//      eye  o--.             |             .--o  virtual eye
//                `--.        |        .--'
//                     `--.   |   .--'
//                         `--+--'
//                     .--'   |
//              <--'       mirror

import { facesAlongX, isPlane } from './cell.ts';
import * as C from './constants.ts';
import { highHalf, lowHalf, unwrap } from './fixed.ts';
import { heightAt, resumeRay, type Ray } from './ray.ts';
import { fetchCell, fetchMaterial, type LevelTables } from './tables.ts';

/** A virtual eye stays within this many cells of the largest map's middle, so that no depth reaches NEVER, */
const MIDDLE = 1024;
const EYE_RANGE = MIDDLE + 768;
/** and within the heights that a camera can have. */
const EYE_HEIGHTS = 128 * C.UNIT;
/** A reflection with a smaller share of the pixel than this could not be seen. */
const FAINTEST = 2;

/** The x and the y of a direction that is given an orientation. */
export function orientX(orientation: number, x: number, y: number): number {
  const swapped = (orientation & C.SWAP) !== 0 ? y : x;
  return (orientation & C.FLIP_X) !== 0 ? -swapped | 0 : swapped;
}

export function orientY(orientation: number, x: number, y: number): number {
  const swapped = (orientation & C.SWAP) !== 0 ? x : y;
  return (orientation & C.FLIP_Y) !== 0 ? -swapped | 0 : swapped;
}

/** Whether an orientation makes left right. */
export function isMirrored(orientation: number): boolean {
  return ((orientation ^ (orientation >> 1) ^ (orientation >> 2)) & 1) !== 0;
}

/** One orientation, and then another. */
function combine(first: number, second: number): number {
  const flipsDiffer = ((first ^ (first >> 1)) & C.FLIP_X) !== 0;
  return first ^ second ^ ((second & C.SWAP) !== 0 && flipsDiffer ? C.FLIP_X | C.FLIP_Y : 0);
}

/** A flipped origin is rounded back along the ray, which then crosses no line sooner than it would have. */
function moveOrigin(oriented: number, flipped: boolean, rate: number, shift: number): number {
  return (oriented - +(flipped && rate >= 0) + (shift << C.UNIT_BITS)) | 0;
}

/** The Q6 height of the plane that a ray has hit. */
export function planeHeight(ray: Ray): number {
  return heightAt(ray, ray.depth) + +(ray.dirZ > 0);
}

/**
 * Sends a ray on from the face of a cell that it has hit, if that is a mirror or a portal. Returns the share of the
 * face's colour that comes from there. If that is 0, the ray is as it was.
 */
export function bounce(tables: LevelTables, ray: Ray): number {
  const { materials } = tables;
  const { face, cellX, cellY } = ray;
  const material = fetchMaterial(tables, fetchCell(tables, cellX, cellY), face);
  const finish = materials[material + C.MATERIAL_FINISH];
  const share = finish >> C.REFLECT_SHIFT;
  const strength = Math.imul(ray.strength, share) >> C.LIGHT_BITS;
  if (strength < FAINTEST || ray.bounces === C.MAX_BOUNCES) return 0;

  let turn = finish & C.ORIENTATION_MASK;
  let shiftX = lowHalf(materials[material + C.MATERIAL_SHIFT]);
  let shiftY = highHalf(materials[material + C.MATERIAL_SHIFT]);
  let originZ = ray.originZ + (materials[material + C.MATERIAL_RISE] << C.HEIGHT_SHIFT);
  if ((finish & C.PORTAL) !== 0) {
    if (heightAt(ray, ray.depth) >= materials[material + C.MATERIAL_TOP]) return 0;
  } else if (isPlane(face)) {
    turn = C.FLIP_Z;
    // Rounded so that the ray is in the air one step of depth later.
    originZ = (planeHeight(ray) << (C.HEIGHT_SHIFT + 1)) - ray.originZ - +(ray.dirZ > 0);
  } else if (facesAlongX(face)) {
    turn = C.FLIP_X;
    shiftX = 2 * (cellX + (face & 1));
  } else {
    turn = C.FLIP_Y;
    shiftY = 2 * (cellY + (face & 1));
  }
  const eyeX = unwrap(ray.originX) >> C.DEPTH_BITS;
  const eyeY = unwrap(ray.originY) >> C.DEPTH_BITS;
  const east = Math.abs(orientX(turn, eyeX, eyeY) + shiftX - MIDDLE);
  const south = Math.abs(orientY(turn, eyeX, eyeY) + shiftY - MIDDLE);
  if (Math.max(east, south) > EYE_RANGE || Math.abs(originZ) > EYE_HEIGHTS) return 0;

  const { originX, originY, dirX, dirY, facingX, facingY } = ray;
  const flipX = (turn & C.FLIP_X) !== 0;
  const flipY = (turn & C.FLIP_Y) !== 0;
  ray.dirX = orientX(turn, dirX, dirY);
  ray.dirY = orientY(turn, dirX, dirY);
  ray.dirZ = turn === C.FLIP_Z ? -ray.dirZ | 0 : ray.dirZ;
  ray.facingX = orientX(turn, facingX, facingY);
  ray.facingY = orientY(turn, facingX, facingY);
  ray.originX = moveOrigin(orientX(turn, originX, originY), flipX, ray.dirX, shiftX);
  ray.originY = moveOrigin(orientY(turn, originX, originY), flipY, ray.dirY, shiftY);
  ray.originZ = originZ;
  ray.cellX = orientX(turn, cellX, cellY) - +flipX + shiftX;
  ray.cellY = orientY(turn, cellX, cellY) - +flipY + shiftY;
  ray.depth += +(turn === C.FLIP_Z);
  ray.bounces++;
  ray.orientation = combine(ray.orientation, turn);
  ray.strength = strength;
  resumeRay(ray);
  return share;
}
