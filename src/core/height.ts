// A ray seen from the side: how high it is at a depth, and the reverse. It is the same all along a row.

import {
  CELL_CEILING,
  CELL_FLOOR,
  CELL_TOP,
  HEIGHT_SHIFT,
  REACH_BITS,
  RECORD_SIZE,
  ROW_LIMIT,
  ROW_REACH_FRACTION,
  ROW_REACH_WHOLE,
  ROW_SLOPE,
} from './constants.ts';
import { fallsShort, mulShift, positionAt } from './fixed.ts';
import type { Tables } from './tables.ts';

export function slopeOf(tables: Tables, row: number): number {
  return tables.rows[row * RECORD_SIZE + ROW_SLOPE];
}

/** The height in the map's own Q6, rounded down, which loses nothing in a comparison with the map. */
export function heightAt(tables: Tables, row: number, depth: number): number {
  const limit = tables.rows[row * RECORD_SIZE + ROW_LIMIT];
  return positionAt(tables.eyeZ, slopeOf(tables, row), Math.min(depth, limit)) >> HEIGHT_SHIFT;
}

/** The last depth before the ray crosses a height. The point there is always in the cell that was hit. */
export function depthAt(tables: Tables, row: number, height: number): number {
  const { rows, eyeZ } = tables;
  const record = row * RECORD_SIZE;
  const gap = Math.abs((height << HEIGHT_SHIFT) - eyeZ);
  // The reach is rounded down, so this is right or one too small.
  const guess =
    gap * rows[record + ROW_REACH_WHOLE] + mulShift(gap, rows[record + ROW_REACH_FRACTION], REACH_BITS);
  return guess + fallsShort(eyeZ, slopeOf(tables, row), guess + 1);
}

export function zoneOf(tables: Tables, cell: number, height: number): number {
  const { cells } = tables;
  return (
    +(height >= cells[cell + CELL_FLOOR]) +
    +(height >= cells[cell + CELL_CEILING]) +
    +(height >= cells[cell + CELL_TOP])
  );
}

/** Whether the ray is above everything, and stays there. */
export function hasEscaped(tables: Tables, row: number, height: number): boolean {
  return height >= tables.highest && slopeOf(tables, row) >= 0;
}
