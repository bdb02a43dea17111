// A run of a plane's row in one set of lights. It is cut into squares, each of one texel and one sample of light.
// Finding and painting them are two functions, since engines copy only so much of the core into any one.

import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { latticeBits, snap } from '../../core/light.ts';
import { shade } from '../../core/shade.ts';
import { texelAddress } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { edgeAfter, isPast, isPowerOfTwo, nearer, pixelPast } from './edges.ts';
import { cachedLights } from './light-cache.ts';
import { LINE, LONGEST_RUN } from './line.ts';
import type { PlaneRow } from './plane-row.ts';

/** A square is noted as its first column, its texel and its light. At most two start in any column. */
const SQUARE_SIZE = 3;
const squares = /* @__PURE__ */ new Int32Array(2 * SQUARE_SIZE * (C.MAX_FRAME_SIDE + 4));

export function paintInLights(
  frame: Frame,
  plane: PlaneRow,
  start: number,
  stop: number,
  set: number,
  z: number,
  face: number,
): void {
  const { columns, texels, lists, eyeX, eyeY } = frame;
  const { address, width, height, depth, edgesX, edgesY } = plane;
  const bits = latticeBits(frame, depth, width) | 0;
  // Where both sides are powers of two, the finer of texels and lattice has the edges of both.
  const alongX = Math.max(width, C.UNIT >> bits);
  const alongY = Math.max(height, C.UNIT >> bits);
  plane.startEdges(frame, alongX, alongY, start, isPowerOfTwo(width) && isPowerOfTwo(height) ? stop : start);
  const { spacing: spacingX } = edgesX;
  const { spacing: spacingY } = edgesY;
  const doubt = Math.max(edgesX.doubt, edgesY.doubt) | 0;
  const stepX = ((frame.forwardY < 0 ? C.UNIT : -C.UNIT) / alongX) | 0;
  const stepY = ((frame.forwardX > 0 ? C.UNIT : -C.UNIT) / alongY) | 0;
  const end = stop | 0;
  const noted = squares;
  let at = 0;
  // As in plane-texels.ts, but it steps the point itself. One loop for both would leave no room to inline `shade`.
  for (let column = start | 0, nextX = edgesX.next, nextY = edgesY.next; column < end;) {
    const asked = column;
    let x = positionAt(eyeX, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X], depth) | 0;
    let y = positionAt(eyeY, columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth) | 0;
    nextX = edgeAfter(column, nextX, edgesX.doubt, spacingX);
    nextY = edgeAfter(column, nextY, edgesY.doubt, spacingY);
    for (;;) {
      noted[at++] = column;
      noted[at++] = texels[texelAddress(address, width, height, x & C.FRACTION_MASK, y & C.FRACTION_MASK)];
      noted[at++] = cachedLights(lists, set, snap(x, bits, false), snap(y, bits, false), z, face);
      const isX = (nextX - nextY) >> 31;
      const edge = nearer(nextX, nextY);
      column = nearer(pixelPast(edge), (column + LONGEST_RUN) | 0);
      if (column >= end || !isPast(column, edge, doubt)) break;
      nextX = (nextX + (spacingX & isX)) | 0;
      nextY = (nextY + (spacingY & ~isX)) | 0;
      x = (x + (stepX & isX)) | 0;
      y = (y + (stepY & ~isX)) | 0;
    }
    if (column <= asked) column = (asked + 1) | 0;
  }
  noted[at] = end;
  paintSquares(frame, plane, at);
}

function paintSquares({ fogColor }: Frame, { tint, fog }: PlaneRow, length: number): void {
  const { fillRun } = LINE;
  for (let at = 0, noted = squares; at < length; at += SQUARE_SIZE)
    fillRun(noted[at], noted[at + SQUARE_SIZE], shade(noted[at + 1], tint + noted[at + 2], fog, fogColor));
}
