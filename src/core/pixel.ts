// One pixel, from ray to colour. This is the reference: every faster way to draw is held to it.

import {
  COLUMN_SKY,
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
  MATERIAL_LOGS,
  MATERIAL_TINT,
  NEVER,
  RECORD_SIZE,
  ROW_SKY,
  UNIT_BITS,
} from './constants.ts';
import { fractionAt } from './fixed.ts';
import { HeadStart, resume } from './head-start.ts';
import { slopeOf } from './height.ts';
import { lightOnRay } from './light.ts';
import { startRay } from './ray.ts';
import { fogAt, shade } from './shade.ts';
import { drawSlices } from './slices.ts';
import { fetchCell, fetchMaterial, type Tables } from './tables.ts';
import { approachOf, findMip, isPlane, Mip, mipLevel, texelAddress, wallU, wallV } from './texture.ts';
import { walk } from './walk.ts';

/** A pixel's ray, and what each stage made of it. */
export class Pixel extends HeadStart {
  readonly mip = new Mip();
  u = 0;
  v = 0;
  texel = 0;
  tint = 0;
  /** The nearest slice that shows here, or 0, and the address of its texel. */
  slice = 0;
  sliceTexel = 0;
  color = 0;
}

export function skyAddress(tables: Tables, column: number, row: number): number {
  return tables.rows[row * RECORD_SIZE + ROW_SKY] + tables.columns[column * RECORD_SIZE + COLUMN_SKY];
}

/** With `resumes`, the pixel must hold its band's head start. Without, it walks from the eye. */
export function drawPixel(tables: Tables, pixel: Pixel, column: number, row: number, resumes: boolean): void {
  if (resumes) {
    resume(tables, pixel, row);
  } else {
    startRay(tables, pixel, column);
    walk(tables, pixel, row);
  }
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
  const material = fetchMaterial(tables, fetchCell(tables, pixel.cellX, pixel.cellY), face);
  pixel.u = plane ? fractionAt(tables.eyeX, pixel.dirX, depth) : wallU(tables, pixel);
  pixel.v = plane
    ? fractionAt(tables.eyeY, pixel.dirY, depth)
    : wallV(tables.eyeZ, slopeOf(tables, row), depth);
  findMip(
    tables,
    material,
    mipLevel(
      tables,
      tables.materials[material + MATERIAL_LOGS],
      depth,
      approachOf(tables, pixel, row),
      plane,
    ),
    mip,
  );
  pixel.texel = texelAddress(mip.address, mip.width, mip.height, pixel.u, pixel.v);
  pixel.tint =
    tables.materials[material + MATERIAL_TINT] +
    lightOnRay(tables, pixel, column, row, depth, face, mip.width);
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
