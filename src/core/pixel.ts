// One pixel, from ray to colour. This is the reference: every faster way to draw is held to it.

import { bounce } from './bounce.ts';
import { aimAtPixel } from './camera.ts';
import { facesAlongX, isPlane } from './cell.ts';
import * as C from './constants.ts';
import { fractionAt, positionAt } from './fixed.ts';
import { lightOn, Luxel, luxelBits } from './luxel.ts';
import { startRay, type Ray } from './ray.ts';
import { ripple } from './ripple.ts';
import { addPair, alphaOf, colorOfSums, fogAt, mixColors, shade, shadeSky, weightOf } from './shade.ts';
import { skyTexel } from './sky.ts';
import { approachOf, cellSurface, logPixel, surfaceTexel, thingSurface, wallU } from './surface.ts';
import { fetchCell, fetchMaterial, type LevelTables, type Tables } from './tables.ts';
import { intersectThing, riseAt, thingV } from './thing.ts';
import { FilteredRay, march, trace, traceOn } from './trace.ts';

/** A pixel's ray, and what each stage made of the surface that it hit last. */
export class Pixel extends FilteredRay {
  readonly luxel = new Luxel();
  u = 0;
  v = 0;
  texel = 0;
  tint = 0;
}

/** The thing that a ray hit, or -1. */
export function thingHit({ entries }: LevelTables, ray: Ray): number {
  return ray.face >= C.FACE_THING ? entries[ray.entry + C.ENTRY_THING] * C.THING_SIZE : -1;
}

/** Finds the surface and the texel where a ray has hit. */
export function sampleHit(tables: LevelTables, pixel: Pixel): void {
  const { face, depth, slice, surface } = pixel;
  const thing = thingHit(tables, pixel);
  if (thing >= 0) {
    intersectThing(tables, pixel, thing, 0, C.NEVER, 0, slice);
    thingSurface(tables, thing, slice, pixel.logFocal, surface);
    pixel.u = slice.u;
    pixel.v = thingV(riseAt(pixel, tables.things[thing + C.THING_FLAGS], depth), surface.base, surface.scale);
  } else {
    const material = fetchMaterial(tables, fetchCell(tables, pixel.cellX, pixel.cellY), face);
    cellSurface(tables, material, face, logPixel(depth, pixel.logFocal), approachOf(pixel), surface);
    pixel.u = isPlane(face) ? fractionAt(pixel.originX, pixel.dirX, depth) : wallU(pixel);
    pixel.v = isPlane(face)
      ? fractionAt(pixel.originY, pixel.dirY, depth)
      : C.FRACTION_MASK - fractionAt(pixel.originZ, pixel.dirZ, depth);
  }
  pixel.texel = surfaceTexel(surface, pixel.u, pixel.v);
}

/** Rounds to the map's Q6, on which all the faces of cells lie. */
function snap(position: number): number {
  return (((position >> (C.HEIGHT_SHIFT - 1)) + 1) >> 1) << C.HEIGHT_SHIFT;
}

/** Finds the luxel where a camera ray has hit a cell or a thin wall. */
export function findLuxel(tables: Tables, ray: Ray, thing: number, textureWidth: number, luxel: Luxel): void {
  const { face, depth } = ray;
  const flags = thing >= 0 ? tables.things[thing + C.THING_FLAGS] : 0;
  const level = isPlane(face) || (flags & C.HORIZONTAL) !== 0;
  const alongY = thing >= 0 ? (flags & C.ALONG_Y) !== 0 : !level && facesAlongX(face);
  const x = positionAt(ray.originX, ray.dirX, depth);
  // As in `wallU`.
  const y = positionAt(ray.originY, ray.dirY, depth - +alongY);
  const z = positionAt(ray.originZ, ray.dirZ, depth);
  const side = thing >= 0 ? face : face & C.FACE_SIDE_MASK;
  luxel.face = level ? (ray.dirZ > 0 ? C.FACE_CEILING : C.FACE_FLOOR) : side;
  luxel.plane = level ? snap(z) : thing >= 0 ? thing : snap(alongY ? x : y);
  luxel.s = alongY ? y : x;
  luxel.t = level ? y : z;
  luxel.bits = luxelBits(depth, tables.logFocal, level, ray.dirZ, textureWidth);
}

