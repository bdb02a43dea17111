// A run of a plane's row that no point light reaches. `| 0` keeps the engine from working in floats.

import * as C from '../../core/constants.ts';
import { fractionAt } from '../../core/fixed.ts';
import { shade } from '../../core/shade.ts';
import { texelAddress, texelIndex } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { edgeAfter, isPast, nearer, pixelPast } from './edges.ts';
import { LINE } from './line.ts';
import type { PlaneRow } from './plane-row.ts';

export function paintUnlit(frame: Frame, plane: PlaneRow, start: number, end: number): void {
  const { address, width, height, tint, fog } = plane;
  if (width * height === 1) {
    LINE.pixels.fill(shade(frame.texels[address], tint, fog, frame.fogColor), start, end);
    return;
  }
  plane.startEdges(frame, width, height, start, end);
  if (plane.edgesX.isDense() || plane.edgesY.isDense()) paintPixels(frame, plane, start, end);
  else paintTexels(frame, plane, start, end);
}

function paintPixels(frame: Frame, plane: PlaneRow, column: number, end: number): void {
  const { columns, texels, eyeX, eyeY, fogColor, lit } = frame;
  const { address, width, height, depth, tint, fog } = plane;
  for (const { pixels } = LINE; column < end; column++) {
    const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    const texel = texels[texelAddress(address, width, height, u, v)];
    pixels[column] = lit ? shade(texel, tint, fog, fogColor) : texel;
  }
}

function paintTexels(frame: Frame, plane: PlaneRow, start: number, stop: number): void {
  const { columns, texels, eyeX, eyeY, fogColor, lit } = frame;
  const { address, width, height, depth, tint, fog, edgesX, edgesY } = plane;
  const { spacing: spacingX } = edgesX;
  const { spacing: spacingY } = edgesY;
  const { fillRun } = LINE;
  const doubt = Math.max(edgesX.doubt, edgesY.doubt) | 0;
  const stepX = frame.forwardY < 0 ? 1 : -1;
  const stepY = frame.forwardX > 0 ? width : -width | 0;
  const area = Math.imul(width, height);
  const end = stop | 0;
  for (let column = start | 0, nextX = edgesX.next, nextY = edgesY.next; column < end;) {
    const asked = column;
    const u = fractionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    let x = texelIndex(u, width);
    let y = Math.imul(texelIndex(v, height), width);
    nextX = edgeAfter(column, nextX, edgesX.doubt, spacingX);
    nextY = edgeAfter(column, nextY, edgesY.doubt, spacingY);
    // Just past an edge that is not in doubt comes simply the next texel. `isX` has all bits set, or none.
    do {
      const texel = texels[(address + x + y) | 0];
      const isX = (nextX - nextY) >> 31;
      const edge = nearer(nextX, nextY);
      column = fillRun(column, pixelPast(edge), lit ? shade(texel, tint, fog, fogColor) : texel);
      if (column >= end || !isPast(column, edge, doubt)) break;
      nextX = (nextX + (spacingX & isX)) | 0;
      nextY = (nextY + (spacingY & ~isX)) | 0;
      x = (x + (stepX & isX)) | 0;
      y = (y + (stepY & ~isX)) | 0;
    } while (x >>> 0 < width >>> 0 && y >>> 0 < area >>> 0);
    if (column <= asked) column = (asked + 1) | 0;
  }
}
