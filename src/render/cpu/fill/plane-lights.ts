// A run of a plane's row in point lights. It is cut into squares, each of one texel and one luxel.
// Finding and painting them are two functions, since JavaScript engines inline only so much into any one.

import * as C from '../../../core/constants.ts';
import { positionAt } from '../../../core/fixed.ts';
import { shade } from '../../../core/shade.ts';
import { texelAddress, texelIndex } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { edgeAfter, isPast, isPowerOfTwo, nearer, pixelPast } from './edges.ts';
import { lightmapOfThread } from '../light/lightmap.ts';
import { SCANLINE, LONGEST_RUN } from './scanline.ts';
import type { PlaneRow } from './plane-row.ts';

/** A square is recorded as its first column, its texel and its light. At most two start in any column. */
const SQUARE_SIZE = 3;
const squares = /* @__PURE__ */ new Int32Array(2 * SQUARE_SIZE * (C.MAX_FRAME_SIDE + 4));

export function paintLit(frame: FrameTables, plane: PlaneRow, start: number, stop: number): void {
  const lightmap = lightmapOfThread();
  const { columns, texels, eyeX, eyeY } = frame;
  const { face, address, width, height, depth, edgesX, edgesY, luxel } = plane;
  const chartBits = luxel.bits + C.CHART_BITS;
  // Where both sides are powers of two, the finer of texels and luxels has the edges of both.
  const alongX = Math.max(width, C.UNIT >> luxel.bits);
  const alongY = Math.max(height, C.UNIT >> luxel.bits);
  plane.startEdges(frame, alongX, alongY, start, isPowerOfTwo(width) && isPowerOfTwo(height) ? stop : start);
  const { spacing: spacingX } = edgesX;
  const { spacing: spacingY } = edgesY;
  const margin = Math.max(edgesX.margin, edgesY.margin) | 0;
  const stepX = ((frame.forwardY < 0 ? C.UNIT : -C.UNIT) / alongX) | 0;
  const stepY = ((frame.forwardX > 0 ? C.UNIT : -C.UNIT) / alongY) | 0;
  const end = stop | 0;
  const recorded = squares;
  let at = 0;
  let chart = 0;
  luxel.s = -C.UNIT * C.CHART_SIDE;
  // As in plane-texels.ts, but it steps the point itself. One loop for both would leave no room to inline `shade`.
  for (let column = start | 0, nextX = edgesX.next, nextY = edgesY.next; column < end;) {
    const sampled = column;
    let x = positionAt(eyeX, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
    let y = positionAt(eyeY, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
    nextX = edgeAfter(column, nextX, edgesX.margin, spacingX);
    nextY = edgeAfter(column, nextY, edgesY.margin, spacingY);
    for (;;) {
      const moved = ((x ^ luxel.s) | (y ^ luxel.t)) >> chartBits;
      luxel.s = x;
      luxel.t = y;
      if (moved !== 0) chart = lightmap.chartOf(frame, luxel);
      const across = texelIndex(x & C.FRACTION_MASK, width);
      recorded[at++] = column;
      recorded[at++] =
        texels[texelAddress(face, address, width, height, across, texelIndex(y & C.FRACTION_MASK, height))];
      recorded[at++] = lightmap.tintOf(frame, chart, luxel);
      const isX = (nextX - nextY) >> 31;
      const edge = nearer(nextX, nextY);
      column = nearer(pixelPast(edge), (column + LONGEST_RUN) | 0);
      if (column >= end || !isPast(column, edge, margin)) break;
      nextX = (nextX + (spacingX & isX)) | 0;
      nextY = (nextY + (spacingY & ~isX)) | 0;
      x = (x + (stepX & isX)) | 0;
      y = (y + (stepY & ~isX)) | 0;
    }
    if (column <= sampled) column = (sampled + 1) | 0;
  }
  recorded[at] = end;
  paintSquares(frame, plane, at);
}

function paintSquares(frame: FrameTables, plane: PlaneRow, length: number): void {
  const { fillRun } = SCANLINE;
  const { tint, fog } = plane;
  for (let at = 0, recorded = squares; at < length; at += SQUARE_SIZE) {
    const light = recorded[at + 2];
    if (light >= 0)
      fillRun(recorded[at], recorded[at + SQUARE_SIZE], shade(frame, recorded[at + 1], tint + light, fog));
    else paintEdge(frame, plane, recorded[at], recorded[at + SQUARE_SIZE], recorded[at + 1], light);
  }
}

/** A square that a shadow's edge crosses. */
function paintEdge(
  frame: FrameTables,
  plane: PlaneRow,
  start: number,
  end: number,
  texel: number,
  edge: number,
): void {
  const { columns, eyeX, eyeY } = frame;
  const { luxel, depth, tint, fog } = plane;
  for (let column = start; column < end; column++) {
    luxel.s = positionAt(eyeX, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
    luxel.t = positionAt(eyeY, columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
    SCANLINE.pixels[column] = shade(
      frame,
      texel,
      tint + lightmapOfThread().lightAtEdge(frame, edge, luxel),
      fog,
    );
  }
}
