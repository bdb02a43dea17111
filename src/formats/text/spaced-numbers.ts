// Grids of numbers with spaces between them, as tutorials print them and `numpy.savetxt` writes them.

import { LevelError, type Place } from '../level-error.ts';

const FIELD = /^(?:-?\d+(?:\.\d*)?(?:e[+-]?\d+)?|[A-Z@])$/;
const MIN_FIELDS = 3;

/** Whether a space in these rows separates numbers, rather than being a cell. Throws if a row lacks a number. */
export function areSpacedNumbers(rows: readonly string[], placeOf: (y: number) => Place): boolean {
  const counts: number[] = [];
  for (const row of rows) {
    const fields = row.trim().split(/\s+/);
    if (fields.length < MIN_FIELDS || !fields.every((field) => FIELD.test(field))) return false;
    counts.push(fields.length);
  }
  // `111 101 111` is drawn with a character for each cell, unless a `0` somewhere stands alone.
  if (rows.every((row) => !/[2-9.-]|(?<!\S)0+(?!\S)/.test(row))) return false;
  const odd = counts.findIndex((count) => count !== counts[0]);
  // Single digits keep their columns, however many a row has.
  if (odd >= 0 && rows.some((row) => /\S\S/.test(row)))
    throw new LevelError(`this row has ${counts[odd]} numbers, but the first has ${counts[0]}`, placeOf(odd));
  return odd < 0;
}
