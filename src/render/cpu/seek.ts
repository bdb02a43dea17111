// Moves a ray many cells at once, to cross a block of cells in which nothing can stop it.

import * as C from '../../core/constants.ts';
import { crossingDepth, type Ray } from '../../core/ray.ts';
import { BLOCK_BITS } from '../../level/solids.ts';

/** Moves a ray on to the cell that holds a depth. Its crossings are then those that the steps would have found. */
export function seekRay(ray: Ray, depth: number): void {
  // As `positionAt`, but this may end far outside the map, beyond its 32 bits.
  ray.cellX = Math.floor((ray.originX + (ray.dirX * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.cellY = Math.floor((ray.originY + (ray.dirY * depth) / C.DEPTH_UNIT) / C.UNIT) | 0;
  ray.nextX = leavingDepth(ray.originX, ray.dirX, ray.cellX, 0);
  ray.nextY = leavingDepth(ray.originY, ray.dirY, ray.cellY, 0);
  ray.depth = depth;
}

/** The depth at which a ray leaves its block. */
export function blockExit(ray: Ray): number {
  return Math.min(
    leavingDepth(ray.originX, ray.dirX, ray.cellX, BLOCK_BITS),
    leavingDepth(ray.originY, ray.dirY, ray.cellY, BLOCK_BITS),
  );
}

function leavingDepth(origin: number, rate: number, cell: number, blockBits: number): number {
  const border = (((cell >> blockBits) + (rate < 0 ? 0 : 1)) << blockBits) * C.UNIT;
  return crossingDepth(origin, rate, Math.abs(border - origin));
}
