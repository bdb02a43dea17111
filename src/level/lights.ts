// A light's position with its defaults filled in, shared by the renderer and the 2D view.

import { checked } from './checked.ts';
import { cellTypeAt, DEFAULT_LIGHT, MAX_COORDINATE, type Level, type Light } from './level.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_TOP, floorAt, heightAt } from './solids.ts';

/** How far above the floor a light is by default. */
export const LIGHT_HEIGHT = 0.5;
/** Further than any two points of a map are apart. */
const MAX_RADIUS = 4096;

export interface PlacedLight {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
}

/** A light exactly on a wall or a ceiling would be inside it, so it is moved out by `nudge`. */
export function placeLight(level: Level, light: Light, nudge: number): PlacedLight {
  let x = checked("light's x", light.x, -MAX_COORDINATE, MAX_COORDINATE);
  let y = checked("light's y", light.y, -MAX_COORDINATE, MAX_COORDINATE);
  const wanted = light.z === undefined ? undefined : checked("light's z", light.z);
  const radius = Math.min(checked("light's radius", light.radius ?? DEFAULT_LIGHT.radius, 0), MAX_RADIUS);
  // A grid line belongs to the cell east or south of it.
  const west = Number.isInteger(x) ? x - nudge : x;
  const north = Number.isInteger(y) ? y - nudge : y;
  if (!isOpen(level, x, y, wanted)) {
    if (isOpen(level, west, y, wanted)) x = west;
    else if (isOpen(level, x, north, wanted)) y = north;
    else if (isOpen(level, west, north, wanted)) [x, y] = [west, north];
  }
  const ceiling = heightAt(level, x, y, CELL_CEILING);
  const z = wanted ?? Math.min(floorAt(level, x, y) + LIGHT_HEIGHT, ceiling);
  return { x, y, z: z === ceiling ? z - nudge : z, radius };
}

function isOpen(level: Level, x: number, y: number, z?: number): boolean {
  if (z === undefined) return cellTypeAt(level, x, y)?.kind === 'open';
  const height = (field: number): number => heightAt(level, x, y, field);
  const onWallTop = z === height(CELL_FLOOR) && cellTypeAt(level, x, y)?.kind === 'wall';
  return z >= height(CELL_FLOOR) && !onWallTop && (z <= height(CELL_CEILING) || z >= height(CELL_TOP));
}
