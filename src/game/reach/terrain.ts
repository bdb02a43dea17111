// The level as the flood fill sees it: a lift is at every height of its travel, and a pushed secret wall is gone.

import { headroomOf, isInside, type CellType, type Level, type OpenCell } from '../../level/level.ts';
import { gapInCell, type Gap } from '../physics/body.ts';
import { STEP_X, STEP_Y } from '../physics/cells.ts';
import { CROUCHING_HEIGHT } from '../physics/player.ts';
import { isBareFloor } from '../physics/push-walls.ts';

/** A cell's free space. A lift's floor may be anywhere from `floor` up to `highest`. */
export interface Room extends Gap {
  highest: number;
}

export class Terrain {
  readonly #level: Level;
  /** The open cells that pushed secret walls leave behind. */
  readonly #opened = new Map<number, OpenCell>();
  /** By cell type: a height that no roof over it is below, and whether it is a wall as high as its room. */
  readonly lowestRoofs: Float64Array;
  readonly isPlainWall: Uint8Array;

  constructor(level: Level) {
    this.#level = level;
    this.lowestRoofs = Float64Array.from(level.cellTypes, (type) =>
      type.kind === 'open' ? type.floorHeight + headroomOf(type) : (type.height ?? Infinity),
    );
    this.isPlainWall = Uint8Array.from(level.cellTypes, (type) =>
      Number(type.kind === 'wall' && type.height === undefined),
    );
  }

  typeOf(cell: number): CellType {
    const type = this.#level.cellTypes[this.#level.cells[cell]];
    return (type.kind === 'wall' && type.push && this.#opened.get(cell)) || type;
  }

  /** The cell some steps away in a direction, or -1 off the map. */
  beside(cell: number, way: number, steps = 1): number {
    const { width } = this.#level;
    const x = (cell % width) + STEP_X[way] * steps;
    const y = Math.floor(cell / width) + STEP_Y[way] * steps;
    return isInside(this.#level, x, y) ? y * width + x : -1;
  }

  /** Fills `room` with a cell's free space, for feet that can rise to `reach`. */
  roomIn(cell: number, reach: number, room: Room): Room {
    const { width, cells } = this.#level;
    const type = this.typeOf(cell);
    const isOpened = type !== this.#level.cellTypes[cells[cell]];
    const gap = isOpened
      ? { floor: (type as OpenCell).floorHeight, ceiling: (type as OpenCell).ceilingHeight }
      : gapInCell(this.#level, cell % width, Math.floor(cell / width), reach);
    room.floor = room.highest = gap.floor;
    room.ceiling = gap.ceiling;
    if (type.kind === 'open' && type.lift && gap.floor === type.floorHeight) {
      room.floor = Math.min(type.lift[0], gap.floor);
      room.highest = Math.max(Math.min(type.lift[1], gap.ceiling - CROUCHING_HEIGHT), gap.floor);
    }
    return room;
  }

  /** 1 if a room of a cell is on its roof, else 0. */
  layerOf(cell: number, { ceiling }: Room): number {
    const { width } = this.#level;
    return Number(
      ceiling === Infinity &&
        gapInCell(this.#level, cell % width, Math.floor(cell / width), -Infinity).ceiling < Infinity,
    );
  }

  /** Removes a secret wall with bare floor behind it, and returns whether it did. Where it stops is ignored. */
  pushWall(cell: number, way: number, from: Room): boolean {
    const type = this.typeOf(cell);
    if (type.kind !== 'wall' || !type.push || this.beside(cell, way) < 0) return false;
    const behind = this.typeOf(this.beside(cell, way));
    if (!isBareFloor(behind, from.highest)) return false;
    this.#opened.set(cell, behind);
    return true;
  }
}
