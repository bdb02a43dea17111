// With strips, several columns share each ray. The CPU draws one column for each ray, and then widens them.

import { COLUMN_DIR_X, COLUMN_DIR_Y, TEXEL_SIZE } from '../../core/constants.ts';
import type { FrameTables } from '../tables/frame.ts';

/** The first column of each strip, between two columns, and then the second of those. */
export function stripStarts({ columns }: FrameTables, left: number, right: number): number[] {
  const starts = [left];
  for (let column = left + 1, at = column * TEXEL_SIZE; column < right; column++, at += TEXEL_SIZE) {
    const differs = (field: number): boolean => columns[at + field] !== columns[at + field - TEXEL_SIZE];
    if (differs(COLUMN_DIR_X) || differs(COLUMN_DIR_Y)) starts.push(column);
  }
  starts.push(right);
  return starts;
}

export function narrowed(frame: FrameTables, starts: readonly number[]): FrameTables {
  const width = starts.length - 1;
  const columns = new Int32Array(width * TEXEL_SIZE).map(
    (_, i) => frame.columns[starts[(i / TEXEL_SIZE) | 0] * TEXEL_SIZE + (i % TEXEL_SIZE)],
  );
  return { ...frame, width, columns };
}

/** Widens a narrow frame that fills the start of `pixels`. Going backwards never overwrites what is still to be read. */
export function widen({ height }: FrameTables, starts: readonly number[], pixels: Int32Array): void {
  const width = starts[starts.length - 1] - starts[0];
  for (let row = height - 1, from = height * (starts.length - 1), to = height * width; row >= 0; row--) {
    for (let strip = starts.length - 2; strip >= 0; strip--) {
      const color = pixels[--from];
      for (const first = row * width + starts[strip] - starts[0]; to > first;) pixels[--to] = color;
    }
  }
}
