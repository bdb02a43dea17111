// Floors, ceilings and the sky. Along a row their depth, mip level and fog are fixed.

import * as C from '../core/constants.ts';
import { fractionAt, positionAt } from '../core/fixed.ts';
import { depthAt, slopeOf } from '../core/height.ts';
import { findStretch, latticeBits, snap } from '../core/light.ts';
import { skyAddress } from '../core/pixel.ts';
import { fogAt, shade } from '../core/shade.ts';
import { findMip, Mip, mipLevel, texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { edgeAfter, Edges, nearer, pixelAt } from './edges.ts';
import { cachedLights } from './light-cache.ts';

/** A run is filled this many pixels at a time, since a loop of varying length costs more than the spare stores. */
export const LINE_SLACK = 8;

const mip = /* @__PURE__ */ new Mip();
const edgesX = /* @__PURE__ */ new Edges();
const edgesY = /* @__PURE__ */ new Edges();
const overshot = /* @__PURE__ */ new Int32Array(LINE_SLACK);

export function paintSky(frame: Frame, row: number, start: number, end: number, line: Int32Array): void {
  const { texels } = frame;
  for (let column = start; column < end; column++) line[column] = texels[skyAddress(frame, column, row)];
}

/** `stretches` holds, per column, the stretch that the last row was in: this one is usually in it too. */
export function paintPlane(
  frame: Frame,
  material: number,
  plane: number,
  row: number,
  start: number,
  end: number,
  line: Int32Array,
  stretches: Int32Array,
): void {
  const depth = depthAt(frame, row, plane);
  const tint = frame.materials[material + C.MATERIAL_TINT];
  const fog = fogAt(frame, depth);
  findMip(
    frame,
    material,
    mipLevel(frame, frame.materials[material + C.MATERIAL_LOGS], depth, slopeOf(frame, row), true),
    mip,
  );
  const { width, height } = mip;
  if (frame.hasLights) {
    // Where both sides are powers of two, the finer of texels and lattice has the edges of both.
    const bits = latticeBits(frame, depth, width);
    const nested = (width & (width - 1)) === 0 && (height & (height - 1)) === 0;
    startEdges(
      frame,
      depth,
      Math.max(width, C.UNIT >> bits),
      Math.max(height, C.UNIT >> bits),
      start,
      nested ? end : start,
    );
    const face = ((material / C.MATERIAL_SIZE) % C.SKIN_SIZE) | 0;
    paintLitTexels(
      frame,
      depth,
      tint,
      fog,
      start,
      end,
      line,
      stretches,
      bits,
      plane << (C.HEIGHT_SHIFT - C.POINT_SHIFT),
      face,
    );
  } else if (width * height === 1) {
    line.fill(shade(frame.texels[mip.address], tint, fog, frame.fogColor), start, end);
  } else {
    startEdges(frame, depth, width, height, start, end);
    for (let i = 0; i < LINE_SLACK; i++) overshot[i] = line[end + i];
    paintTexels(frame, depth, tint, fog, start, end, line);
    for (let i = 0; i < LINE_SLACK; i++) line[end + i] = overshot[i];
  }
}

/** From column to column the point moves evenly along the camera's right, unless strips move it in jumps. */
function startEdges(
  frame: Frame,
  depth: number,
  acrossX: number,
  acrossY: number,
  start: number,
  end: number,
): void {
  const { columns, forwardX, forwardY } = frame;
  const perUnit =
    frame.strips > 0 || end - start < 4
      ? 0
      : (frame.focal * 2 ** (C.DEPTH_BITS + C.UNIT_BITS)) / Math.max(depth, 1);
  const x = fractionAt(frame.eyeX, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
  const y = fractionAt(frame.eyeY, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
  edgesX.start(start, x, forwardY < 0, acrossX, perUnit / Math.abs(forwardY), depth, end - start);
  edgesY.start(start, y, forwardX > 0, acrossY, perUnit / Math.abs(forwardX), depth, end - start);
}

function paintTexels(
  frame: Frame,
  depth: number,
  tint: number,
  fog: number,
  column: number,
  end: number,
  line: Int32Array,
): void {
  const { columns, texels, eyeX, eyeY, fogColor, lit } = frame;
  const { address, width, height } = mip;
  let { next: nextX } = edgesX;
  let { next: nextY } = edgesY;
  const { doubt: doubtX, spacing: spacingX } = edgesX;
  const { doubt: doubtY, spacing: spacingY } = edgesY;
  while (column < end) {
    const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, u, v)];
    const color = lit ? shade(texel, tint, fog, fogColor) : texel;
    nextX = edgeAfter(column, nextX, doubtX, spacingX);
    nextY = edgeAfter(column, nextY, doubtY, spacingY);
    const stop = pixelAt(nearer(nextX, nextY), column, end);
    do {
      line[column] = line[(column + 1) | 0] = line[(column + 2) | 0] = line[(column + 3) | 0] = color;
      line[(column + 4) | 0] =
        line[(column + 5) | 0] =
        line[(column + 6) | 0] =
        line[(column + 7) | 0] =
          color;
      column = (column + LINE_SLACK) | 0;
    } while (column < stop);
    column = stop;
  }
}

function paintLitTexels(
  frame: Frame,
  depth: number,
  tint: number,
  fog: number,
  column: number,
  end: number,
  line: Int32Array,
  stretches: Int32Array,
  bits: number,
  z: number,
  face: number,
): void {
  const { columns, texels, lists, eyeX, eyeY, fogColor } = frame;
  const { address, width, height } = mip;
  let { next: nextX } = edgesX;
  let { next: nextY } = edgesY;
  while (column < end) {
    const at = column * C.TEXEL_SIZE;
    if (depth < stretches[at + C.STRETCH_START] || depth >= stretches[at + C.STRETCH_END])
      findSet(frame, stretches, column, depth);
    const set = stretches[at + C.STRETCH_SET];
    const x = positionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const y = positionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, x & C.FRACTION_MASK, y & C.FRACTION_MASK)];
    const light =
      set === 0 ? 0 : cachedLights(lists, set, snap(x, bits, false), snap(y, bits, false), z, face);
    const color = shade(texel, tint + light, fog, fogColor);
    nextX = edgeAfter(column, nextX, edgesX.doubt, edgesX.spacing);
    nextY = edgeAfter(column, nextY, edgesY.doubt, edgesY.spacing);
    const stop = pixelAt(nearer(nextX, nextY), column, end);
    do line[column++] = color;
    while (column < stop && isInSet(stretches, column, depth, set));
  }
}

/** A column that is still in the stretch of the last row, and has the same lights, lets the run go on. */
function isInSet(stretches: Int32Array, column: number, depth: number, set: number): boolean {
  const at = column * C.TEXEL_SIZE;
  return (
    stretches[at + C.STRETCH_SET] === set &&
    depth >= stretches[at + C.STRETCH_START] &&
    depth < stretches[at + C.STRETCH_END]
  );
}

function findSet({ heads, lists }: Frame, stretches: Int32Array, column: number, depth: number): void {
  const found = findStretch(heads, lists, column, depth);
  for (let i = 0; i <= C.STRETCH_SET; i++) stretches[column * C.TEXEL_SIZE + i] = lists[found + i];
}
