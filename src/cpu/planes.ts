// Floors, ceilings and the sky. Along a row their depth, mip level and fog are fixed.

import * as C from '../core/constants.ts';
import { fractionAt, positionAt } from '../core/fixed.ts';
import { depthAt, slopeOf } from '../core/height.ts';
import { skyAddress } from '../core/hit.ts';
import { latticeBits, snap } from '../core/light.ts';
import { fogAt, shade } from '../core/shade.ts';
import { findMip, Mip, mipLevel, texelAddress, texelIndex } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { edgeAfter, Edges, isPowerOfTwo, isSure, nearer, pixelPast } from './edges.ts';
import { fillRun, OVERSHOOT } from './fill-run.ts';
import { cachedLights } from './light-cache.ts';
import { RowLights } from './row-lights.ts';

/** Fewer columns than this are not worth foreseeing. */
const SHORT = 4;

/** Paints runs of one row into a line of pixels. */
export class PlanePainter {
  readonly line: Int32Array;
  private readonly view: DataView;
  readonly lights: RowLights;
  private readonly overshot = new Int32Array(OVERSHOOT);
  private readonly edgesX = new Edges();
  private readonly edgesY = new Edges();
  /** The plane in hand, on this row. */
  private readonly mip = new Mip();
  private depth = 0;
  private tint = 0;
  private fog = 0;

  constructor(width: number) {
    this.line = new Int32Array(width + OVERSHOOT);
    this.view = new DataView(this.line.buffer);
    this.lights = new RowLights(width);
  }

  paintSky(frame: Frame, row: number, start: number, end: number): void {
    const { line } = this;
    for (let column = start; column < end; column++)
      line[column] = frame.texels[skyAddress(frame, column, row)];
  }

  paintPlane(frame: Frame, material: number, height: number, row: number, start: number, end: number): void {
    const { line, lights, overshot, mip } = this;
    const depth = (this.depth = depthAt(frame, row, height));
    const logs = frame.materials[material + C.MATERIAL_LOGS];
    this.tint = frame.materials[material + C.MATERIAL_TINT];
    this.fog = fogAt(frame, depth);
    findMip(frame, material, mipLevel(frame, logs, depth, slopeOf(frame, row), true), mip);

    for (let i = 0; i < OVERSHOOT; i++) overshot[i] = line[end + i];
    for (let stop = end; start < end; start = stop) {
      const set = frame.hasLights ? lights.setAt(frame, start, depth) : 0;
      if (frame.hasLights) stop = lights.runEnd(frame, start, end, depth, set);
      if (set !== 0) {
        this.paintInLights(frame, start, stop, set, height, ((material / C.MATERIAL_SIZE) % C.SKIN_SIZE) | 0);
      } else if (mip.width * mip.height === 1) {
        line.fill(shade(frame.texels[mip.address], this.tint, this.fog, frame.fogColor), start, stop);
      } else {
        this.startEdges(frame, mip.width, mip.height, start, stop);
        if (this.edgesX.isDense() || this.edgesY.isDense()) this.paintPixels(frame, start, stop);
        else this.paintTexels(frame, start, stop);
      }
    }
    for (let i = 0; i < OVERSHOOT; i++) line[end + i] = overshot[i];
  }

