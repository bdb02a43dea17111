// The zones and faces of one cell: see the diagram in level/solids.ts. Heights are Q6.

import * as C from './constants.ts';
import type { LevelTables } from './tables.ts';

export function zoneOf({ cells }: LevelTables, cell: number, height: number): number {
  return (
    +(height >= cells[cell + C.CELL_FLOOR]) +
    +(height >= cells[cell + C.CELL_CEILING]) +
    +(height >= cells[cell + C.CELL_TOP])
  );
}

export function isSolid(zone: number): boolean {
  return zone === C.ZONE_GROUND || zone === C.ZONE_SLAB;
}

/** The heights between which a zone of air lies. */
export function floorOf({ cells }: LevelTables, cell: number, zone: number): number {
  return cells[cell + (zone === C.ZONE_ROOM ? C.CELL_FLOOR : C.CELL_TOP)];
}

export function ceilingOf({ cells }: LevelTables, cell: number, zone: number): number {
  return zone === C.ZONE_ROOM ? cells[cell + C.CELL_CEILING] : C.NO_CEILING;
}

/** The face that a ray meets when it comes through `side` into a solid zone. */
export function sideFace(side: number, zone: number): number {
  return zone === C.ZONE_SLAB ? side + C.FACE_LINTEL : side;
}

/** The face that a rising or falling ray meets as it leaves a zone of air. */
export function planeFace({ cells }: LevelTables, cell: number, plane: number, rising: boolean): number {
  return rising ? C.FACE_CEILING : plane === cells[cell + C.CELL_TOP] ? C.FACE_ROOF : C.FACE_FLOOR;
}

export function isPlane(face: number): boolean {
  return face >= C.FACE_FLOOR && face <= C.FACE_ROOF;
}

/** For the side of a cell: whether it points west or east. */
export function facesAlongX(face: number): boolean {
  return (face & C.FACE_SIDE_MASK) <= C.FACE_EAST;
}
