// Where each column's ray is within one light's circle, and where it crosses the outline of that light's area.

import * as C from '../../core/constants.ts';
import type { Point } from '../../level/level.ts';
import type { LitArea } from '../../visibility/lit-area.ts';
import type { Crossings } from './crossings.ts';
import type { Frame } from './frame.ts';
import { aheadOf, asideOf, columnOf } from './projection.ts';

/** A wall is the edge of the area that lights it. Crossings count as this much later, so that it lies within. */
const LATE = 4;
/** Edges are cut off this far in front of the eye, in units. */
const NEAR = 1e-7;
/** An edge that is nearly in line with a ray may seem to meet it this far beyond its own ends. */
const OVERRUN = 0.01;
/** Whether an odd number of edges lies beyond the near end of the circle, and beyond its far end. */
const ODD_BEYOND_NEAR = 1;
const ODD_BEYOND_FAR = 2;

/** A column takes no more lights once they have come on or gone off this often along it. This bounds a frame's cost. */
const MAX_CHANGES = 256;

/** Serves one light after another: `fitCircle`, then `crossArea`. */
export class LightOnRays {
  /** The columns that the circle shows in. */
  #first = 0;
  #end = 0;
  /** Per column, the depths between which the ray is in the circle. */
  readonly #nears = new Int32Array(C.MAX_FRAME_SIDE);
  readonly #fars = new Int32Array(C.MAX_FRAME_SIDE);
  readonly #parities = new Uint8Array(C.MAX_FRAME_SIDE);
  readonly #changes = new Uint16Array(C.MAX_FRAME_SIDE);

  startFrame(width: number): void {
    this.#changes.fill(0, 0, width);
  }

  /** Takes a circle, placed from the eye, and tells whether any ray reaches it before that ray is stopped. */
  fitCircle(frame: Frame, x: number, y: number, radius: number): boolean {
    const { columns } = frame;
    const { farDepths } = frame.builder;
    const parities = this.#parities;
    const nears = this.#nears;
    const fars = this.#fars;
    const depth = aheadOf(frame, x, y);
    const right = asideOf(frame, x, y);
    // The square round the circle bounds its columns.
    const nearest = Math.max(depth - radius, NEAR);
    const from = columnOf(frame, (right - radius) / (right < radius ? nearest : depth + radius));
    const to = columnOf(frame, (right + radius) / (right > -radius ? nearest : depth + radius));
    const beyond = x * x + y * y - radius * radius;
    this.#first = to;
    this.#end = from;
    for (let column = from; column < to; column++) {
      parities[column] = nears[column] = fars[column] = 0;
      if (nearest * C.DEPTH_UNIT > farDepths[column] || this.#changes[column] >= MAX_CHANGES) continue;
      const dirX = columns[column * C.RECORD_SIZE + C.COLUMN_DIR_X] / C.UNIT;
      const dirY = columns[column * C.RECORD_SIZE + C.COLUMN_DIR_Y] / C.UNIT;
      const square = dirX * dirX + dirY * dirY;
      const along = dirX * x + dirY * y;
      const halfChord = Math.sqrt(Math.max(along * along - square * beyond, 0));
      const near = toDepth((along - halfChord) / square);
      const far = toDepth((along + halfChord) / square);
      if (near >= far || near > farDepths[column]) continue;
      nears[column] = near;
      fars[column] = Math.min(far, farDepths[column] + 1);
      this.#first = Math.min(this.#first, column);
      this.#end = column + 1;
    }
    return this.#first < this.#end;
  }

  /** Notes each depth at which the light comes on or goes off. */
  crossArea(frame: Frame, { polygon }: LitArea, light: number, crossings: Crossings): void {
    const parities = this.#parities;
    const nears = this.#nears;
    const fars = this.#fars;
    for (let i = 0; i < polygon.length; i++)
      this.#crossEdge(frame, polygon[i], polygon[(i + 1) % polygon.length], light, crossings);
    // A point is in the polygon if an odd number of edges lies beyond it.
    for (let column = this.#first; column < this.#end; column++) {
      if (nears[column] === fars[column]) continue;
      if (parities[column] !== 0) this.#changes[column] += 2;
      if (parities[column] & ODD_BEYOND_NEAR) crossings.add(column, nears[column], light);
      if (parities[column] & ODD_BEYOND_FAR && fars[column] <= frame.builder.farDepths[column])
        crossings.add(column, fars[column], light);
    }
  }

  #crossEdge(frame: Frame, from: Point, to: Point, light: number, crossings: Crossings): void {
    const { columns } = frame;
    const parities = this.#parities;
    const nears = this.#nears;
    const fars = this.#fars;
    const x1 = from[0] - frame.eyeX / C.UNIT;
    const y1 = from[1] - frame.eyeY / C.UNIT;
    const x2 = to[0] - frame.eyeX / C.UNIT;
    const y2 = to[1] - frame.eyeY / C.UNIT;
    const depth1 = aheadOf(frame, x1, y1);
    const depth2 = aheadOf(frame, x2, y2);
    if (depth1 < NEAR && depth2 < NEAR) return;
    const right1 = asideOf(frame, x1, y1);
    const right2 = asideOf(frame, x2, y2);
    // Edges that share a corner find the same column for it, so every ray crosses the outline consistently.
    const atNear = (right1 + ((right2 - right1) * (NEAR - depth1)) / (depth2 - depth1)) / NEAR;
    const a = columnOf(frame, depth1 < NEAR ? atNear : right1 / depth1);
    const b = columnOf(frame, depth2 < NEAR ? atNear : right2 / depth2);
    const area = (x1 * y2 - y1 * x2) * C.UNIT;
    const nearest = Math.min(depth1, depth2) - OVERRUN;
    const furthest = Math.max(depth1, depth2) + OVERRUN;
    for (
      let column = Math.max(Math.min(a, b), this.#first), end = Math.min(Math.max(a, b), this.#end);
      column < end;
      column++
    ) {
      const record = column * C.RECORD_SIZE;
      const closing =
        columns[record + C.COLUMN_DIR_X] * (y2 - y1) - columns[record + C.COLUMN_DIR_Y] * (x2 - x1);
      const depth = toDepth(Math.max(nearest, Math.min(area / closing, furthest))) + LATE;
      if (depth <= nears[column]) continue;
      parities[column] ^= depth < fars[column] ? ODD_BEYOND_NEAR : ODD_BEYOND_NEAR | ODD_BEYOND_FAR;
      if (depth >= fars[column]) continue;
      crossings.add(column, depth, light);
      this.#changes[column]++;
    }
  }
}

function toDepth(units: number): number {
  return Math.max(0, Math.min(units * C.DEPTH_UNIT, C.NEVER - LATE)) | 0;
}
