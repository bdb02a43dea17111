// Which columns of the current row show the same plane, the sky, or something vertical.

import {
  FACE_SKY,
  HALF_BITS,
  HALF_MASK,
  MAX_FRAME_SIDE,
  TEXEL_SIZE,
  ROW_SKY,
} from '../../../core/constants.ts';
import { isPlane } from '../../../core/cell.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { SCANLINE } from './scanline.ts';
import { paintPlane, paintSky } from './planes.ts';
import { EVENT_SIZE, STARTS } from './row-events.ts';
import type { Span } from '../spans/spans.ts';
import { OUTSIDE } from './framebuffer.ts';

/** In place of a plane's material. */
const SKY = -1;
const VERTICAL = -2;
const BORDER = -3;
/** A span of the sky with this for its material is left blank. */
export const BLANK = -4;

export function isVertical({ face }: Span): boolean {
  return face !== FACE_SKY && !isPlane(face);
}

/** Records a span that starts on a row of the band. */
export function recordStart({ column, face, material, place }: Span, bandRow: number): void {
  if (isPlane(face)) STARTS.record(bandRow, column | (place << HALF_BITS), material);
  else STARTS.record(bandRow, column, face !== FACE_SKY ? VERTICAL : material === BLANK ? BLANK : SKY);
}

export class Runs {
  /** Per column, and for one more on either side. */
  readonly #materials = new Int32Array(MAX_FRAME_SIDE + 2);
  readonly #heights = new Int32Array(MAX_FRAME_SIDE + 2);
  /** One bit per column, set where a run ends. */
  readonly #ends = new Int32Array(MAX_FRAME_SIDE >> 5);
  #left = 0;
  #right = 0;

  start(left: number, right: number): void {
    this.#left = left;
    this.#right = right;
    this.#materials[right + 1] = BORDER;
    this.#ends.fill(0);
  }

  /** Moves on to a row, and paints its planes and sky. */
  paint(frame: FrameTables, row: number, bandRow: number): void {
    const materials = this.#materials;
    const heights = this.#heights;
    const ends = this.#ends;
    const { table } = STARTS;
    for (let at = STARTS.firsts[bandRow], last = STARTS.ends[bandRow]; at < last; at += EVENT_SIZE) {
      const column = table[at] & HALF_MASK;
      heights[column + 1] = table[at] >> HALF_BITS;
      materials[column + 1] = table[at + 1];
      if (table[at + 1] === SKY) paintSky(frame, row, column, column + 1);
      else if (table[at + 1] === BLANK) SCANLINE.pixels[column] = OUTSIDE;
      if (column > this.#left) this.#markEnd(column - 1);
      this.#markEnd(column);
    }
    const sky = row * TEXEL_SIZE + ROW_SKY;
    const skyChanges = row > 0 && frame.rows[sky] !== frame.rows[sky - TEXEL_SIZE];
    for (let start = this.#left, word = start >> 5, words = (this.#right + 31) >> 5; word < words; word++) {
      for (let bits = ends[word]; bits !== 0; bits &= bits - 1) {
        const end = 32 * word + 32 - Math.clz32(bits & -bits);
        if (materials[end] >= 0) paintPlane(frame, materials[end], heights[end], row, start, end);
        else if (materials[end] === SKY && skyChanges) paintSky(frame, row, start, end);
        start = end;
      }
    }
  }

  #markEnd(column: number): void {
    const materials = this.#materials;
    const heights = this.#heights;
    const ends = this.#ends;
    const goesOn =
      materials[column + 1] === materials[column + 2] && heights[column + 1] === heights[column + 2];
    const bit = 1 << (column & 31);
    ends[column >> 5] = goesOn ? ends[column >> 5] & ~bit : ends[column >> 5] | bit;
  }
}
