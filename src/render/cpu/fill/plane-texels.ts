// A run of a plane's row in a level with no point lights. `| 0` keeps the engine from working in floats.

import * as C from '../../../core/constants.ts';
import { fractionAt } from '../../../core/fixed.ts';
import { shade } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { edgeAfter, isPast, nearer, pixelPast } from './edges.ts';
import { SCANLINE } from './scanline.ts';
import type { PlaneRow } from './plane-row.ts';

export function paintUnlit(frame: FrameTables, plane: PlaneRow, start: number, end: number): void {
  const { address, width, height, tint, fog } = plane;
  if (width * height === 1) {
    SCANLINE.pixels.fill(shade(frame, frame.texels[address], tint, fog), start, end);
    return;
  }
  plane.startEdges(frame, width, height, start, end);
  if (plane.edgesX.isDense() || plane.edgesY.isDense()) paintPixels(frame, plane, start, end);
  else paintTexels(frame, plane, start, end);
}

function paintPixels(frame: FrameTables, plane: PlaneRow, column: number, end: number): void {
  const { columns, texels, eyeX, eyeY } = frame;
  const { face, address, width, height, depth, tint, fog } = plane;
  for (const { pixels } = SCANLINE; column < end; column++) {
    const u = fractionAt(eyeX, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
    const texel =
      texels[texelAddress(face, address, width, height, texelIndex(u, width), texelIndex(v, height))];
    pixels[column] = shade(frame, texel, tint, fog);
  }
}

function paintTexels(frame: FrameTables, plane: PlaneRow, start: number, stop: number): void {
  const { columns, texels, eyeX, eyeY } = frame;
  const { face, address, width, height, depth, tint, fog, edgesX, edgesY } = plane;
  const { spacing: spacingX } = edgesX;
  const { spacing: spacingY } = edgesY;
  const { fillRun } = SCANLINE;
  const margin = Math.max(edgesX.margin, edgesY.margin) | 0;
  const stepX = frame.forwardY < 0 ? 1 : -1;
  const stepY = frame.forwardX > 0 ? 1 : -1;
  const end = stop | 0;
  for (let column = start | 0, nextX = edgesX.next, nextY = edgesY.next; column < end;) {
    const sampled = column;
    const u = fractionAt(eyeX, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
    const v = fractionAt(eyeY, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
    let x = texelIndex(u, width);
    let y = texelIndex(v, height);
    nextX = edgeAfter(column, nextX, edgesX.margin, spacingX);
    nextY = edgeAfter(column, nextY, edgesY.margin, spacingY);
    // Beyond an edge's margin comes simply the next texel. `isX` has all bits set, or none.
    do {
      const texel = texels[texelAddress(face, address, width, height, x, y)];
      const isX = (nextX - nextY) >> 31;
      const edge = nearer(nextX, nextY);
      column = fillRun(column, pixelPast(edge), shade(frame, texel, tint, fog));
      if (column >= end || !isPast(column, edge, margin)) break;
      nextX = (nextX + (spacingX & isX)) | 0;
      nextY = (nextY + (spacingY & ~isX)) | 0;
      x = (x + (stepX & isX)) | 0;
      y = (y + (stepY & ~isX)) | 0;
    } while (x >>> 0 < width >>> 0 && y >>> 0 < height >>> 0);
    if (column <= sampled) column = (sampled + 1) | 0;
  }
}
