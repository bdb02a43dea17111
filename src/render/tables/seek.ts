// Moves a ray many cells at once. That takes divisions, which the core's steps do without.

import * as C from '../../core/constants.ts';
import type { Ray } from '../../core/ray.ts';
import { BLOCK_BITS } from '../../level/solids.ts';
import type { Frame } from './frame.ts';

/** Moves a ray on to the cell that holds a depth. Its crossings are then those that the steps would have found. */
export function seekRay({ eyeX, eyeY }: Frame, ray: Ray, depth: number): void {
  // As `positionAt`, but this may end far outside the map, beyond its 32 bits.
  ray.cellX = Math.floor((eyeX + (ray.dirX * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.cellY = Math.floor((eyeY + (ray.dirY * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.nextX = leavingDepth(eyeX, ray.dirX, ray.cellX, 0);
  ray.nextY = leavingDepth(eyeY, ray.dirY, ray.cellY, 0);
  ray.depth = depth;
}

/** The depth at which a ray leaves its block. */
export function blockExit({ eyeX, eyeY }: Frame, ray: Ray): number {
  return Math.min(
    leavingDepth(eyeX, ray.dirX, ray.cellX, BLOCK_BITS),
    leavingDepth(eyeY, ray.dirY, ray.cellY, BLOCK_BITS),
  );
}

/** A border belongs to the cell after it: going up a ray leaves on reaching one, going down just past it. */
export function leavingDepth(origin: number, rate: number, cell: number, blockBits: number): number {
  const border = (((cell >> blockBits) + (rate < 0 ? 0 : 1)) << blockBits) * C.UNIT;
  const distance = rate < 0 ? (origin - border) * C.DEPTH_UNIT + 1 : (border - origin) * C.DEPTH_UNIT;
  return Math.min(Math.ceil(distance / Math.abs(rate)), C.NEVER) | 0;
}
