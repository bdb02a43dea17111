// With strips, several columns share each ray. The CPU draws one column for each ray, and then widens them.

import { COLUMN_DIR_X, COLUMN_DIR_Y, TEXEL_SIZE } from '../../core/constants.ts';
import type { FrameTables } from '../tables/frame.ts';

/** The first column of each strip, and then the frame's width. */
export function stripStarts({ columns, width }: FrameTables): number[] {
  const starts = [0];
  for (let column = 1, at = TEXEL_SIZE; column < width; column++, at += TEXEL_SIZE) {
    const differs = (field: number): boolean => columns[at + field] !== columns[at + field - TEXEL_SIZE];
    if (differs(COLUMN_DIR_X) || differs(COLUMN_DIR_Y)) starts.push(column);
  }
  starts.push(width);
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
export function widen({ width, height }: FrameTables, starts: readonly number[], pixels: Int32Array): void {
  for (let row = height - 1, from = height * (starts.length - 1), to = height * width; row >= 0; row--) {
    for (let strip = starts.length - 2; strip >= 0; strip--) {
      const color = pixels[--from];
      for (const first = row * width + starts[strip]; to > first;) pixels[--to] = color;
    }
  }
}
