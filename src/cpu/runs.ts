// Which columns of the current row show the same plane, the sky, or something upright.

import { FACE_SKY, RECORD_SIZE, ROW_SKY } from '../core/constants.ts';
import { isPlane } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { paintPlane, paintSky } from './planes.ts';
import { RowEvents } from './row-events.ts';
import type { RowLights } from './row-lights.ts';
import type { Span } from './spans.ts';

/** In place of a plane's material. */
const SKY = -1;
const UPRIGHT = -2;
const OUTSIDE = -3;
/** A span's start is noted as its column, its material and its height. */
const START_SIZE = 3;

export function isUpright({ face }: Span): boolean {
  return face !== FACE_SKY && !isPlane(face);
}

export class Runs {
  readonly #starts: RowEvents;
  /** Per column, and for one more on either side. */
  readonly #materials: Int32Array;
  readonly #heights: Int32Array;
  /** One bit per column, set where a run ends. */
  readonly #ends: Int32Array;

  constructor(rows: number, width: number) {
    this.#starts = new RowEvents(rows, width, START_SIZE);
    this.#materials = new Int32Array(width + 2);
    this.#heights = new Int32Array(width + 2);
    this.#ends = new Int32Array((width + 31) >> 5);
  }

  startFrame(width: number): void {
    this.#materials[width + 1] = OUTSIDE;
    this.#ends.fill(0);
  }

  startBand(): void {
    this.#starts.clear();
  }

  /** Notes a span that starts on a row of the band. */
  add(span: Span, bandRow: number): void {
    const { table, ends } = this.#starts;
    const at = ends[bandRow];
    const plane = isPlane(span.face);
    table[at] = span.column;
    table[at + 1] = plane ? span.material : span.face === FACE_SKY ? SKY : UPRIGHT;
    table[at + 2] = plane ? span.place : 0;
    ends[bandRow] = at + START_SIZE;
  }

  /** Moves on to a row, and paints its planes and sky. */
  paint(frame: Frame, row: number, bandRow: number, lights: RowLights): void {
    const materials = this.#materials;
    const heights = this.#heights;
    const ends = this.#ends;
    const { table, stride } = this.#starts;
    for (let at = bandRow * stride, last = this.#starts.ends[bandRow]; at < last; at += START_SIZE) {
      const column = table[at];
      materials[column + 1] = table[at + 1];
      heights[column + 1] = table[at + 2];
      if (table[at + 1] === SKY) paintSky(frame, row, column, column + 1);
      if (column > 0) this.#markEnd(column - 1);
      this.#markEnd(column);
    }
    const sky = row * RECORD_SIZE + ROW_SKY;
    const skyChanges = row > 0 && frame.rows[sky] !== frame.rows[sky - RECORD_SIZE];
    for (let word = 0, start = 0; word < ends.length; word++) {
      for (let bits = ends[word]; bits !== 0; bits &= bits - 1) {
        const end = 32 * word + 32 - Math.clz32(bits & -bits);
        if (materials[end] >= 0) paintPlane(frame, lights, materials[end], heights[end], row, start, end);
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
