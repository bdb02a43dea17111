// One pixel, from ray to colour. This is the reference: every faster way to draw is held to it.

import {
  FACE_SKY,
  HALF_BITS,
  LAYER_CELL,
  LAYER_DEPTH,
  LAYER_FACE,
  LAYER_LIGHT,
  LAYER_SLICE,
  LAYER_STEPS,
  LAYER_TEXEL,
  LAYER_UV,
  NEVER,
  UNIT_BITS,
} from './constants.ts';
import { fractionAt } from './fixed.ts';
import { slopeOf } from './height.ts';
import { findHit, Hit, skyAddress, type Resume } from './hit.ts';
import { lightOnRay } from './light.ts';
import { fogAt, shade } from './shade.ts';
import { drawSlices } from './slices.ts';
import type { Tables } from './tables.ts';
import { isPlane, texelAddress, wallU, wallV } from './texture.ts';

/** A pixel's ray, and what each stage made of it. */
export class Pixel extends Hit {
  u = 0;
  v = 0;
  texel = 0;
  /** The nearest slice that shows here, or 0, and the address of its texel. */
  slice = 0;
  sliceTexel = 0;
  color = 0;
}

export function drawPixel(tables: Tables, pixel: Pixel, column: number, row: number, resume?: Resume): void {
  findHit(tables, pixel, column, row, resume);
  if (pixel.face === FACE_SKY) {
    pixel.texel = skyAddress(tables, column, row);
    pixel.color = tables.texels[pixel.texel];
  } else {
    drawFace(tables, pixel, column, row);
  }
  drawSlices(tables, pixel, column, row);
}

function drawFace(tables: Tables, pixel: Pixel, column: number, row: number): void {
  const { face, depth, mip } = pixel;
  const plane = isPlane(face);
  pixel.u = plane ? fractionAt(tables.eyeX, pixel.dirX, depth) : wallU(tables, pixel);
  pixel.v = plane
    ? fractionAt(tables.eyeY, pixel.dirY, depth)
    : wallV(tables.eyeZ, slopeOf(tables, row), depth);
  pixel.texel = texelAddress(mip.address, mip.width, mip.height, pixel.u, pixel.v);
  pixel.tint += lightOnRay(tables, pixel, column, row, depth, face, mip.width);
  pixel.color = shade(tables.texels[pixel.texel], pixel.tint, fogAt(tables, depth), tables.fogColor);
}

/** One stage's result as 32 bits. Where a ray gave up on the map depends on the shortcuts, so the sky hides it. */
export function layerOf(tables: Tables, pixel: Pixel, layer: number): number {
  const sky = pixel.face === FACE_SKY;
  const dropped = UNIT_BITS - HALF_BITS;
  switch (layer) {
    case LAYER_CELL:
      return sky ? -1 : pixel.cellX | (pixel.cellY << HALF_BITS);
    case LAYER_STEPS:
      return sky
        ? 0
        : Math.abs(pixel.cellX - (tables.eyeX >> UNIT_BITS)) +
            Math.abs(pixel.cellY - (tables.eyeY >> UNIT_BITS));
    case LAYER_FACE:
      return pixel.face;
    case LAYER_DEPTH:
      return sky ? NEVER : pixel.depth;
    case LAYER_UV:
      return sky ? 0 : (pixel.u >> dropped) | ((pixel.v >> dropped) << HALF_BITS);
    case LAYER_TEXEL:
      return pixel.texel;
    case LAYER_LIGHT:
      return sky ? 0 : pixel.tint;
    case LAYER_SLICE:
      return pixel.slice === 0 ? -1 : pixel.sliceTexel;
    default:
      return pixel.color;
  }
}
