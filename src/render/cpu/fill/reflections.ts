// Composites the picture of a virtual eye over the mirrors and portals that show it.

import { isMirrored } from '../../../core/bounce.ts';
import * as C from '../../../core/constants.ts';
import { positionAt } from '../../../core/fixed.ts';
import { depthAt } from '../../../core/ray.ts';
import { hasPlane, rippleShift } from '../../../core/ripple.ts';
import { mixColors } from '../../../core/shade.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { slopeOf } from '../../tables/projection.ts';
import type { SpanPool } from '../spans/spans.ts';
import { OUTSIDE, UNDRAWN, type Framebuffer } from './framebuffer.ts';
import type { Subview } from '../spans/views.ts';

/** The frame must look from `parent`, whose picture is `target`. Pixels that only the core can draw go to `traced`. */
export function compositeView(
  frame: FrameTables,
  parent: Subview,
  target: Framebuffer,
  view: Subview,
  source: Framebuffer,
  traced: SpanPool,
): void {
  const turn = view.orientation ^ parent.orientation;
  const share = view.finish >> C.REFLECT_SHIFT;
  const [way, mirror] = isMirrored(turn) ? [-1, frame.width - 1] : [1, 0];
  const ends = [mirror + way * view.left, mirror + way * (view.right - 1)];
  const left = Math.max(Math.min(...ends), target.left);
  const right = Math.min(Math.max(...ends) + 1, target.right);
  const { pixels } = target;
  const { pixels: colors } = source;
  const { place } = view.windows.spans[0];
  for (let from = view.top; from < view.bottom; from++) {
    const row = turn >= C.FLIP_Z ? frame.height - 1 - from : from;
    const slope = slopeOf(frame, row);
    const depth = turn >= C.FLIP_Z ? depthAt(frame.eyeZ, slope, place) : 0;
    const shift = turn >= C.FLIP_Z ? rippleShift(frame, view.finish, slope, depth) : 0;
    const first = (Math.imul(from, source.stride) + source.offset) | 0;
    const at = (Math.imul(row, target.stride) + target.offset) | 0;
    for (let column = left, read = (first + mirror + way * left) | 0; column < right; column++, read += way) {
      let color = colors[read];
      if (color === OUTSIDE) continue;
      if (shift !== 0) {
        const moved = Math.max(0, Math.min(column + shift, frame.width - 1));
        const other = moved >= view.left && moved < view.right ? colors[first + moved] : OUTSIDE;
        if (other !== OUTSIDE) color = other;
        else if (isOnWater(frame, view, moved, depth, place, slope > 0)) color = UNDRAWN;
      }
      if (color === UNDRAWN) traced.add(column, row, row + 1, C.FACE_SKY, 0, 0);
      else pixels[at + column] = share === C.FULL ? color : mixColors(pixels[at + column], color, share);
    }
  }
}

/** Whether a column's ray meets the plane where it has the view's finish, even if something hides that. */
function isOnWater(
  frame: FrameTables,
  { finish }: Subview,
  column: number,
  depth: number,
  height: number,
  rising: boolean,
): boolean {
  const x = positionAt(frame.eyeX, frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
  const y = positionAt(frame.eyeY, frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
  return hasPlane(frame, x >> C.UNIT_BITS, y >> C.UNIT_BITS, height, rising, finish);
}
