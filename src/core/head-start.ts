// The pre-pass. The pixels of one column share their steps, so a band of rows takes them together for as long
// as the only things in its way are one level floor and one level ceiling. Each pixel then resumes from there.

import { NO_CEILING, NO_FLOOR, UNIT_BITS } from './constants.ts';
import { positionAt } from './fixed.ts';
import { depthAt, hasEscaped, heightAt, slopeOf, zoneOf } from './height.ts';
import { exitDepth, isInMap, Ray, stepRay } from './ray.ts';
import { fetchCell, type Tables } from './tables.ts';
import { ceilingOf, floorOf, isSolid, planeFace, walk } from './walk.ts';

/** A ray, and the planes that some pixels of its band have met on the way. */
export class HeadStart extends Ray {
  floor = NO_FLOOR;
  ceiling = NO_CEILING;
}

export function walkBand(tables: Tables, ray: HeadStart, topRow: number, bottomRow: number): void {
  ray.floor = NO_FLOOR;
  ray.ceiling = NO_CEILING;
  let low = heightAt(tables, bottomRow, 0);
  let high = low;
  while (
    isInMap(tables, ray) &&
    high >= ray.floor &&
    low < ray.ceiling &&
    !hasEscaped(tables, bottomRow, low)
  ) {
    const cell = fetchCell(tables, ray.cellX, ray.cellY);
    // The pixels that have met neither plane must all enter the same air.
    const zone = zoneOf(tables, cell, Math.max(low, ray.floor));
    if (isSolid(zone) || zone !== zoneOf(tables, cell, Math.min(high, ray.ceiling - 1))) return;
    const below = floorOf(tables, cell, zone);
    const above = ceilingOf(tables, cell, zone);
    // A plane that has been met must go on.
    if (ray.floor !== NO_FLOOR && ray.floor !== below) return;
    if (ray.ceiling !== NO_CEILING && ray.ceiling !== above) return;
    low = heightAt(tables, bottomRow, exitDepth(ray));
    high = heightAt(tables, topRow, exitDepth(ray));
    if (low < below) ray.floor = below;
    if (high >= above) ray.ceiling = above;
    stepRay(tables, ray);
  }
}

/** Ends one pixel's walk, given its band's head start. */
export function resume(tables: Tables, ray: HeadStart, row: number): void {
  const height = heightAt(tables, row, ray.depth);
  if (height >= ray.floor && height < ray.ceiling) return walk(tables, ray, row);
  const plane = height < ray.floor ? ray.floor : ray.ceiling;
  ray.depth = depthAt(tables, row, plane);
  ray.cellX = positionAt(tables.eyeX, ray.dirX, ray.depth) >> UNIT_BITS;
  ray.cellY = positionAt(tables.eyeY, ray.dirY, ray.depth) >> UNIT_BITS;
  ray.face = planeFace(tables, fetchCell(tables, ray.cellX, ray.cellY), plane, slopeOf(tables, row) > 0);
}
