// All that the core reads. In the shader these are the uniforms and textures, with `u_` before each name.

import { CELL_SIZE } from '../level/solids.ts';
import { CELL_MATERIALS, LISTS_PER_CELL, MATERIAL_SET_SIZE, MATERIAL_SIZE } from './constants.ts';

/** What belongs to the level, and is all that a ray needs. The layouts are in constants.ts. */
export interface LevelTables {
  /** The map: see level/solids.ts. */
  readonly cells: Int16Array;
  /** The lists of each cell. */
  readonly lists: Int32Array;
  readonly entries: Int32Array;
  readonly things: Int32Array;
  readonly lightEntries: Int32Array;
  readonly lights: Int32Array;
  readonly materials: Int32Array;
  /** Every texture with its mip levels, as RGBA words. */
  readonly texels: Int32Array;
  readonly mapWidth: number;
  readonly mapHeight: number;
  /** No cell reaches above `highest`, and no cell or thing above `summit`. Q6. */
  readonly highest: number;
  readonly summit: number;
  /** The things that stand outside the map, and the lights that are too wide to be listed cell by cell. */
  readonly outsideThings: number;
  readonly wideLights: number;
  /** Without either, `lists` is empty. */
  readonly hasThings: boolean;
  readonly hasLights: boolean;
  /** Without them, every surface shows its full-size texels. */
  readonly mipmaps: boolean;
}

/** The same with a camera. */
export interface Tables extends LevelTables {
  /** One texel for each column of the frame, and one for each row. */
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  readonly width: number;
  /** Whether the camera has a pitch. Then the rays of one column part ways, also as seen from above. */
  readonly pitched: boolean;
  /** Q20. The height is within 128 units of zero. */
  readonly eyeX: number;
  readonly eyeY: number;
  readonly eyeZ: number;
  /** The view axis. Q20. */
  readonly forwardX: number;
  readonly forwardY: number;
  /** The logarithm of the focal length in pixels. */
  readonly logFocal: number;
  /** Whether there is any fog, or any light but plain white. */
  readonly shaded: boolean;
  /** 0 where there is no fog. */
  readonly fogDensity: number;
  readonly fogColor: number;
  /** The mip level of the sky that shows, and how far the pitch bends its rows into circles, from 0 to FULL. */
  readonly skyAddress: number;
  readonly skyWidth: number;
  readonly skyHeight: number;
  readonly skyCurve: number;
  /** The focal length in whole pixels, or 0 for no ripples, and the time, in Q8 turns of their phase. */
  readonly rippleFocal: number;
  readonly ripplePhase: number;
}

/** Where a cell's numbers start in `cells`. */
export function fetchCell(tables: LevelTables, x: number, y: number): number {
  return (Math.imul(y, tables.mapWidth) + x) * CELL_SIZE;
}

/** One of a cell's lists, by a LIST_ constant. */
export function fetchList(tables: LevelTables, x: number, y: number, list: number): number {
  return tables.lists[(Math.imul(y, tables.mapWidth) + x) * LISTS_PER_CELL + list];
}

/** Where the numbers of one face's material start in `materials`. */
export function fetchMaterial(tables: Pick<LevelTables, 'cells'>, cell: number, face: number): number {
  return (tables.cells[cell + CELL_MATERIALS] * MATERIAL_SET_SIZE + face) * MATERIAL_SIZE;
}
