// What a pixel's ray hits, and the texture and ambient light there.

import { COLUMN_SKY, FACE_SKY, MATERIAL_LOGS, MATERIAL_TINT, RECORD_SIZE, ROW_SKY } from './constants.ts';
import { HeadStart } from './head-start.ts';
import { startRay } from './ray.ts';
import { fetchCell, fetchMaterial, type Tables } from './tables.ts';
import { approachOf, findMip, isPlane, Mip, mipLevel } from './texture.ts';
import { walk } from './walk.ts';

export type Resume = (tables: Tables, ray: HeadStart, row: number) => void;

export class Hit extends HeadStart {
  readonly mip = new Mip();
  tint = 0;
}

export function skyAddress(tables: Tables, column: number, row: number): number {
  return tables.rows[row * RECORD_SIZE + ROW_SKY] + tables.columns[column * RECORD_SIZE + COLUMN_SKY];
}

/** Given `resume`, the hit must hold its band's head start. Without, it walks from the eye. */
export function findHit(tables: Tables, hit: Hit, column: number, row: number, resume?: Resume): void {
  if (resume) {
    resume(tables, hit, row);
  } else {
    startRay(tables, hit, column);
    walk(tables, hit, row);
  }
  if (hit.face === FACE_SKY) return;
  const material = fetchMaterial(tables, fetchCell(tables, hit.cellX, hit.cellY), hit.face);
  const logs = tables.materials[material + MATERIAL_LOGS];
  const level = mipLevel(tables, logs, hit.depth, approachOf(tables, hit, row), isPlane(hit.face));
  findMip(tables, material, level, hit.mip);
  hit.tint = tables.materials[material + MATERIAL_TINT];
}
