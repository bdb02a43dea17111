// One pixel's walk through the map, to the first surface in its way.

import {
  CELL_CEILING,
  CELL_FLOOR,
  CELL_TOP,
  FACE_CEILING,
  FACE_FLOOR,
  FACE_LINTEL,
  FACE_ROOF,
  FACE_SKY,
  NO_CEILING,
  ZONE_GROUND,
  ZONE_ROOM,
  ZONE_SLAB,
} from './constants.ts';
import { depthAt, hasEscaped, heightAt, slopeOf, zoneOf } from './height.ts';
import { exitDepth, isInMap, stepRay, type Ray } from './ray.ts';
import { fetchCell, type Tables } from './tables.ts';

export function isSolid(zone: number): boolean {
  return zone === ZONE_GROUND || zone === ZONE_SLAB;
}

/** The face that a ray meets when it comes through `side` into a solid zone. */
export function sideFace(side: number, zone: number): number {
  return zone === ZONE_SLAB ? side + FACE_LINTEL : side;
}

/** The heights between which a zone of air lies. */
export function floorOf(tables: Tables, cell: number, zone: number): number {
  return tables.cells[cell + (zone === ZONE_ROOM ? CELL_FLOOR : CELL_TOP)];
}

export function ceilingOf(tables: Tables, cell: number, zone: number): number {
  return zone === ZONE_ROOM ? tables.cells[cell + CELL_CEILING] : NO_CEILING;
}

/** The face that a rising or falling ray meets at one of those heights. */
export function planeFace(tables: Tables, cell: number, plane: number, rising: boolean): number {
  return rising ? FACE_CEILING : plane === tables.cells[cell + CELL_TOP] ? FACE_ROOF : FACE_FLOOR;
}

function hitPlane(tables: Tables, ray: Ray, row: number, cell: number, plane: number): void {
  ray.depth = depthAt(tables, row, plane);
  ray.face = planeFace(tables, cell, plane, slopeOf(tables, row) > 0);
}

/** Whether anything can still be in the way of a ray at a height. */
export function goesOn(tables: Tables, ray: Ray, row: number, height: number): boolean {
  return isInMap(tables, ray) && !hasEscaped(tables, row, height);
}

/** Walks on from where the ray stands. It hits a side if it enters a solid zone, and a plane if it leaves its zone. */
export function walk(tables: Tables, ray: Ray, row: number): void {
  let height = heightAt(tables, row, ray.depth);
  while (goesOn(tables, ray, row, height)) {
    const cell = fetchCell(tables, ray.cellX, ray.cellY);
    const zone = zoneOf(tables, cell, height);
    if (isSolid(zone)) {
      ray.face = sideFace(ray.face, zone);
      return;
    }
    const below = floorOf(tables, cell, zone);
    const above = ceilingOf(tables, cell, zone);
    height = heightAt(tables, row, exitDepth(ray));
    if (height < below || height >= above) {
      hitPlane(tables, ray, row, cell, height < below ? below : above);
      return;
    }
    stepRay(tables, ray);
  }
  ray.face = FACE_SKY;
}
