// Follows a ray through the level to the first surface in its way. Camera rays, shadow rays and queries all do.

import { ceilingOf, floorOf, isSolid, planeFace, sideFace, zoneOf } from './cell.ts';
import * as C from './constants.ts';
import { depthAt, exitDepth, heightAt, isInMap, Ray, startRay, stepRay } from './ray.ts';
import { alphaOf } from './shade.ts';
import { Surface, surfaceTexel, thingSurface } from './surface.ts';
import { fetchCell, fetchList, type LevelTables } from './tables.ts';
import { intersectThing, riseAt, Slice, thingV } from './thing.ts';

/** A ray, and which things it stops at. */
export class FilteredRay extends Ray {
  /** It passes things that have any of these flags, the thing that starts at `skipThing`, */
  skipFlags = 0;
  skipThing = -1;
  /** sprites that are this near to its origin, in Q18, */
  near = 0;
  /** and texels with less alpha than this. */
  minAlpha = 1;
  /** Picks the mip level of those texels: see `logFocal` in tables.ts. */
  logFocal = 0;
  /** It passes the things up to this depth, and at that depth up to this entry. */
  afterDepth = 0;
  afterEntry = 0;
  /** Set when it passes between the bars of a thin wall. */
  passedBars = false;
  /** Of the thing that it met last. */
  readonly slice = new Slice();
  readonly surface = new Surface();
}

/** Follows a ray from its origin to its first hit. Without one, its face is the sky. */
export function trace(tables: LevelTables, ray: FilteredRay): void {
  startRay(ray);
  march(tables, ray);
}

/** Goes on from where the ray stands. It hits a side if it enters a solid zone, and a plane if it leaves its zone. */
export function march(tables: LevelTables, ray: FilteredRay): void {
  let height = heightAt(ray, ray.depth);
  while (isInMap(tables, ray)) {
    const cell = fetchCell(tables, ray.cellX, ray.cellY);
    const zone = zoneOf(tables, cell, height);
    if (isSolid(zone)) {
      ray.face = sideFace(ray.face, zone);
      return;
    }
    const below = floorOf(tables, cell, zone);
    const above = ceilingOf(tables, cell, zone);
    const exit = Math.min(exitDepth(ray), ray.maxDepth);
    const things = tables.hasThings ? fetchList(tables, ray.cellX, ray.cellY, C.LIST_THINGS) : 0;
    if (things !== 0 && hitThings(tables, ray, things, exit, below, above)) return;
    height = heightAt(ray, exit);
    if (height < below || height >= above) {
      const plane = height < below ? below : above;
      ray.depth = depthAt(ray.originZ, ray.dirZ, plane);
      ray.face = planeFace(tables, cell, plane, ray.dirZ > 0);
      return;
    }
    if (exit === ray.maxDepth || (height >= tables.summit && ray.dirZ >= 0)) {
      ray.face = C.FACE_SKY;
      return;
    }
    stepRay(ray);
  }
  if (!hitThings(tables, ray, tables.outsideThings, ray.maxDepth, C.NO_FLOOR, C.NO_CEILING))
    ray.face = C.FACE_SKY;
}

/** Goes on past the thing that a ray has hit. */
export function traceOn(tables: LevelTables, ray: FilteredRay): void {
  ray.afterDepth = ray.depth;
  ray.afterEntry = ray.entry;
  march(tables, ray);
}

/** Finds the nearest thing in a list, from the ray's depth up to `exit`, and between two heights. */
function hitThings(
  tables: LevelTables,
  ray: FilteredRay,
  list: number,
  exit: number,
  below: number,
  above: number,
): boolean {
  const first = (list >>> C.COUNT_BITS) * C.TEXEL_SIZE;
  const end = first + (list & C.COUNT_MASK) * C.TEXEL_SIZE;
  let nearest = exit;
  for (let entry = first; entry < end; entry += C.TEXEL_SIZE) {
    const from = Math.max(ray.depth, ray.afterDepth + +(entry <= ray.afterEntry));
    const met = testEntry(tables, ray, tables.entries, entry, from, nearest, below, above);
    ray.passedBars ||= met === C.PARTLY_LIT;
    if (met !== C.UNLIT) continue;
    nearest = ray.slice.depth;
    ray.face = ray.slice.face;
    ray.entry = entry;
  }
  if (nearest === exit) return false;
  ray.depth = nearest;
  return true;
}

/** Tests the ray against one thing: UNLIT for a hit, PARTLY_LIT for a clear texel of a thin wall, and LIT for a miss. */
export function testEntry(
  tables: LevelTables,
  ray: FilteredRay,
  entries: Int32Array,
  entry: number,
  from: number,
  to: number,
  below: number,
  above: number,
): number {
  const { things } = tables;
  const { slice, surface } = ray;
  const thing = entries[entry + C.ENTRY_THING] * C.THING_SIZE;
  const flags = things[thing + C.THING_FLAGS];
  if ((flags & ray.skipFlags) !== 0 || thing === ray.skipThing) return C.LIT;
  if (!intersectThing(tables, ray, thing, from, to, ray.near, slice)) return C.LIT;
  const height = heightAt(ray, slice.depth);
  const rise = riseAt(ray, flags, slice.depth);
  if (height < below || height >= above) return C.LIT;
  if (rise < entries[entry + C.ENTRY_BOTTOM] || rise >= entries[entry + C.ENTRY_TOP]) return C.LIT;
  if ((flags & C.SOLID) !== 0) return C.UNLIT;
  thingSurface(tables, thing, slice, ray.logFocal, surface);
  const texel = tables.texels[surfaceTexel(surface, slice.u, thingV(rise, surface.base, surface.scale))];
  if (alphaOf(texel, surface.opacity) >= ray.minAlpha) return C.UNLIT;
  return (flags & C.SPRITE) === 0 ? C.PARTLY_LIT : C.LIT;
}
