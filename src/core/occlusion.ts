// Ambient occlusion, from the shape of the cells: a surface darkens towards each crease within half a unit of it.

import { ceilingOf, floorOf, isSolid, zoneOf } from './cell.ts';
import * as C from './constants.ts';
import type { Receiver } from './receiver.ts';
import { fetchCell, fetchMaterial, type LevelTables } from './tables.ts';

/** Half a unit is FULL once a Q20 distance is shifted down by this much, or a Q6 one up by the second. */
const REACH_SHIFT = C.UNIT_BITS - 1 - C.LIGHT_BITS;
const STEP_SHIFT = C.HEIGHT_SHIFT - REACH_SHIFT;
const HALF_UNIT = C.UNIT / 2;

/** How much a crease darkens what is so far from it, from 0 to FULL. */
function nearness(distance: number): number {
  const near = Math.max(C.FULL - (distance >> REACH_SHIFT), 0);
  return Math.imul(near, Math.imul(near, near)) >> (2 * C.LIGHT_BITS);
}

/** How far a cell beside the point stands out from its surface, from 0 to FULL. A low step darkens little, and a portal in its `side` not at all. */
function overhang(tables: LevelTables, x: number, y: number, side: number, { z, normalZ }: Receiver): number {
  if (x < 0 || y < 0 || x >= tables.mapWidth || y >= tables.mapHeight) return 0;
  const cell = fetchCell(tables, x, y);
  const height = z >> C.HEIGHT_SHIFT;
  const zone = zoneOf(tables, cell, height);
  const material = fetchMaterial(tables, cell, side);
  const portal = (tables.materials[material + C.MATERIAL_FINISH] & C.PORTAL) !== 0;
  if (!isSolid(zone) || (portal && height < tables.materials[material + C.MATERIAL_TOP])) return 0;
  const up = tables.cells[cell + (zone === C.ZONE_GROUND ? C.CELL_FLOOR : C.CELL_TOP)] - height;
  const down = zone === C.ZONE_GROUND ? C.FULL : height + 1 - tables.cells[cell + C.CELL_CEILING];
  return normalZ === 0 ? C.FULL : Math.min((normalZ > 0 ? up : down) << STEP_SHIFT, C.FULL);
}

function product(a: number, b: number): number {
  return Math.imul(a, b) >> C.LIGHT_BITS;
}

/** How much of the ambient light reaches a point on the face of a cell, from 0 to FULL. */
export function opennessAt(tables: LevelTables, point: Receiver): number {
  const x = point.x >> C.UNIT_BITS;
  const y = point.y >> C.UNIT_BITS;
  if (x < 0 || y < 0 || x >= tables.mapWidth || y >= tables.mapHeight) return C.FULL;
  const east = (point.x & C.FRACTION_MASK) - HALF_UNIT;
  const south = (point.y & C.FRACTION_MASK) - HALF_UNIT;
  const nextX = east < 0 ? x - 1 : x + 1;
  const nextY = south < 0 ? y - 1 : y + 1;
  const nearX = point.normalX === 0 ? nearness(HALF_UNIT - Math.abs(east)) : 0;
  const nearY = point.normalY === 0 ? nearness(HALF_UNIT - Math.abs(south)) : 0;
  const sides = product(
    C.FULL - product(nearX, overhang(tables, nextX, y, C.FACE_WEST + +(east < 0), point)),
    C.FULL - product(nearY, overhang(tables, x, nextY, C.FACE_NORTH + +(south < 0), point)),
  );
  if (point.normalZ !== 0)
    return Math.min(
      sides,
      C.FULL - product(product(nearX, nearY), overhang(tables, nextX, nextY, C.FACE_FLOOR, point)),
    );

  // A wall also meets the floor and the ceiling in front of it.
  const cell = fetchCell(tables, x, y);
  const zone = zoneOf(tables, cell, point.z >> C.HEIGHT_SHIFT) | 1;
  const below = nearness(Math.abs(point.z - (floorOf(tables, cell, zone) << C.HEIGHT_SHIFT)));
  const above = nearness(Math.abs((ceilingOf(tables, cell, zone) << C.HEIGHT_SHIFT) - point.z));
  return product(sides, product(C.FULL - below, C.FULL - above));
}
