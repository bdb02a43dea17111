// What a light reaches in a level slice through the map at its own height, for the 2D view.

import { tracked } from '../level/changes.ts';
import type { Decal, Level, Light, Segment } from '../level/level.ts';
import { placeLight, type PlacedLight } from '../level/lights.ts';
import { areaShapedBy, solidsOf, type Area } from '../level/solids.ts';
import { Horizon } from './horizon.ts';
import { addLevel } from './level-sight.ts';
import { edgesOf, polygonOf } from './outline.ts';
import { solidCellsAt } from './solid-at.ts';

export interface LitArea extends PlacedLight {
  /** Clockwise, within the square round the radius. Empty for a light inside a wall or outside the map. */
  readonly polygon: readonly (readonly [number, number])[];
}

const NUDGE = 1e-6;
/** The areas of lights that come and go are forgotten once there are this many more than lights. */
const SPARE_AREAS = 64;

const areasOf = /* @__PURE__ */ tracked(
  (level) => ({ solids: solidsOf(level), areas: new Map<Light, LitArea>() }),
  ({ solids, areas }, change, level) => {
    // A new texture, or solids that were rebuilt, may change shadows anywhere.
    if ('name' in change || solidsOf(level) !== solids) return false;
    const [left, top, right, bottom] =
      'thing' in change ? boundsOf(change.thing) : areaShapedBy(level, change.x, change.y);
    for (const [light, { x, y, radius }] of areas) {
      if (x + radius >= left && x - radius <= right && y + radius >= top && y - radius <= bottom)
        areas.delete(light);
    }
    return true;
  },
);

/** A decal casts no shadow, so its area is empty. */
function boundsOf(thing: Segment | Decal): Area {
  if (!('from' in thing)) return [Infinity, Infinity, -Infinity, -Infinity];
  const [x1, y1, x2, y2] = [...thing.from, ...thing.to];
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

/** Kept until the light moves, or something within its reach changes. */
export function litAreaOf(level: Level, light: Light): LitArea {
  const { areas } = areasOf(level);
  const { x, y, z, radius } = placeLight(level, light, NUDGE);
  let area = areas.get(light);
  if (area?.x !== x || area.y !== y || area.z !== z || area.radius !== radius) {
    if (areas.size > level.lights.length + SPARE_AREAS) {
      const current = new Set(level.lights);
      for (const known of areas.keys()) if (!current.has(known)) areas.delete(known);
    }
    areas.set(light, (area = { x, y, z, radius, polygon: findPolygon(level, x, y, z, radius) }));
  }
  return area;
}

function findPolygon(level: Level, x: number, y: number, z: number, radius: number): [number, number][] {
  const { width, height } = level;
  const blocks = solidCellsAt(level, z);
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  if (!(radius > 0) || !isInside || blocks(Math.floor(x), Math.floor(y))) return [];

  // A light on a grid line is nudged into its cell, where the wall beside it can still cast a shadow.
  const nudge = (value: number): number => (Number.isInteger(value) ? value + NUDGE : value);
  const horizon = new Horizon(nudge(x), nudge(y), {
    minX: x - radius,
    minY: y - radius,
    maxX: x + radius + 2 * NUDGE,
    maxY: y + radius + 2 * NUDGE,
  });
  addLevel(level, horizon, z);
  return polygonOf(edgesOf(horizon));
}
