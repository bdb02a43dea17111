// A ray, and the DDA that steps it from cell to cell.
//
//    +-------+-------+      The ray is in a cell that it entered at `depth`, through `face`.
//    |       |    _.-o      It meets the next grid line of constant x at `nextX` and the next of constant y at
//    |     _.o-'`    |      `nextY`, and steps across the nearer. Lines of one kind are `delta` apart.
//    +--o'`--+-------+

import * as C from './constants.ts';
import { divide, fallsShort, positionAt } from './fixed.ts';
import type { LevelTables } from './tables.ts';

/** Once it is traced, the cell, the depth, the face and the entry are those of the hit. */
export class Ray {
  originX = 0;
  originY = 0;
  originZ = 0;
  /** Any direction, with each part under 2^28. */
  dirX = 0;
  dirY = 0;
  dirZ = 0;
  /** It ends here. Its height must fit in 31 bits until then. */
  maxDepth = 0;
  /** Sprites stand square to this direction. */
  facingX = 0;
  facingY = 0;
  /** The pixel that it is cast for, if any. */
  column = 0;
  row = 0;
  /** How many mirrors and portals it has passed, how they have turned it, and its share of the pixel, up to FULL. */
  bounces = 0;
  orientation = 0;
  strength = C.FULL;

  deltaX = 0;
  deltaY = 0;
  cellX = 0;
  cellY = 0;
  nextX = 0;
  nextY = 0;
  depth = 0;
  face = 0;
  /** For a thing that was hit: where its entry starts in `entries`. */
  entry = 0;
}

/** A ray to a point takes this many units of depth to arrive, which keeps its direction under 2^28. */
const SPAN = 8;

/** It is rounded towards the origin and stops one step short, so that no surface hides a point that lies on it. */
export function aimAtPoint(ray: Ray, x: number, y: number, z: number): void {
  ray.facingX = ray.dirX = ((x - ray.originX) / SPAN) | 0;
  ray.facingY = ray.dirY = ((y - ray.originY) / SPAN) | 0;
  ray.dirZ = ((z - ray.originZ) / SPAN) | 0;
  ray.maxDepth = SPAN * C.DEPTH_UNIT - 1;
}

/** The first depth at which a ray has passed a line `gap` ahead. A line belongs to the cell on its positive side. */
export function crossingDepth(origin: number, rate: number, gap: number): number {
  const guess = divide(gap, Math.abs(rate), C.DEPTH_BITS);
  return Math.min(guess + fallsShort(origin, rate, guess), C.NEVER);
}

/** The depth at which a ray passes the far side of a cell, along one axis. */
function leavingDepth(origin: number, rate: number, cell: number): number {
  const gap = rate < 0 ? origin - (cell << C.UNIT_BITS) : ((cell + 1) << C.UNIT_BITS) - origin;
  return crossingDepth(origin, rate, gap >>> 0);
}

/** Readies a ray to step on from its cell. */
export function resumeRay(ray: Ray): void {
  ray.deltaX = divide(C.UNIT, Math.abs(ray.dirX), C.DEPTH_BITS);
  ray.deltaY = divide(C.UNIT, Math.abs(ray.dirY), C.DEPTH_BITS);
  ray.nextX = leavingDepth(ray.originX, ray.dirX, ray.cellX);
  ray.nextY = leavingDepth(ray.originY, ray.dirY, ray.cellY);
}

/** Puts a ray at its origin. */
export function startRay(ray: Ray): void {
  ray.cellX = ray.originX >> C.UNIT_BITS;
  ray.cellY = ray.originY >> C.UNIT_BITS;
  ray.depth = 0;
  ray.face = C.FACE_WEST;
  resumeRay(ray);
}

/** The crossing after the one at `depth`. `delta` is rounded down, so one more may be due: no error builds up. */
function nextCrossing(origin: number, rate: number, delta: number, depth: number): number {
  const guess = (depth + delta) | 0;
  return Math.min((guess + fallsShort(origin, rate, guess)) | 0, C.NEVER);
}

/** Through a corner, x goes first. One axis at a time means that no ray slips between two diagonal walls. */
export function stepRay(ray: Ray): void {
  if (ray.nextX <= ray.nextY) {
    ray.depth = ray.nextX;
    ray.nextX = nextCrossing(ray.originX, ray.dirX, ray.deltaX, ray.depth);
    ray.cellX += ray.dirX < 0 ? -1 : 1;
    ray.face = ray.dirX < 0 ? C.FACE_EAST : C.FACE_WEST;
  } else {
    ray.depth = ray.nextY;
    ray.nextY = nextCrossing(ray.originY, ray.dirY, ray.deltaY, ray.depth);
    ray.cellY += ray.dirY < 0 ? -1 : 1;
    ray.face = ray.dirY < 0 ? C.FACE_SOUTH : C.FACE_NORTH;
  }
}

export function exitDepth(ray: Ray): number {
  return Math.min(ray.nextX, ray.nextY);
}

export function isInMap(tables: LevelTables, ray: Ray): boolean {
  return ray.cellX >= 0 && ray.cellY >= 0 && ray.cellX < tables.mapWidth && ray.cellY < tables.mapHeight;
}

/** The ray's height in the map's own Q6, rounded down, which loses nothing in a comparison with the map. */
export function heightAt(ray: Ray, depth: number): number {
  return positionAt(ray.originZ, ray.dirZ, depth) >> C.HEIGHT_SHIFT;
}

/** The last depth before a ray crosses a Q6 height. The point there is always in the cell that was hit. */
export function depthAt(originZ: number, dirZ: number, height: number): number {
  return crossingDepth(originZ, dirZ, Math.abs((height << C.HEIGHT_SHIFT) - originZ)) - 1;
}