  /** From column to column the point moves evenly along the camera's right. */
  private startEdges(frame: Frame, alongX: number, alongY: number, start: number, end: number): void {
    const { columns, forwardX, forwardY } = frame;
    const { depth } = this;
    const length = end - start;
    const perUnit =
      length < SHORT ? 0 : (frame.focal * frame.raysPerColumn * C.DEPTH_UNIT * C.UNIT) / Math.max(depth, 1);
    const x = fractionAt(frame.eyeX, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const y = fractionAt(frame.eyeY, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    this.edgesX.start(start, x, forwardY < 0, alongX, perUnit / Math.abs(forwardY), depth, length);
    this.edgesY.start(start, y, forwardX > 0, alongY, perUnit / Math.abs(forwardX), depth, length);
  }

  private paintPixels(frame: Frame, column: number, end: number): void {
    const { columns, texels, eyeX, eyeY, fogColor, lit } = frame;
    const { line, depth, tint, fog } = this;
    const { address, width, height } = this.mip;
    for (; column < end; column++) {
      const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
      const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
      const texel = texels[texelAddress(address, width, height, u, v)];
      line[column] = lit ? shade(texel, tint, fog, fogColor) : texel;
    }
  }

  private paintTexels(frame: Frame, column: number, end: number): void {
    const { doubt: doubtX, spacing: spacingX } = this.edgesX;
    const { doubt: doubtY, spacing: spacingY } = this.edgesY;
    const { columns, texels, eyeX, eyeY, fogColor, lit } = frame;
    const { view, depth, tint, fog } = this;
    const { address, width, height } = this.mip;
    const stepX = frame.forwardY < 0 ? 1 : -1;
    const stepY = frame.forwardX > 0 ? width : -width | 0;
    const area = Math.imul(width, height);
    const doubt = Math.max(doubtX, doubtY);
    for (let nextX = this.edgesX.next, nextY = this.edgesY.next; column < end;) {
      const asked = column;
      let x = texelIndex(fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth), width);
      let y = Math.imul(
        texelIndex(fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth), height),
        width,
      );
      nextX = edgeAfter(column, nextX, doubtX, spacingX);
      nextY = edgeAfter(column, nextY, doubtY, spacingY);
      // Just past an edge that is not in doubt comes simply the next texel. `alongX` has all bits set, or none.
      for (;;) {
        const texel = texels[(address + x + y) | 0];
        const alongX = (nextX - nextY) >> 31;
        const edge = nearer(nextX, nextY);
        column = fillRun(
          view,
          column,
          Math.min(pixelPast(edge), end),
          lit ? shade(texel, tint, fog, fogColor) : texel,
        );
        if (column === end || !isSure(edge, doubt)) break;
        nextX = (nextX + (spacingX & alongX)) | 0;
        nextY = (nextY + (spacingY & ~alongX)) | 0;
        x = (x + (stepX & alongX)) | 0;
        y = (y + (stepY & ~alongX)) | 0;
        if (x >>> 0 >= width) x = x < 0 ? width - 1 : 0;
        if (y >>> 0 >= area) y = y < 0 ? area - width : 0;
      }
      column = Math.max(column, asked + 1);
    }
  }

  private paintInLights(
    frame: Frame,
    column: number,
    end: number,
    set: number,
    plane: number,
    face: number,
  ): void {
    const { columns, texels, lists, eyeX, eyeY, fogColor } = frame;
    const { view, depth, tint, fog, edgesX, edgesY } = this;
    const { address, width, height } = this.mip;
    const bits = latticeBits(frame, depth, width);
    const z = plane << (C.HEIGHT_SHIFT - C.POINT_SHIFT);
    // Where both sides are powers of two, the finer of texels and lattice has the edges of both.
    const foreseen = isPowerOfTwo(width) && isPowerOfTwo(height) ? end : column;
    const alongX = Math.max(width, C.UNIT >> bits);
    const alongY = Math.max(height, C.UNIT >> bits);
    this.startEdges(frame, alongX, alongY, column, foreseen);
    const { spacing: spacingX } = edgesX;
    const { spacing: spacingY } = edgesY;
    const doubt = Math.max(edgesX.doubt, edgesY.doubt);
    const stepX = ((frame.forwardY < 0 ? C.UNIT : -C.UNIT) / alongX) | 0;
    const stepY = ((frame.forwardX > 0 ? C.UNIT : -C.UNIT) / alongY) | 0;
    // As in paintTexels, but it steps the point itself, from one square of the finer grid to the next.
    for (let nextX = edgesX.next, nextY = edgesY.next; column < end;) {
      const asked = column;
      let x = positionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
      let y = positionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
      nextX = edgeAfter(column, nextX, edgesX.doubt, spacingX);
      nextY = edgeAfter(column, nextY, edgesY.doubt, spacingY);
      for (;;) {
        const texel = texels[texelAddress(address, width, height, x & C.FRACTION_MASK, y & C.FRACTION_MASK)];
        const light = cachedLights(lists, set, snap(x, bits, false), snap(y, bits, false), z, face);
        const isX = (nextX - nextY) >> 31;
        const edge = nearer(nextX, nextY);
        column = fillRun(
          view,
          column,
          Math.min(pixelPast(edge), end),
          shade(texel, tint + light, fog, fogColor),
        );
        if (column === end || !isSure(edge, doubt)) break;
        nextX = (nextX + (spacingX & isX)) | 0;
        nextY = (nextY + (spacingY & ~isX)) | 0;
        x = (x + (stepX & isX)) | 0;
        y = (y + (stepY & ~isX)) | 0;
      }
      column = Math.max(column, asked + 1);
    }
  }
}