/** The colour of what a pixel's ray has hit. `light` is `lightOn`, or a shortcut for it. */
function colorOfHit(tables: Tables, pixel: Pixel, light = lightOn): number {
  if (pixel.face === C.FACE_SKY)
    return shadeSky(tables, tables.texels[(pixel.texel = skyTexel(tables, pixel))]);
  sampleHit(tables, pixel);
  pixel.tint = pixel.surface.tint;
  if (tables.hasLights && (pixel.surface.finish & C.GLOW) === 0) {
    findLuxel(tables, pixel, thingHit(tables, pixel), pixel.surface.width, pixel.luxel);
    pixel.tint += light(tables, pixel.luxel);
  }
  return shade(tables, tables.texels[pixel.texel], pixel.tint, fogAt(tables, pixel.depth));
}

/** Composites the surfaces along a ray, front to back, until nothing more shows through. */
function drawRay(tables: Tables, pixel: Pixel, light: typeof lightOn): number {
  let redBlue = 0;
  let green = 0;
  march(tables, pixel);
  for (let clear = C.FULL; ; traceOn(tables, pixel)) {
    let color = colorOfHit(tables, pixel, light);
    const alpha =
      pixel.face < C.FACE_THING ? C.FULL : alphaOf(tables.texels[pixel.texel], pixel.surface.opacity);
    const finish = pixel.face < C.FACE_SKY ? pixel.surface.finish : 0;
    if (finish >> C.REFLECT_SHIFT !== 0) {
      ripple(tables, pixel, finish);
      const share = bounce(tables, pixel);
      if (share > 0) color = mixColors(color, drawRay(tables, pixel, light), share);
    }
    const weight = weightOf(alpha, clear);
    redBlue = addPair(redBlue, color, weight);
    green = addPair(green, color >> 8, weight);
    clear -= weight;
    if (clear === 0) return colorOfSums(redBlue, green);
  }
}

export function drawPixel(
  tables: Tables,
  pixel: Pixel,
  column: number,
  row: number,
  light = lightOn,
): number {
  aimAtPixel(tables, pixel, column, row);
  startRay(pixel);
  return drawRay(tables, pixel, light);
}

/** See LAYER_HIT. */
export function packHit(face: number, cellX: number, cellY: number, thing: number): number {
  const index = face >= C.FACE_THING ? thing / C.THING_SIZE : cellX | (cellY << C.PAGE_BITS);
  return (face << C.HIT_FACE_SHIFT) | (face === C.FACE_SKY ? 0 : index);
}

/** One stage's result as 32 bits. The stages before LAYER_SLICE are those of the cell behind any things. */
export function drawStage(tables: Tables, pixel: Pixel, column: number, row: number, layer: number): number {
  if (layer === C.LAYER_COLOR) return drawPixel(tables, pixel, column, row);
  aimAtPixel(tables, pixel, column, row);
  if (layer < C.LAYER_SLICE) pixel.skipFlags = C.ANY_THING;
  pixel.minAlpha = layer > C.LAYER_COLOR ? C.OCCLUDER_ALPHA : 1;
  trace(tables, pixel);
  colorOfHit(tables, pixel, layer === C.LAYER_LIGHT ? lightOn : () => 0);
  const { face, cellX, cellY } = pixel;
  const sky = face === C.FACE_SKY;
  const dropped = C.UNIT_BITS - C.HALF_BITS;
  const steps =
    Math.abs(cellX - (tables.eyeX >> C.UNIT_BITS)) + Math.abs(cellY - (tables.eyeY >> C.UNIT_BITS));
  if (layer === C.LAYER_CELL) return sky ? -1 : cellX | (cellY << C.HALF_BITS);
  if (layer === C.LAYER_STEPS) return sky ? 0 : steps;
  if (layer === C.LAYER_FACE) return face;
  if (layer === C.LAYER_HIT) return packHit(face, cellX, cellY, thingHit(tables, pixel));
  if (layer === C.LAYER_DEPTH || layer === C.LAYER_HIT_DEPTH) return sky ? C.NEVER : pixel.depth;
  if (layer === C.LAYER_UV) return sky ? 0 : (pixel.u >> dropped) | ((pixel.v >> dropped) << C.HALF_BITS);
  if (layer === C.LAYER_TEXEL) return pixel.texel;
  if (layer === C.LAYER_LIGHT) return sky ? 0 : pixel.tint;
  return face >= C.FACE_THING ? pixel.texel : -1;
}
