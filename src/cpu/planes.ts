// Floors, ceilings and the sky. Along a row their depth, mip level and fog are fixed.

import * as C from '../core/constants.ts';
import { positionAt } from '../core/fixed.ts';
import { depthAt, slopeOf } from '../core/height.ts';
import { findStretch, latticeBits, snap } from '../core/light.ts';
import { skyAddress } from '../core/pixel.ts';
import { fogAt, shade } from '../core/shade.ts';
import { findMip, Mip, mipLevel, texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { cachedLights } from './light-cache.ts';
import { packPixels, pixelsLeft } from './runs.ts';
import type { Span } from './spans.ts';

const mip = /* @__PURE__ */ new Mip();

export function paintSky(frame: Frame, row: number, start: number, end: number, line: Int32Array): void {
  const { texels } = frame;
  for (let column = start; column < end; column++) line[column] = texels[skyAddress(frame, column, row)];
}

/** `stretches` holds, per column, the stretch that the last row was in: this one is usually in it too. */
export function paintPlane(
  frame: Frame,
  span: Span,
  row: number,
  start: number,
  end: number,
  line: Int32Array,
  stretches: Int32Array,
): void {
  const { columns, texels, lists, eyeX, eyeY, fogColor, lit, hasLights } = frame;
  const { material, face } = span;
  const depth = depthAt(frame, row, span.place);
  const tint = frame.materials[material + C.MATERIAL_TINT];
  const fog = fogAt(frame, depth);
  const logs = frame.materials[material + C.MATERIAL_LOGS];
  findMip(frame, material, mipLevel(frame, logs, depth, slopeOf(frame, row), true), mip);
  const { address, width, height } = mip;
  if (width * height === 1 && !hasLights) {
    line.fill(shade(texels[address], tint, fog, fogColor), start, end);
    return;
  }

  // From column to column the point moves along the camera's right, but for rounding. Strips move it in jumps.
  const perUnit = frame.strips > 0 ? 0 : (frame.focal * 2 ** (C.DEPTH_BITS + C.UNIT_BITS)) / (depth + 1);
  const perX = perUnit / (Math.abs(frame.forwardY) + 1);
  const perY = perUnit / (Math.abs(frame.forwardX) + 1);
  const flipX = frame.forwardY < 0 ? -1 : 0;
  const flipY = frame.forwardX > 0 ? -1 : 0;
  const error = (depth >> C.DEPTH_BITS) + 2;
  const perU = packPixels(perX / width);
  const perV = packPixels(perY / height);
  const errorU = Math.imul(error, width);
  const errorV = Math.imul(error, height);

  const bits = hasLights ? latticeBits(frame, depth, width) : 0;
  const finer = C.UNIT_BITS - bits;
  const perSampleX = packPixels(perX / (1 << finer));
  const perSampleY = packPixels(perY / (1 << finer));
  const z = span.place << (C.HEIGHT_SHIFT - C.POINT_SHIFT);

  for (let column = start; column < end;) {
    const x = positionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const y = positionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, x & C.FRACTION_MASK, y & C.FRACTION_MASK)];
    let holds = Math.min(
      pixelsLeft(Math.imul(x, width) ^ flipX, errorU, perU),
      pixelsLeft(Math.imul(y, height) ^ flipY, errorV, perV),
    );
    if (!hasLights) {
      const color = lit ? shade(texel, tint, fog, fogColor) : texel;
      const stop = Math.min(column + 1 + holds, end);
      do line[column++] = color;
      while (column < stop);
      continue;
    }

    const set = setAt(frame, stretches, column, depth);
    let light = 0;
    if (set !== 0) {
      light = cachedLights(lists, set, snap(x, bits, false), snap(y, bits, false), z, face);
      holds = Math.min(
        holds,
        pixelsLeft((x << finer) ^ flipX, error << finer, perSampleX),
        pixelsLeft((y << finer) ^ flipY, error << finer, perSampleY),
      );
    }
    const color = shade(texel, tint + light, fog, fogColor);
    const stop = Math.min(column + 1 + holds, end);
    do line[column++] = color;
    while (column < stop && setAt(frame, stretches, column, depth) === set);
  }
}

function setAt({ heads, lists }: Frame, stretches: Int32Array, column: number, depth: number): number {
  const at = column * C.TEXEL_SIZE;
  if (depth < stretches[at + C.STRETCH_START] || depth >= stretches[at + C.STRETCH_END]) {
    const found = findStretch(heads, lists, column, depth);
    stretches[at + C.STRETCH_START] = lists[found + C.STRETCH_START];
    stretches[at + C.STRETCH_END] = lists[found + C.STRETCH_END];
    stretches[at + C.STRETCH_SET] = lists[found + C.STRETCH_SET];
  }
  return stretches[at + C.STRETCH_SET];
}
