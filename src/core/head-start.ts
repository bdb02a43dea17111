// The pre-pass. The pixels of one column share their steps, so a band of rows takes them together for as long
// as the only things in its way are one level floor and one level ceiling. Each pixel then resumes from there.

import { CELL_SKIN, CELL_TOP, FACE_EAST, NO_CEILING, NO_FLOOR, UNIT_BITS } from './constants.ts';
import { positionAt } from './fixed.ts';
import { depthAt, heightAt, slopeOf, zoneOf } from './height.ts';
import { exitDepth, Ray, startRay, stepRay } from './ray.ts';
import { fetchCell, type Tables } from './tables.ts';
import { ceilingOf, floorOf, goesOn, isSolid, planeFace, walk } from './walk.ts';

/** A ray, and the planes that some pixels of its band have met on the way. */
export class HeadStart extends Ray {
  floor = NO_FLOOR;
  ceiling = NO_CEILING;
}

/** What a cell's planes show, given the height of its floor or roof: the skin, and in the lowest bit if it is the roof. */
function lookOf({ cells }: Tables, cell: number, below: number): number {
  return 2 * cells[cell + CELL_SKIN] + +(below === cells[cell + CELL_TOP]);
}

/** The look of the planes that have been met, or -1. They reach to the cell before the one that the ray is in. */
function lookSoFar(tables: Tables, { cellX, cellY, face, floor, ceiling }: HeadStart): number {
  if (floor === NO_FLOOR && ceiling === NO_CEILING) return -1;
  const back = 2 * (face & 1) - 1;
  const cell =
    face <= FACE_EAST ? fetchCell(tables, cellX + back, cellY) : fetchCell(tables, cellX, cellY + back);
  return lookOf(tables, cell, floor);
}

export function startBand(tables: Tables, ray: HeadStart, column: number): void {
  startRay(tables, ray, column);
  ray.floor = NO_FLOOR;
  ray.ceiling = NO_CEILING;
}

/** Goes on from the eye, or from the head start of a wider band. */
export function walkBand(tables: Tables, ray: HeadStart, topRow: number, bottomRow: number): void {
  let low = heightAt(tables, bottomRow, ray.depth);
  let high = heightAt(tables, topRow, ray.depth);
  if (low >= ray.floor) ray.floor = NO_FLOOR;
  if (high < ray.ceiling) ray.ceiling = NO_CEILING;
  let look = lookSoFar(tables, ray);
  while (goesOn(tables, ray, bottomRow, low) && high >= ray.floor && low < ray.ceiling) {
    const cell = fetchCell(tables, ray.cellX, ray.cellY);
    // The pixels that have met neither plane must all enter the same air.
    const zone = zoneOf(tables, cell, Math.max(low, ray.floor));
    if (isSolid(zone) || zone !== zoneOf(tables, cell, Math.min(high, ray.ceiling - 1))) return;
    const below = floorOf(tables, cell, zone);
    const above = ceilingOf(tables, cell, zone);
    // A plane that has been met must go on, and look the same.
    if (ray.floor !== NO_FLOOR && ray.floor !== below) return;
    if (ray.ceiling !== NO_CEILING && ray.ceiling !== above) return;
    if (look >= 0 && look !== lookOf(tables, cell, below)) return;
    low = heightAt(tables, bottomRow, exitDepth(ray));
    high = heightAt(tables, topRow, exitDepth(ray));
    if (low < below) ray.floor = below;
    if (high >= above) ray.ceiling = above;
    if (low < below || high >= above) look = lookOf(tables, cell, below);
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
