// Turns a level's cells into solid geometry. Every cell, wall or not, is the same kind of column:
//
//        open air          zone 3
//   ---- top ----------
//   #### roof slab ####    zone 2   (may be infinitely thin)
//   ---- ceiling ------
//        open air          zone 1
//   ---- floor --------
//   #### ground #######    zone 0
//
// A wall is a column with a high floor. Under sky there is no slab: `ceiling` and `top` are NO_CEILING.

import { tracked } from './changes.ts';
import {
  cellIndexAt,
  HEIGHT_STEPS,
  isInside,
  SKY,
  type CellType,
  type Level,
  type OpenCell,
} from './level.ts';
import { MAX_MATERIAL_SETS, MaterialSets } from './material-sets.ts';

/** Where each value stands among a cell's `CELL_SIZE` numbers. Heights are in `HEIGHT_STEPS` per unit. */
export const CELL_FLOOR = 0;
export const CELL_CEILING = 1;
export const CELL_TOP = 2;
export const CELL_MATERIALS = 3;
export const CELL_SIZE = 4;
export const NO_CEILING = 0x7fff;

export interface Solids {
  /** `CELL_SIZE` numbers per cell, row by row. The GPU gets this array as its map texture. */
  readonly cells: Int16Array;
  readonly materialSets: MaterialSets;
  /** Nothing reaches above this height. It does not come down again when the highest cell does. */
  highest: number;
  /** The default height of a wall with no open neighbour: 1, unless that could stick up out of lower walls. */
  readonly buried: number;
  /** Unused material sets are never freed, so the solids are rebuilt when there are more than this. */
  readonly setLimit: number;
}

/** Cells from `left` and `top` up to, but without, `right` and `bottom`. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

/** A low wall with no open neighbour looks this far west for the room that it stands in. */
const ROOM_REACH = 8;

const SPARE_SETS = 2048;

const toSteps = (height: number): number => Math.round(height * HEIGHT_STEPS) | 0;

const buriedBeside = (type: CellType): number =>
  toSteps(type.kind === 'open' && type.ceiling === SKY ? Math.min(type.ceilingHeight, 1) : 1);

/** The geometry that the renderers draw and that players collide with. */
export const solidsOf = /* @__PURE__ */ tracked(
  (level): Solids => {
    const solids = {
      cells: new Int16Array(level.cells.length * CELL_SIZE),
      materialSets: new MaterialSets(),
      highest: -NO_CEILING,
      buried: Math.min(...level.cellTypes.map(buriedBeside)),
      setLimit: 0,
    };
    buildColumns(level, solids, [0, 0, level.width, level.height]);
    solids.setLimit = Math.min(
      2 * solids.materialSets.list.length + SPARE_SETS,
      MAX_MATERIAL_SETS - SPARE_SETS,
    );
    return solids;
  },
  (solids, change, level) => {
    if (change.kind !== 'cell') return true;
    const type = level.cellTypes[level.cells[change.y * level.width + change.x]];
    if (solids.materialSets.list.length > solids.setLimit || buriedBeside(type) < solids.buried) return false;
    buildColumns(level, solids, areaShapedBy(level, change.x, change.y));
    return true;
  },
);

/** The cells whose geometry depends on one cell. */
export function areaShapedBy({ width, height }: Level, x: number, y: number): Area {
  return [
    Math.max(x - 1, 0),
    Math.max(y - 1, 0),
    Math.min(x + ROOM_REACH + 1, width),
    Math.min(y + 2, height),
  ];
}

/** One of the heights, such as `CELL_CEILING`, of the cell under a point, in units. Infinite outside the map. */
export function heightAt(level: Level, x: number, y: number, field: number): number {
  if (!isInside(level, x, y)) return Infinity;
  return solidsOf(level).cells[cellIndexAt(level, x, y) * CELL_SIZE + field] / HEIGHT_STEPS;
}

