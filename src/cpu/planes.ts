// Floors, ceilings and the sky. Along a row their depth, mip level and light are fixed.

import * as C from '../core/constants.ts';
import { fractionAt } from '../core/fixed.ts';
import { depthAt, slopeOf } from '../core/height.ts';
import { skyAddress } from '../core/pixel.ts';
import { fogAt, shade } from '../core/shade.ts';
import { findMip, Mip, mipLevel, texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import type { Span } from './spans.ts';

const mip = /* @__PURE__ */ new Mip();

export function paintSky(frame: Frame, row: number, start: number, end: number, line: Int32Array): void {
  const { texels } = frame;
  for (let column = start; column < end; column++) line[column] = texels[skyAddress(frame, column, row)];
}

export function paintPlane(
  frame: Frame,
  span: Span,
  row: number,
  start: number,
  end: number,
  line: Int32Array,
): void {
  const { columns, texels, eyeX, eyeY, fogColor } = frame;
  const { lit } = frame;
  const depth = depthAt(frame, row, span.place);
  const tint = frame.materials[span.material + C.MATERIAL_TINT];
  const fog = fogAt(frame, depth);
  findMip(frame, span.material, mipLevel(frame, span.material, depth, slopeOf(frame, row), true), mip);
  const { address, width, height } = mip;
  if (width * height === 1) {
    line.fill(shade(texels[address], tint, fog, fogColor), start, end);
    return;
  }
  for (let column = start; column < end; column++) {
    const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, u, v)];
    line[column] = lit ? shade(texel, tint, fog, fogColor) : texel;
  }
}
