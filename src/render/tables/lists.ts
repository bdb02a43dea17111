// Builds a frame's `heads` and `lists`: the slices and the stretches of light of every column.

import * as C from '../../core/constants.ts';
import { Ray } from '../../core/ray.ts';
import type { Sprite } from '../../level/level.ts';
import type { Sheet } from '../../level/sheets.ts';
import type { Placed } from './atlas.ts';
import { pagedLength, withRoom } from './patches.ts';
import type { SheetCutter } from './sheet-slices.ts';

/** What a slice is made from. One of these is filled in again and again. */
export class Slice {
  source!: Sheet | Sprite;
  top = 0;
  end = 0;
  depth = 0;
  mip!: Placed;
  texelColumn = 0;
  style = 0;
  scaledDepth = 0;
  tint = 0;
}

/** What is over 4096 times its own size ahead, above or below is left out: the core's numbers could not hold it. */
export function isSpeck(scaledDepth: number, scaledEye: number): boolean {
  return scaledDepth >= C.NEVER || Math.abs(scaledEye) >= 4096 * C.UNIT;
}

/** One page. */
const MAX_TEXELS = 1 << (2 * C.PAGE_BITS);
const SLICE_TEXELS = 2;

export class Lists {
  readonly heads: Int32Array;
  table: Int32Array = withRoom(new Int32Array(0), 1, C.TEXEL_SIZE);
  /** What each slice came from, by half its place in the table. */
  readonly sources: (Sheet | Sprite)[] = [];
  /** Per column: the depth behind which nothing can be seen, and a depth behind which nothing below eye level can. */
  readonly farDepths: Int32Array;
  readonly coverDepths: Int32Array;
  /** Kept between frames: when the last object of a shape is collected, engines drop the code that they tuned for it. */
  cutter?: SheetCutter;
  readonly ray = new Ray();
  readonly slice = new Slice();
  readonly #counts: Uint8Array;
  #length = 1;

  constructor(width: number) {
    this.heads = new Int32Array(width * C.TEXEL_SIZE);
    this.farDepths = new Int32Array(width);
    this.coverDepths = new Int32Array(width);
    this.#counts = new Uint8Array(width);
    // Columns with no light lead here.
    this.table[C.STRETCH_END] = C.NEVER;
  }

  reset(): this {
    this.heads.fill(0);
    this.#counts.fill(0);
    this.#length = 1;
    return this;
  }

  /** Sets some texels aside, and returns the first, or 0 if the page is full. It may replace `table`. */
  claim(texels: number): number {
    if (this.#length + texels > MAX_TEXELS) return 0;
    this.#length += texels;
    if (this.#length * C.TEXEL_SIZE > this.table.length)
      this.table = withRoom(this.table, this.#length, C.TEXEL_SIZE);
    return this.#length - texels;
  }

  /** Likewise, but it leaves a quarter of the page for the sprites, which come after the lights. */
  claimForLights(texels: number): number {
    return this.#length + texels > 0.75 * MAX_TEXELS ? 0 : this.claim(texels);
  }

  /** Room for a slice at a depth. In a full column it takes the place of the furthest, if that is further. */
  #claimSlice(column: number, depth: number): number {
    if (this.#counts[column] < C.MAX_SLICES) return this.claim(SLICE_TEXELS);
    const furthest = this.heads[column * C.TEXEL_SIZE + C.HEAD_SLICE];
    if (this.table[furthest * C.TEXEL_SIZE + C.SLICE_DEPTH] <= depth) return 0;
    this.heads[column * C.TEXEL_SIZE + C.HEAD_SLICE] = this.table[furthest * C.TEXEL_SIZE + C.SLICE_NEXT];
    this.#counts[column]--;
    return furthest;
  }

  /** Links a slice into its column, in front of those at the same depth. */
  addSlice(column: number, slice: Slice): void {
    const index = this.#claimSlice(column, slice.depth);
    if (index === 0) return;
    const { heads, table } = this;
    const { top, end, depth, mip } = slice;
    const head = column * C.TEXEL_SIZE;
    const at = index * C.TEXEL_SIZE;
    const rows = this.#counts[column]++ === 0 ? top | (end << C.HALF_BITS) : heads[head + C.HEAD_ROWS];
    heads[head + C.HEAD_ROWS] =
      Math.min(rows & C.HALF_MASK, top) | (Math.max(rows >> C.HALF_BITS, end) << C.HALF_BITS);

    let behind = 0;
    let next = heads[head + C.HEAD_SLICE];
    while (next !== 0 && table[next * C.TEXEL_SIZE + C.SLICE_DEPTH] >= depth) {
      behind = next;
      next = table[next * C.TEXEL_SIZE + C.SLICE_NEXT];
    }
    if (behind === 0) heads[head + C.HEAD_SLICE] = index;
    else table[behind * C.TEXEL_SIZE + C.SLICE_NEXT] = index;

    table[at + C.SLICE_ROWS] = top | (end << C.HALF_BITS);
    table[at + C.SLICE_DEPTH] = depth;
    table[at + C.SLICE_NEXT] = next;
    table[at + C.SLICE_ADDRESS] = mip.address + slice.texelColumn;
    table[at + C.SLICE_SIDES] = mip.width | (mip.height << C.HALF_BITS);
    table[at + C.SLICE_STYLE] = slice.style;
    table[at + C.SLICE_SCALED_DEPTH] = slice.scaledDepth;
    table[at + C.SLICE_TINT] = slice.tint;
    while (this.sources.length < index >> 1) this.sources.push(slice.source);
    this.sources[index >> 1] = slice.source;
  }

  /** The rows of the page that are in use. */
  finish(): Int32Array {
    return this.table.subarray(0, pagedLength(this.#length) * C.TEXEL_SIZE);
  }
}
