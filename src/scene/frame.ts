// Everything that can be worked out once per frame, column or row. Both paths read these same tables, which
// also keeps every division out of the core. Doubles hold all of it exactly, or round it the same everywhere.

import * as C from '../core/constants.ts';
import { logOf } from '../core/fixed.ts';
import { zoneOf } from '../core/height.ts';
import { fetchCell, type Tables } from '../core/tables.ts';
import { isSolid } from '../core/walk.ts';
import type { Placed } from './atlas.ts';
import type { Scene } from './scene.ts';
import { skyColumn, skyMip, skyRowAddress } from './sky.ts';
import type { View } from './view.ts';

export const MAX_FRAME_SIDE = 8192;

/** The pre-pass takes 32 rows at a time, or in a flat level the whole column. */
export const BAND_BITS = 5;
const COLUMN_BAND_BITS = 13;
const MAX_SLOPE = 32 * C.UNIT - 1;
/** From any eye, a rise or fall of this many units clears every map and stays short of NO_CEILING. */
const FAR_RISE = 256 * C.UNIT;
const DEPTH_UNIT = 2 ** C.DEPTH_BITS;

export interface FrameShape {
  readonly width: number;
  readonly height: number;
  readonly strips: number;
}

export interface Frame extends Tables, FrameShape {
  /** The size of the map, also where `mapWidth` and `mapHeight` are 0. */
  readonly levelWidth: number;
  readonly levelHeight: number;
  /** Whether light or fog changes any texel. */
  readonly lit: boolean;
  /** In pixels. */
  readonly focal: number;
  readonly horizon: number;
  /** Whether every column ends at its first wall, which lets the shader leave out its loop. */
  readonly flat: boolean;
  /** How many rows share one head start, as a power of two. */
  readonly bandBits: number;
}

/** `recycled` gives up its tables, if they have the right size. */
export function frameOf(
  scene: Scene,
  view: View,
  { width, height, strips }: FrameShape,
  recycled?: Frame,
): Frame {
  const focal = ((width / 2) * C.UNIT) / view.spread;
  const flat = view.z >> C.HEIGHT_SHIFT < scene.flatBelow;
  const frame = {
    levelWidth: scene.width,
    levelHeight: scene.height,
    lit: scene.lit,
    width,
    height,
    strips,
    focal,
    horizon: height / 2 + Math.floor(view.look * height + 0.5),
    flat,
    bandBits: flat ? COLUMN_BAND_BITS : BAND_BITS,
    cells: scene.cells,
    materials: scene.materials,
    texels: scene.texels,
    columns: recycled?.width === width ? recycled.columns : new Int32Array(width * C.RECORD_SIZE),
    rows: recycled?.height === height ? recycled.rows : new Int32Array(height * C.RECORD_SIZE),
    mapWidth: scene.width,
    mapHeight: scene.height,
    highest: scene.highest,
    eyeX: view.x | 0,
    eyeY: view.y | 0,
    eyeZ: view.z | 0,
    logFocal: logOf(Math.round(focal * (1 << C.LOG_BITS))) - (C.LOG_BITS << C.LOG_BITS),
    fogDensity: scene.fogDensity,
    fogColor: scene.fogColor,
  };
  const blind = isBlind(frame);
  if (blind) frame.mapWidth = frame.mapHeight = frame.eyeX = frame.eyeY = 0;
  const sky = skyMip(blind ? scene.background : scene.sky, focal);
  fillColumns(frame, view, sky);
  fillRows(frame, sky);
  return frame;
}

function isBlind(tables: Tables): boolean {
  const x = tables.eyeX >> C.UNIT_BITS;
  const y = tables.eyeY >> C.UNIT_BITS;
  if (x < 0 || y < 0 || x >= tables.mapWidth || y >= tables.mapHeight) return true;
  return isSolid(zoneOf(tables, fetchCell(tables, x, y), tables.eyeZ >> C.HEIGHT_SHIFT));
}

function fillColumns({ columns, width, strips, focal, eyeX, eyeY }: Frame, view: View, sky: Placed): void {
  const rays = strips > 0 && strips < width ? strips : width;
  for (let column = 0, at = 0; column < width; column++, at += C.RECORD_SIZE) {
    const centre = ((Math.floor(((column + 0.5) * rays) / width) + 0.5) * width) / rays;
    // The forward part stays 1, so depth is measured along the view axis: this is the fisheye correction.
    const right = (centre - width / 2) / focal;
    const dirX = Math.round(view.forwardX - view.forwardY * right);
    const dirY = Math.round(view.forwardY + view.forwardX * right);
    columns[at + C.COLUMN_DIR_X] = dirX;
    columns[at + C.COLUMN_DIR_Y] = dirY;
    columns[at + C.COLUMN_DELTA_X] = depthToCover(C.UNIT, dirX);
    columns[at + C.COLUMN_DELTA_Y] = depthToCover(C.UNIT, dirY);
    columns[at + C.COLUMN_FIRST_X] = firstCrossing(eyeX, dirX);
    columns[at + C.COLUMN_FIRST_Y] = firstCrossing(eyeY, dirY);
    columns[at + C.COLUMN_SKY] = skyColumn(sky, dirX, dirY);
  }
}

function fillRows({ rows, height, horizon, focal }: Frame, sky: Placed): void {
  for (let row = 0, at = 0; row < height; row++, at += C.RECORD_SIZE) {
    const up = (horizon - row - 0.5) / focal;
    const speed = Math.min(Math.round(Math.abs(up) * C.UNIT), MAX_SLOPE);
    // Strictly below the true reach, so that `depthAt` never guesses too far. A level ray meets no plane.
    const reach = speed === 0 ? 0 : Math.ceil((DEPTH_UNIT * 2 ** C.REACH_BITS) / speed) - 1;
    rows[at + C.ROW_SLOPE] = up < 0 ? -speed : speed;
    rows[at + C.ROW_REACH_WHOLE] = reach / 2 ** C.REACH_BITS;
    rows[at + C.ROW_REACH_FRACTION] = reach & (2 ** C.REACH_BITS - 1);
    rows[at + C.ROW_LIMIT] = depthToCover(FAR_RISE, speed);
    rows[at + C.ROW_SKY] = skyRowAddress(sky, up);
  }
}

function depthToCover(distance: number, rate: number): number {
  return Math.min(Math.floor((distance * DEPTH_UNIT) / Math.abs(rate)), C.NEVER);
}

/** A border belongs to the cell after it: going up a ray leaves on reaching one, going down just past it. */
function firstCrossing(origin: number, rate: number): number {
  const inCell = origin & C.FRACTION_MASK;
  const distance = rate < 0 ? inCell * DEPTH_UNIT + 1 : (C.UNIT - inCell) * DEPTH_UNIT;
  return Math.min(Math.ceil(distance / Math.abs(rate)), C.NEVER);
}
