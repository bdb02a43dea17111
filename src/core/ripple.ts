// Ripples slide each row of a level reflection sideways: a pixel reflects the ray of another column.

import { isMirrored, orientX, orientY, planeHeight } from './bounce.ts';
import { turnToColumn } from './camera.ts';
import { ceilingOf, floorOf, isPlane, isSolid, planeFace, zoneOf } from './cell.ts';
import * as C from './constants.ts';
import { positionAt } from './fixed.ts';
import type { Ray } from './ray.ts';
import { logPixel } from './surface.ts';
import { fetchCell, fetchMaterial, type LevelTables, type Tables } from './tables.ts';

/** Two trains of waves, with so many crests to each doubling of depth. The second comes the other way. */
const FINE_WAVES = 13;
const COARSE_WAVES = 5;
/** The shift grows with the slope, up to this one. */
const STEEPEST = C.UNIT / 2;

/** Two parabolas in place of a sine, from -FULL to FULL. The phase is in Q8 turns. */
function wave(phase: number): number {
  const half = C.FULL >> 1;
  const within = phase & (half - 1);
  const size = Math.imul(within, half - within) >> 4;
  return (phase & half) === 0 ? size : -size;
}

/** By how many columns ripples move the reflection in a row of a plane. */
export function rippleShift(tables: Tables, finish: number, slope: number, depth: number): number {
  const log = logPixel(depth, 0);
  const { ripplePhase } = tables;
  const swell = wave(FINE_WAVES * log + 2 * ripplePhase) + wave(COARSE_WAVES * log - ripplePhase);
  const rows = Math.imul(
    Math.min(Math.abs(slope), STEEPEST) >> (C.UNIT_BITS - C.LIGHT_BITS),
    tables.rippleFocal,
  );
  const size = Math.imul(rows >> C.LIGHT_BITS, (finish >> C.RIPPLE_SHIFT) & C.RIPPLE_MASK);
  const shift = 2 * C.LIGHT_BITS + C.RIPPLE_REACH_BITS;
  return (Math.imul(size, swell) + (1 << (shift - 1))) >> shift;
}

/** Whether a cell has a floor, or for a rising ray a ceiling, at a Q6 height and with a finish. */
export function hasPlane(
  tables: LevelTables,
  x: number,
  y: number,
  height: number,
  rising: boolean,
  finish: number,
): boolean {
  if (x < 0 || y < 0 || x >= tables.mapWidth || y >= tables.mapHeight) return false;
  const cell = fetchCell(tables, x, y);
  const zone = zoneOf(tables, cell, height - +rising);
  if (isSolid(zone) || (rising ? ceilingOf(tables, cell, zone) : floorOf(tables, cell, zone)) !== height)
    return false;
  const material = fetchMaterial(tables, cell, planeFace(tables, cell, height, rising));
  return tables.materials[material + C.MATERIAL_FINISH] === finish;
}

/** Moves the hit of a pixel's ray along its row, unless that would take it off the water. */
export function ripple(tables: Tables, ray: Ray, finish: number): void {
  const { column, dirX, dirY, dirZ, depth, orientation } = ray;
  const shift = isPlane(ray.face) ? rippleShift(tables, finish, dirZ, depth) : 0;
  if (shift === 0) return;
  const moved = isMirrored(orientation) ? column - shift : column + shift;
  turnToColumn(tables, ray, Math.max(0, Math.min(moved, tables.width - 1)));
  const east = orientX(orientation, ray.dirX, ray.dirY);
  const south = orientY(orientation, ray.dirX, ray.dirY);
  const x = positionAt(ray.originX, east, depth) >> C.UNIT_BITS;
  const y = positionAt(ray.originY, south, depth) >> C.UNIT_BITS;
  const height = planeHeight(ray);
  const stays = !hasPlane(tables, x, y, height, dirZ > 0, finish);
  ray.dirX = stays ? dirX : east;
  ray.dirY = stays ? dirY : south;
  if (stays) ray.column = column;
  else {
    ray.cellX = x;
    ray.cellY = y;
    ray.face = planeFace(tables, fetchCell(tables, x, y), height, dirZ > 0);
  }
}
