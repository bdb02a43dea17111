// Which columns of the current row show the same plane, the sky, or something upright.

import { FACE_SKY, MAX_FRAME_SIDE, RECORD_SIZE, ROW_SKY } from '../core/constants.ts';
import { isPlane } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { BAND_ROWS } from './line.ts';
import { paintPlane, paintSky } from './planes.ts';
import type { RowLights } from './row-lights.ts';
import type { Span } from './spans.ts';

/** In place of a plane's material. */
const SKY = -1;
const UPRIGHT = -2;
const OUTSIDE = -3;

export function isUpright({ face }: Span): boolean {
  return face !== FACE_SKY && !isPlane(face);
}

export class Runs {
  /** Per row of the band, the first of the spans that start on it. */
  readonly #starts = new Array<Span | undefined>(BAND_ROWS).fill(undefined);
  /** Per column, and for one more on either side. */
  readonly #materials = new Int32Array(MAX_FRAME_SIDE + 2);
  readonly #heights = new Int32Array(MAX_FRAME_SIDE + 2);
  /** One bit per column, set where a run ends. */
  readonly #ends = new Int32Array(MAX_FRAME_SIDE >> 5);

  startFrame(width: number): void {
    this.#materials[width + 1] = OUTSIDE;
    this.#ends.fill(0);
  }

  /** Notes a span that starts on a row of the band. */
  add(span: Span, bandRow: number): void {
    span.next = this.#starts[bandRow];
    this.#starts[bandRow] = span;
  }

  /** Moves on to a row, and paints its planes and sky. */
  paint(frame: Frame, row: number, bandRow: number, lights: RowLights): void {
    const materials = this.#materials;
    const heights = this.#heights;
    const ends = this.#ends;
    for (let span = this.#starts[bandRow]; span; span = span.next) {
      const { column, face } = span;
      const plane = isPlane(face);
      materials[column + 1] = plane ? span.material : face === FACE_SKY ? SKY : UPRIGHT;
      heights[column + 1] = plane ? span.place : 0;
      if (face === FACE_SKY) paintSky(frame, row, column, column + 1);
      if (column > 0) this.#markEnd(column - 1);
      this.#markEnd(column);
    }
    this.#starts[bandRow] = undefined;
    const sky = row * RECORD_SIZE + ROW_SKY;
    const skyChanges = row > 0 && frame.rows[sky] !== frame.rows[sky - RECORD_SIZE];
    for (let word = 0, start = 0, words = (frame.width + 31) >> 5; word < words; word++) {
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
