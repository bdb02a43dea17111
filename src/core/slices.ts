// Doors, panes, segments, decals and sprites. They are all upright, so down one column each is a slice at a
// single depth. The column lists its slices from far to near, and a pixel lays them over its hit in that order.

import * as C from './constants.ts';
import { slopeOf } from './height.ts';
import { lightOnRay } from './light.ts';
import type { Pixel } from './pixel.ts';
import { blend, coverOf, fogAt, shade } from './shade.ts';
import type { Tables } from './tables.ts';
import { texelAddress, wallV } from './texture.ts';

function coversRow(rows: number, row: number): boolean {
  return row >= (rows & C.HALF_MASK) && row < rows >> C.HALF_BITS;
}

export function drawSlices(tables: Tables, pixel: Pixel, column: number, row: number): void {
  const { heads, lists } = tables;
  const head = column * C.TEXEL_SIZE;
  const behind = pixel.face === C.FACE_SKY ? C.NEVER : pixel.depth;
  pixel.slice = 0;
  if (!coversRow(heads[head + C.HEAD_ROWS], row)) return;
  for (
    let slice = heads[head + C.HEAD_SLICE];
    slice !== 0;
    slice = lists[slice * C.TEXEL_SIZE + C.SLICE_NEXT]
  ) {
    const at = slice * C.TEXEL_SIZE;
    const depth = lists[at + C.SLICE_DEPTH];
    if (depth >= behind || !coversRow(lists[at + C.SLICE_ROWS], row)) continue;
    const style = lists[at + C.SLICE_STYLE];
    const width = lists[at + C.SLICE_SIDES] & C.HALF_MASK;
    const v = wallV(style & C.FRACTION_MASK, slopeOf(tables, row), lists[at + C.SLICE_SCALED_DEPTH]);
    const address = texelAddress(
      lists[at + C.SLICE_ADDRESS],
      width,
      lists[at + C.SLICE_SIDES] >> C.HALF_BITS,
      0,
      v,
    );
    const texel = tables.texels[address];
    const cover = coverOf(texel, style >> C.SLICE_OPACITY_SHIFT);
    if (cover === 0) continue;
    const light =
      style & C.SLICE_LIT ? lightOnRay(tables, pixel, column, row, depth, C.FACE_SLICE, width) : 0;
    const color = shade(texel, lists[at + C.SLICE_TINT] + light, fogAt(tables, depth), tables.fogColor);
    pixel.color = blend(color, pixel.color, cover);
    pixel.slice = slice;
    pixel.sliceTexel = address;
  }
}
