// LAYER_HIT and LAYER_HIT_DEPTH for a whole frame, from the same spans as its colours.

import { aimAtColumn } from '../../core/camera.ts';
import { isPlane } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { drawStage, packHit, Pixel } from '../../core/pixel.ts';
import { depthAt, Ray } from '../../core/ray.ts';
import { alphaOf } from '../../core/shade.ts';
import { texelAddress, texelIndex } from '../../core/surface.ts';
import type { FrameTables } from '../tables/frame.ts';
import { slopeOf } from '../tables/projection.ts';
import { castColumn } from './spans/cast.ts';
import { drawReference } from './reference.ts';
import { SpanPools, type Span } from './spans/spans.ts';
import { vOn } from './fill/wall-rows.ts';

export function drawHits(frame: FrameTables, words: Int32Array, layer: number): void {
  const { width, height } = frame;
  if (frame.pitched) return drawReference(frame, words, layer);
  const pools = new SpanPools();
  const { solid, transparent, traced } = pools;
  const ray = new Ray();
  const pixel = new Pixel();
  const depths = layer === C.LAYER_HIT_DEPTH;
  // For each row, the height of the last plane that it met, and the depth there.
  const planeHeights = new Int32Array(height).fill(C.NEVER);
  const planeDepths = new Int32Array(height);

  function fillPlane({ column, start, end, face, place }: Span): void {
    for (let row = start; row < end; row++) {
      if (planeHeights[row] !== place) planeDepths[row] = depthAt(frame.eyeZ, slopeOf(frame, row), place);
      planeHeights[row] = place;
      const depth = planeDepths[row];
      words[row * width + column] = depths
        ? depth
        : packHit(
            face,
            positionAt(ray.originX, ray.dirX, depth) >> C.UNIT_BITS,
            positionAt(ray.originY, ray.dirY, depth) >> C.UNIT_BITS,
            -1,
          );
    }
  }

  function wordOf({ face, place, material }: Span): number {
    if (face === C.FACE_SKY) return depths ? C.NEVER : packHit(face, 0, 0, -1);
    return depths ? place : material;
  }

  for (let column = 0; column < width; column++) {
    pools.clear();
    castColumn(frame, pools, column);
    aimAtColumn(frame, ray, column);
    for (let i = 0; i < solid.count; i++) {
      const span = solid.spans[i];
      if (isPlane(span.face)) fillPlane(span);
      else
        for (let row = span.start, word = wordOf(span); row < span.end; row++)
          words[row * width + column] = word;
    }
    // From far to near.
    for (let i = transparent.count - 1; i >= 0; i--) {
      const span = transparent.spans[i];
      for (let row = span.start, word = wordOf(span); row < span.end; row++)
        if (occludes(frame, span, row)) words[row * width + column] = word;
    }
    for (let i = 0; i < traced.count; i++)
      for (let row = traced.spans[i].start; row < traced.spans[i].end; row++)
        words[row * width + column] = drawStage(frame, pixel, column, row, layer);
  }
}

function occludes(frame: FrameTables, span: Span, row: number): boolean {
  const { face, address, width, height, texelColumn, place, base, scale, opacity } = span;
  const y = texelIndex(vOn(frame, row, place, base, scale), height);
  const texel = frame.texels[texelAddress(face, address, width, height, texelColumn, y)];
  return alphaOf(texel, opacity) >= C.OCCLUDER_ALPHA;
}
