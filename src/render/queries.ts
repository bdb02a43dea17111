// What a ray hits, asked of the same core that draws it.

import { bounce } from '../core/bounce.ts';
import { isPlane } from '../core/cell.ts';
import * as C from '../core/constants.ts';
import { aimAtPixel } from '../core/camera.ts';
import { thingHit } from '../core/pixel.ts';
import { fetchCell, fetchMaterial, type LevelTables } from '../core/tables.ts';
import { FilteredRay, march, trace, traceOn } from '../core/trace.ts';
import { checked } from '../level/checked.ts';
import type { Camera, Level, Sprite } from '../level/level.ts';
import { frameOf, isInsideWall, type FrameTables, type FrameSettings } from './tables/frame.ts';
import { maxDepthOf, unwrapped } from './tables/rays.ts';
import { sceneAt, tablesOf } from './tables/scene.ts';
import { viewOf } from './tables/view.ts';
import { FACE_NAMES, thingOf, type Target } from './targets.ts';

export type Point3 = readonly [x: number, y: number, z: number];

export type Hit = {
  readonly point: Point3;
  /** From the ray's origin, in units, through any portals. */
  readonly distance: number;
  /** The way that the ray went at the hit, with length 1. Portals turn it. */
  readonly direction: Point3;
  /** The cell that was hit, or that the point is in. */
  readonly cell: readonly [x: number, y: number];
} & Target;

/** Describes what a ray has hit. The sky is no hit. */
function hitOf(tables: LevelTables, sources: FrameTables['sources'], ray: FilteredRay): Hit | undefined {
  if (ray.face === C.FACE_SKY) return undefined;
  const thing = thingHit(tables, ray);
  // One step short of a wall is still in the air, where another ray can start.
  const depth = (ray.depth - (thing >= 0 || isPlane(ray.face) ? 0 : 1)) / C.DEPTH_UNIT;
  const [east, south, up] = [ray.dirX, ray.dirY, ray.dirZ].map((rate) => (rate * depth) / C.UNIT);
  const distance = Math.sqrt(east * east + south * south + up * up);
  const speed = Math.sqrt(ray.dirX * ray.dirX + ray.dirY * ray.dirY + ray.dirZ * ray.dirZ);
  const direction = [ray.dirX / speed, ray.dirY / speed, ray.dirZ / speed] as const;
  const point = [
    unwrapped(ray.originX) / C.UNIT + east,
    unwrapped(ray.originY) / C.UNIT + south,
    ray.originZ / C.UNIT + up,
  ] as const;
  if (thing < 0)
    return {
      kind: 'cell',
      point,
      distance,
      direction,
      cell: [ray.cellX, ray.cellY],
      face: FACE_NAMES[ray.face],
    };

  const cell = [Math.floor(point[0]), Math.floor(point[1])] as const;
  return { point, distance, direction, cell, ...thingOf(sources[thing / C.THING_SIZE]) };
}

/** Takes a ray that has hit a portal through it, and through any more, to what it hits there. */
function passPortals(tables: LevelTables, ray: FilteredRay): void {
  while (ray.face < C.FACE_LINTEL) {
    const material = fetchMaterial(tables, fetchCell(tables, ray.cellX, ray.cellY), ray.face);
    if ((tables.materials[material + C.MATERIAL_FINISH] & C.PORTAL) === 0 || bounce(tables, ray) === 0)
      return;
    march(tables, ray);
  }
}

/** The nearest thing that shows in a pixel. Transparent texels let the ray through. */
export function hitInFrame(frame: FrameTables, column: number, row: number): Hit | undefined {
  const inside = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  if (!inside(column, frame.width) || !inside(row, frame.height)) {
    throw new RangeError(`There is no pixel ${column}, ${row} in a ${frame.width}x${frame.height} frame`);
  }
  const ray = new FilteredRay();
  aimAtPixel(frame, ray, column, row);
  if (frame.probe) ray.skipFlags = C.SPRITE;
  trace(frame, ray);
  passPortals(frame, ray);
  return hitOf(frame, frame.sources, ray);
}

/** What shows at pixel `x`, `y` of the picture that a renderer with these settings draws from this camera. */
export function pick(
  level: Level,
  camera: Camera,
  settings: FrameSettings,
  x: number,
  y: number,
): Hit | undefined {
  return hitInFrame(frameOf(level, viewOf(level, camera), settings), Math.floor(x), Math.floor(y));
}

export interface RayOptions {
  /** In seconds, for animated textures. */
  readonly time?: number;
  /** Only sprites that pass this test can be hit. */
  readonly sprites?: (sprite: Sprite) => boolean;
}

/** The first thing along a ray, in any direction. It sees full-size texels, and sprites turn to face it. */
export function castRay(
  level: Level,
  origin: Point3,
  direction: Point3,
  { time = 0, sprites }: RayOptions = {},
): Hit | undefined {
  const parts = [0, 1, 2].map((axis) => checked("ray's direction", direction[axis]));
  const longest = Math.max(...parts.map(Math.abs));
  if (longest === 0) throw new RangeError("The ray's direction must not be zero");
  const eye = viewOf(level, { x: origin[0], y: origin[1], z: origin[2], angle: 0 });
  // The test may cast rays of its own, so it runs before the tables are made ready for this one.
  const targets = sprites && new Set(level.sprites.filter(sprites));
  const scene = sceneAt(level, time, { x: origin[0], y: origin[1] });
  if (isInsideWall(level, scene, eye)) return undefined;

  const ray = new FilteredRay();
  [ray.originX, ray.originY, ray.originZ] = [eye.x | 0, eye.y | 0, eye.z | 0];
  [ray.dirX, ray.dirY, ray.dirZ] = parts.map((part) => Math.round((part / longest) * 2 * C.UNIT) | 0);
  [ray.facingX, ray.facingY] = [ray.dirX, ray.dirY];
  ray.maxDepth = maxDepthOf(ray.dirZ);
  ray.skipFlags = C.SHADOW_ONLY;
  ray.near = C.NEAR_SPRITE;
  ray.logFocal = C.FULL_SIZE;
  const tables = tablesOf(level, scene);
  for (trace(tables, ray); ; traceOn(tables, ray)) {
    if (level.portals) passPortals(tables, ray);
    const hit = hitOf(tables, scene.things.sources, ray);
    if (hit?.kind !== 'sprite' || !targets || targets.has(hit.sprite)) return hit;
  }
}
