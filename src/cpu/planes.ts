// Floors, ceilings and the sky. Along a row their depth, mip level and fog are fixed.

import * as C from '../core/constants.ts';
import { fractionAt, positionAt } from '../core/fixed.ts';
import { depthAt, slopeOf } from '../core/height.ts';
import { latticeBits, snap } from '../core/light.ts';
import { skyAddress } from '../core/pixel.ts';
import { fogAt, shade } from '../core/shade.ts';
import { findMip, Mip, mipLevel, texelAddress } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { edgeAfter, Edges, nearer, pixelAt } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import type { RowLights } from './row-lights.ts';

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

export function paintPlane(
  frame: Frame,
  material: number,
  plane: number,
  row: number,
  start: number,
  end: number,
  line: Int32Array,
  lights: RowLights,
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
  for (let i = 0; i < LINE_SLACK; i++) overshot[i] = line[end + i];
  for (let stop = end; start < end; start = stop) {
    const set = frame.hasLights ? lights.setAt(frame, start, depth) : 0;
    if (frame.hasLights) stop = lights.runEnd(frame, start, end, depth, set);
    if (set !== 0) {
      // Where both sides are powers of two, the finer of texels and lattice has the edges of both.
      const bits = latticeBits(frame, depth, width);
      const nested = (width & (width - 1)) === 0 && (height & (height - 1)) === 0;
      startEdges(
        frame,
        depth,
        Math.max(width, C.UNIT >> bits),
        Math.max(height, C.UNIT >> bits),
        start,
        nested ? stop : start,
      );
      const face = ((material / C.MATERIAL_SIZE) % C.SKIN_SIZE) | 0;
      paintLitTexels(
        frame,
        depth,
        tint,
        fog,
        start,
        stop,
        line,
        set,
        bits,
        plane << (C.HEIGHT_SHIFT - C.POINT_SHIFT),
        face,
      );
    } else if (width * height === 1) {
      line.fill(shade(frame.texels[mip.address], tint, fog, frame.fogColor), start, stop);
    } else {
      startEdges(frame, depth, width, height, start, stop);
      if (edgesX.isDense() || edgesY.isDense()) paintPixels(frame, depth, tint, fog, start, stop, line);
      else paintTexels(frame, depth, tint, fog, start, stop, line);
    }
  }
  for (let i = 0; i < LINE_SLACK; i++) line[end + i] = overshot[i];
}

/** From column to column the point moves evenly along the camera's right. */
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
    end - start < 4
      ? 0
      : (frame.focal * frame.raysPerColumn * 2 ** (C.DEPTH_BITS + C.UNIT_BITS)) / Math.max(depth, 1);
  const x = fractionAt(frame.eyeX, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
  const y = fractionAt(frame.eyeY, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
  edgesX.start(start, x, forwardY < 0, acrossX, perUnit / Math.abs(forwardY), depth, end - start);
  edgesY.start(start, y, forwardX > 0, acrossY, perUnit / Math.abs(forwardX), depth, end - start);
}

function paintPixels(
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
  for (; column < end; column++) {
    const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, u, v)];
    line[column] = lit ? shade(texel, tint, fog, fogColor) : texel;
  }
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
    column = fillRun(line, column, pixelAt(nearer(nextX, nextY), column, end), color);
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
  set: number,
  bits: number,
  z: number,
  face: number,
): void {
  const { columns, texels, lists, eyeX, eyeY, fogColor } = frame;
  const { address, width, height } = mip;
  let { next: nextX } = edgesX;
  let { next: nextY } = edgesY;
  while (column < end) {
    const x = positionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const y = positionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, x & C.FRACTION_MASK, y & C.FRACTION_MASK)];
    const light = cachedLights(lists, set, snap(x, bits, false), snap(y, bits, false), z, face);
    nextX = edgeAfter(column, nextX, edgesX.doubt, edgesX.spacing);
    nextY = edgeAfter(column, nextY, edgesY.doubt, edgesY.spacing);
    column = fillRun(
      line,
      column,
      pixelAt(nearer(nextX, nextY), column, end),
      shade(texel, tint + light, fog, fogColor),
    );
  }
}

/** Returns `stop`, and may overshoot it. */
function fillRun(line: Int32Array, at: number, stop: number, color: number): number {
  do {
    line[at] = line[(at + 1) | 0] = line[(at + 2) | 0] = line[(at + 3) | 0] = color;
    line[(at + 4) | 0] = line[(at + 5) | 0] = line[(at + 6) | 0] = line[(at + 7) | 0] = color;
    at = (at + LINE_SLACK) | 0;
  } while (at < stop);
  return stop;
}
