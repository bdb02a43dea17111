// All that the core reads. In the shader these are the uniforms and textures, with `u_` before each name.

import { CELL_SIZE } from '../level/solids.ts';
import { CELL_SKIN, MATERIAL_SIZE, SKIN_SIZE } from './constants.ts';

export interface Tables {
  /** The map: see level/solids.ts. */
  readonly cells: Int16Array;
  /** `SKIN_SIZE` materials per skin. */
  readonly materials: Int32Array;
  /** Every texture with its mip levels, as RGBA words. */
  readonly texels: Int32Array;
  /** One record per column of the frame, and one per row. */
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  /** Per column, where its slices and stretches start in `lists`. */
  readonly heads: Int32Array;
  /** Slices, stretches and sets of lights. */
  readonly lists: Int32Array;
  /** Both 0 for a camera inside a wall, whose rays then all start outside the map. */
  readonly mapWidth: number;
  readonly mapHeight: number;
  /** Nothing reaches above this height. Q6. */
  readonly highest: number;
  /** Q20. The height is within 128 units of zero. */
  readonly eyeX: number;
  readonly eyeY: number;
  readonly eyeZ: number;
  /** The logarithm of the focal length in pixels. */
  readonly logFocal: number;
  /** 0 where there is no fog. */
  readonly fogDensity: number;
  readonly fogColor: number;
}

/** Where a cell's numbers start in `cells`. */
export function fetchCell(tables: Tables, x: number, y: number): number {
  return (Math.imul(y, tables.mapWidth) + x) * CELL_SIZE;
}

/** Where the numbers of one face's material start in `materials`. */
export function fetchMaterial(tables: Tables, cell: number, face: number): number {
  return (tables.cells[cell + CELL_SKIN] * SKIN_SIZE + face) * MATERIAL_SIZE;
}
