// Grids of numbers with spaces between them, as tutorials print them and `numpy.savetxt` writes them.

import { LevelError, type Place } from '../level-error.ts';

/** A cell may also be a short code, such as `P` or `D1`. */
export const CODE = /^(?=.*[A-Z@])[A-Z@\d]{1,3}$/;
const NUMBER = /^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/;
const MIN_FIELDS = 3;
const STARTS_WIDE = /^\s*(?:\S+\s+)?\w{3}/;
/** A floor that stands alone: zero, or a negative number. */
const LONE_FLOOR = /(?<!\S)(?:-\d|0[0.]*(?![^\se]))/;

/** Whether a space in these rows separates numbers, rather than being a cell. Throws if a row lacks a number. */
export function areSpacedNumbers(rows: readonly string[], placeOf: (y: number) => Place): boolean {
  const counts: number[] = [];
  for (const row of rows) {
    const fields = row.trim().split(/\s+/);
    if (fields.length < MIN_FIELDS || !fields.every((field) => NUMBER.test(field) || CODE.test(field)))
      return false;
    counts.push(fields.length);
  }
  // `111 101 222` is drawn with a character for each cell, but `255 0 255` is not.
  if (rows.some((row) => STARTS_WIDE.test(row)) && !rows.some((row) => LONE_FLOOR.test(row))) return false;
  const odd = counts.findIndex((count) => count !== counts[0]);
  if (odd < 0) return true;
  // Single digits keep their columns however many a row has, and so do rows that are drawn to one length.
  if (rows.every((row) => !/\S\S/.test(row)) || rows.every(({ length }) => length === rows[0].length))
    return false;
  throw new LevelError(`this row has ${counts[odd]} numbers, but the first has ${counts[0]}`, placeOf(odd));
}