/** The height of the floor under a point, or of the top of the wall there. 0 outside the map. */
export function floorAt(level: Level, x: number, y: number): number {
  return isInside(level, x, y) ? heightAt(level, x, y, CELL_FLOOR) : 0;
}

/** The values of a cell type that its column is built from. */
interface CellInfo {
  readonly type: CellType | undefined;
  readonly open: boolean;
  readonly underSky: boolean;
  readonly framed: boolean;
  readonly floor: number;
  readonly ceiling: number;
  readonly materials: number;
}

const UNSET = -0x7fff;
const NOTHING: CellInfo = {
  type: undefined,
  open: false,
  underSky: false,
  framed: false,
  floor: UNSET,
  ceiling: UNSET,
  materials: 0,
};

function infoOf(type: CellType, materialSets: MaterialSets): CellInfo {
  const open = type.kind === 'open';
  const floor = open ? type.floorHeight : type.height;
  return {
    type,
    open,
    underSky: open && type.ceiling === SKY,
    framed: open && type.door?.frame !== undefined,
    floor: floor === undefined ? UNSET : toSteps(floor),
    ceiling: open ? toSteps(type.ceilingHeight) : UNSET,
    materials: materialSets.indexOf(type),
  };
}

const taller = (a: CellInfo, b: CellInfo): CellInfo => (b.ceiling > a.ceiling ? b : a);

function buildColumns(level: Level, solids: Solids, [left, top, right, bottom]: Area): void {
  const { width, height, cellTypes } = level;
  const { cells, materialSets } = solids;
  // Cell types have optional keys. Monomorphic copies of them make this loop several times faster.
  const infos: CellInfo[] = [];
  const infoAt = (x: number, y: number): CellInfo =>
    (infos[level.cells[y * width + x]] ??= infoOf(cellTypes[level.cells[y * width + x]], materialSets));
  const neighbourAt = (x: number, y: number): CellInfo =>
    x < 0 || y < 0 || x >= width || y >= height ? NOTHING : infoAt(x, y);

  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const own = infoAt(x, y);
      let { floor, materials } = own;
      let ceiling = NO_CEILING;
      let roof = NO_CEILING;
      if (!own.underSky) {
        const west = neighbourAt(x - 1, y);
        const east = neighbourAt(x + 1, y);
        const north = neighbourAt(x, y - 1);
        const south = neighbourAt(x, y + 1);
        let room = taller(taller(west, east), taller(north, south));
        let besideSky = west.underSky || east.underSky || north.underSky || south.underSky;
        if (own.open) {
          // The slab is as thick as it must be to close the gap to a higher ceiling next door.
          ceiling = Math.max(own.ceiling, floor);
          roof = Math.max(ceiling, room.ceiling);
        } else {
          for (let corner = 0, found = room.open; corner < 4 && !found; corner++) {
            const near = neighbourAt(x - 1 + 2 * (corner & 1), y - 1 + (corner & 2));
            room = taller(room, near);
            besideSky ||= near.underSky;
          }
          if (floor === UNSET) floor = room.open ? room.ceiling : solids.buried;
          else for (let away = 2; !room.open && away <= ROOM_REACH; away++) room = neighbourAt(x - away, y);
          // A low wall indoors has the room's ceiling over it.
          const covered = !besideSky && !room.underSky && floor < room.ceiling;
          if (covered) ceiling = roof = room.ceiling;
          if (covered || west.framed || east.framed || north.framed || south.framed) {
            const around = [west.type, east.type, north.type, south.type];
            materials = materialSets.indexOf(
              own.type as CellType,
              covered ? (room.type as OpenCell) : undefined,
              around,
            );
          }
        }
      }
      const at = (y * width + x) * CELL_SIZE;
      cells[at + CELL_FLOOR] = floor;
      cells[at + CELL_CEILING] = ceiling;
      cells[at + CELL_TOP] = roof;
      cells[at + CELL_MATERIALS] = materials;
      solids.highest = Math.max(solids.highest, roof === NO_CEILING ? floor : roof);
    }
  }
}
