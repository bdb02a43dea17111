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

import { cached } from './cached.ts';
import { HEIGHT_STEPS, SKY, type CellType, type Level, type OpenCell } from './level.ts';

/** Where each value stands among a cell's `CELL_SIZE` numbers. Heights are in `HEIGHT_STEPS` per unit. */
export const CELL_FLOOR = 0;
export const CELL_CEILING = 1;
export const CELL_TOP = 2;
export const CELL_SKIN = 3;
export const CELL_SIZE = 4;
export const NO_CEILING = 0x7fff;

const MAX_SKINS = 0x8000;

/** Where a column's textures come from: its own type, and for a low wall indoors the room around it. */
export interface Skin {
  readonly type: CellType;
  readonly room?: OpenCell;
}

export interface Solids {
  /** `CELL_SIZE` numbers per cell, row by row. The GPU gets this array as its map texture. */
  readonly cells: Int16Array;
  readonly skins: readonly Skin[];
  /** Nothing reaches above this height. */
  readonly highest: number;
}

type Offsets = readonly (readonly [number, number])[];

// prettier-ignore
const EDGES: Offsets = [[-1, 0], [1, 0], [0, -1], [0, 1]];
// prettier-ignore
const CORNERS: Offsets = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
const NONE = -1;

const toSteps = (height: number): number => Math.round(height * HEIGHT_STEPS);

/** The geometry that the renderers draw and that players collide with. */
export const solidsOf = /* @__PURE__ */ cached((level: Level): Solids => {
  const { width, height, cellTypes } = level;
  const cells = new Int16Array(width * height * CELL_SIZE);
  const skins: Skin[] = cellTypes.map((type) => ({ type }));
  const roomSkins = new Map<number, number>();
  const ceilings = Int32Array.from(cellTypes, (type) =>
    type.kind === 'open' ? toSteps(type.ceilingHeight) : -NO_CEILING,
  );
  const underSky = Uint8Array.from(cellTypes, (type) => Number(type.kind === 'open' && type.ceiling === SKY));
  let highest = -NO_CEILING;
  let besideSky = 0;

  /** The type of the open neighbour with the highest ceiling. Also notes whether any is under sky. */
  function tallestRoom(x: number, y: number, offsets: Offsets): number {
    let tallest = NONE;
    let ceiling = -NO_CEILING;
    besideSky = 0;
    for (let i = 0; i < offsets.length; i++) {
      const nearX = x + offsets[i][0];
      const nearY = y + offsets[i][1];
      if (nearX < 0 || nearY < 0 || nearX >= width || nearY >= height) continue;
      const near = level.cells[nearY * width + nearX];
      besideSky |= underSky[near];
      if (ceilings[near] > ceiling) ceiling = ceilings[(tallest = near)];
    }
    return tallest;
  }

  function skinInRoom(index: number, room: number): number {
    const key = index * cellTypes.length + room;
    if (!roomSkins.has(key)) {
      if (skins.length === MAX_SKINS)
        throw new RangeError(`The level mixes over ${MAX_SKINS} kinds of low wall and ceiling`);
      roomSkins.set(key, skins.push({ type: cellTypes[index], room: cellTypes[room] as OpenCell }) - 1);
    }
    return roomSkins.get(key) as number;
  }

  for (let y = 0, at = 0; y < height; y++) {
    let roomToWest = NONE;
    for (let x = 0; x < width; x++, at += CELL_SIZE) {
      const index = level.cells[y * width + x];
      const type = cellTypes[index];
      let floor: number;
      let ceiling = NO_CEILING;
      let top = NO_CEILING;
      let skin = index;
      if (type.kind === 'open') {
        roomToWest = index;
        floor = toSteps(type.floorHeight);
        if (!underSky[index]) {
          // The slab is as thick as it must be to close the gap to a higher ceiling next door.
          const room = tallestRoom(x, y, EDGES);
          ceiling = Math.max(ceilings[index], floor);
          top = room === NONE ? ceiling : Math.max(ceiling, ceilings[room]);
        }
      } else {
        let room = tallestRoom(x, y, EDGES);
        if (room === NONE) room = tallestRoom(x, y, CORNERS);
        floor =
          type.height !== undefined ? toSteps(type.height) : room === NONE ? HEIGHT_STEPS : ceilings[room];
        // A low wall indoors has the room's ceiling over it, also in the middle of a thick block.
        if (room === NONE && type.height !== undefined) room = roomToWest;
        if (room !== NONE && !besideSky && !underSky[room] && floor < ceilings[room]) {
          ceiling = top = ceilings[room];
          skin = skinInRoom(index, room);
        }
      }
      cells[at + CELL_FLOOR] = floor;
      cells[at + CELL_CEILING] = ceiling;
      cells[at + CELL_TOP] = top;
      cells[at + CELL_SKIN] = skin;
      highest = Math.max(highest, top === NO_CEILING ? floor : top);
    }
  }
  return { cells, skins, highest };
});
