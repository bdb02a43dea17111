// Whether a straight line is clear, asked of the same core that draws what is in its way. Sprites never are.

import * as C from '../core/constants.ts';
import { Pixel, sampleHit, thingHit } from '../core/pixel.ts';
import { aimAtPoint } from '../core/ray.ts';
import { surfaceTexel } from '../core/surface.ts';
import type { LevelTables } from '../core/tables.ts';
import { trace, traceOn } from '../core/trace.ts';
import { cellTypeAt, MAX_HEIGHT, type Level } from '../level/level.ts';
import { clamp } from '../level/scalar.ts';
import { sceneOf, tablesOf } from './tables/scene.ts';

export interface Spot {
  x: number;
  y: number;
  z: number;
}

/** A thin wall hides what is behind it where most of a patch this share of its texture across is solid. */
const PATCH = 1 / 2;
/** The patch is sampled at points of the R2 sequence, which fall in step with no pattern of bars. */
const SAMPLES = 128;
const R2 = [0.7548776662, 0.569840291];

const ray = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new Pixel(), {
  minAlpha: 0,
  logFocal: C.FULL_SIZE,
});

/** Traces to the first cell or thin wall, whatever its texels. */
function start(level: Level, from: Spot, to: Spot, skipFlags: number): LevelTables {
  const tables = tablesOf(level, sceneOf(level));
  const toUnits = (value: number, min: number, max: number): number =>
    Math.floor(clamp(value, min, max) * C.UNIT) | 0;
  ray.originX = toUnits(from.x, 0, level.width);
  ray.originY = toUnits(from.y, 0, level.height);
  ray.originZ = toUnits(from.z, -4 * MAX_HEIGHT, 4 * MAX_HEIGHT);
  ray.skipFlags = skipFlags;
  ray.afterDepth = ray.afterEntry = 0;
  aimAtPoint(ray, to.x * C.UNIT, to.y * C.UNIT, toUnits(to.z, -4 * MAX_HEIGHT, 4 * MAX_HEIGHT));
  trace(tables, ray);
  return tables;
}

/** The share of a short line, from 0 to 1, that comes before the first obstacle. Glass and grates are obstacles. */
export function clearFraction(level: Level, from: Spot, to: Spot): number {
  if (!cellTypeAt(level, from.x, from.y)) return 0;
  start(level, from, to, C.SPRITE | C.DECAL);
  return Math.min(ray.face === C.FACE_SKY && cellTypeAt(level, to.x, to.y) ? 1 : ray.depth / ray.maxDepth, 1);
}

/** Whether two spots in the map see each other. Glass and grates hide nothing, but what is mostly solid does. */
export function hasLineOfSight(level: Level, a: Spot, b: Spot, time: number): boolean {
  if (!cellTypeAt(level, a.x, a.y) || !cellTypeAt(level, b.x, b.y)) return false;
  // The same end always goes first, so that rounding cannot let only one see the other.
  const forward = (a.x - b.x || a.y - b.y || a.z - b.z) < 0;
  sceneOf(level).walls.animate(time);
  const tables = start(level, forward ? a : b, forward ? b : a, C.SPRITE | C.NO_SHADOW);
  while (ray.face >= C.FACE_THING && !isMostlySolid(tables)) traceOn(tables, ray);
  return ray.face === C.FACE_SKY;
}

function isMostlySolid(tables: LevelTables): boolean {
  if ((tables.things[thingHit(tables, ray) + C.THING_FLAGS] & C.SOLID) !== 0) return true;
  sampleHit(tables, ray);
  const near = (coordinate: number, offset: number): number =>
    ((clamp(coordinate / C.UNIT - PATCH / 2, 0, 1 - PATCH) + (offset % 1) * PATCH) * C.UNIT) | 0;
  let solid = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const texel = surfaceTexel(ray.surface, near(ray.u, i * R2[0]), near(ray.v, i * R2[1]));
    solid += +(tables.texels[texel] >>> 24 >= C.SHADOW_ALPHA);
  }
  return 2 * solid > SAMPLES;
}
