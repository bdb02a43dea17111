// A flood fill of the places that the player can get to from the start, under the rules of movement. It goes from
// cell to cell, except round panes and segments, where it moves a real body in short strides. Every door opens.

import { cellTypeAt, headroomOf, type CellType, type Level, type OpenCell } from '../../level/level.ts';
import { frontOf, passageAt, type Passage } from '../../level/portals.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { slide, type Traffic } from '../physics/collision.ts';
import { SIDE_AHEAD } from '../physics/crossing.ts';
import { cellOf } from '../physics/joined.ts';
import { gapInCell, survey, type Body, type Gap } from '../physics/obstacles.ts';
import {
  CROUCHING_HEIGHT,
  GRAVITY,
  JUMP_HEIGHT,
  MAX_STEP,
  RADIUS,
  RUN_SPEED,
  STANDING_HEIGHT,
} from '../physics/player.ts';
import { spawnPlayer } from '../physics/spawn.ts';

/** The bits of a cell's entry in `Flood.marks`. */
export const ON_FLOOR = 1;
export const ON_ROOF = 2;
export const CROUCHING = 4;
const OBSTRUCTED = 8;

/** The four sides, and then the corners. */
const EAST = [1, 0, -1, 0, 1, -1, -1, 1];
const SOUTH = [0, 1, 0, -1, 1, 1, -1, -1];
/** Strides per cell. Bodies on the two sides of a segment are too far apart to share a square of this grid. */
const STRIDES = 4;
/** In cells. Only a jump to far lower ground goes further. */
const LONGEST_JUMP = 6;
const CROUCHED = { height: CROUCHING_HEIGHT, radius: RADIUS };
const THROUGH_DOORS: Traffic = { bodies: [], doors: false };

/** The air in a cell, where a lift's floor may be anywhere from `floor` up to `highest`. */
interface Room extends Gap {
  highest: number;
}

export class Flood {
  readonly marks: Uint8Array;
  /** The open cells that the player came up to and could not fit into, with the height of the opening. */
  readonly tooLow = new Map<number, number>();
  readonly #level: Level;
  /** Every place reached, in order: twice its cell's index, plus 1 on a roof. */
  #places = new Int32Array(1024);
  #count = 0;
  #walkedFrom = 0;
  #jumpedFrom = 0;
  readonly #bodies: Body[] = [];
  /** The squares that a body has stood in. */
  readonly #trodden = new Set<number>();
  /** The rooms that secret walls leave behind. */
  readonly #opened = new Map<number, OpenCell>();
  /** By cell type: a height that no roof over it is below, and whether it is a wall as high as its room. */
  readonly #lowestRoofs: Float64Array;
  readonly #isPlainWall: Uint8Array;
  readonly #here: Room = { floor: 0, highest: 0, ceiling: 0 };
  readonly #there: Room = { floor: 0, highest: 0, ceiling: 0 };

  constructor(level: Level) {
    this.#level = level;
    this.marks = new Uint8Array(level.cells.length);
    this.#lowestRoofs = Float64Array.from(level.cellTypes, (type) =>
      type.kind === 'open' ? type.floorHeight + headroomOf(type) : (type.height ?? Infinity),
    );
    this.#isPlainWall = Uint8Array.from(level.cellTypes, (type) =>
      Number(type.kind === 'wall' && type.height === undefined),
    );
    for (const [cell, thinWalls] of thinWallGridOf(level).lists)
      if (thinWalls.some(({ kind }) => kind === 'pane' || kind === 'segment')) this.marks[cell] = OBSTRUCTED;
    const { x, y, z } = spawnPlayer(level, level.start);
    this.#stand({ x, y, z, ...CROUCHED });
  }

  /** Does a short piece of work. Returns `false` once there is nowhere left to go. */
  advance(): boolean {
    if (this.#walkedFrom < this.#count) this.#walkFrom(this.#places[this.#walkedFrom++]);
    else if (this.#bodies.length > 0) this.#strideFrom(this.#bodies.pop() as Body);
    // Jumps come last, when most of their targets have been walked to and need no thought.
    else if (this.#jumpedFrom < this.#count) this.#jumpFrom(this.#places[this.#jumpedFrom++]);
    else return false;
    return true;
  }

  /** The height of the highest floor that the player gets to at a point, if any is at or below `z`. */
  footingAt(x: number, y: number, z: number): number | undefined {
    if (!cellTypeAt(this.#level, x, y)) return undefined;
    const cell = cellOf(this.#level, { x, y });
    const room = this.#roomIn(cell, z, this.#there);
    const layer = this.#layerOf(cell, room);
    const isReached =
      this.marks[cell] & OBSTRUCTED
        ? this.#trodden.has(this.#squareOf(x, y, layer))
        : this.marks[cell] & (ON_FLOOR << layer);
    return isReached && room.floor <= z ? Math.min(room.highest, z) : undefined;
  }

  #typeOf(cell: number): CellType {
    const type = this.#level.cellTypes[this.#level.cells[cell]];
    return (type.kind === 'wall' && type.push && this.#opened.get(cell)) || type;
  }

  /** The cell some steps away in a direction, or -1 off the map. */
  #beside(cell: number, way: number, steps = 1): number {
    const { width, height } = this.#level;
    const x = (cell % width) + EAST[way] * steps;
    const y = Math.floor(cell / width) + SOUTH[way] * steps;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  /** Fills in the air of a cell, for feet that can get as high as `reach`. */
  #roomIn(cell: number, reach: number, room: Room): Room {
    const { width, cells } = this.#level;
    const type = this.#typeOf(cell);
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
  #layerOf(cell: number, { ceiling }: Room): number {
    const { width } = this.#level;
    return Number(
      ceiling === Infinity &&
        gapInCell(this.#level, cell % width, Math.floor(cell / width), -Infinity).ceiling < Infinity,
    );
  }

  #squareOf(x: number, y: number, layer: number): number {
    return 2 * (Math.floor(y * STRIDES) * this.#level.width * STRIDES + Math.floor(x * STRIDES)) + layer;
  }

  #add(cell: number, layer: number, isLow: boolean): void {
    if (this.marks[cell] & (ON_FLOOR << layer)) return;
    this.marks[cell] |= (ON_FLOOR << layer) | (isLow ? CROUCHING : 0);
    if (this.marks[cell] & OBSTRUCTED) return;
    if (this.#count === this.#places.length) {
      const larger = new Int32Array(2 * this.#count);
      larger.set(this.#places);
      this.#places = larger;
    }
    this.#places[this.#count++] = 2 * cell + layer;
  }

  #enter(cell: number, room: Room): void {
    this.#add(cell, this.#layerOf(cell, room), room.ceiling - room.floor < STANDING_HEIGHT);
  }

  #walkFrom(place: number): void {
    const { cells, cellTypes, width, height, portals } = this.#level;
    const cell = place >> 1;
    const x = cell % width;
    const y = (cell - x) / width;
    const isLevelGround = !(place & 1) && cellTypes[cells[cell]].kind === 'open';
    let here: Room | undefined;
    for (let way = 0; way < 4; way++) {
      if ((x + EAST[way]) >>> 0 >= width || (y + SOUTH[way]) >>> 0 >= height) continue;
      const next = cell + SOUTH[way] * width + EAST[way];
      const mark = this.marks[next];
      if (isLevelGround && portals)
        this.#cross(cell, way, passageAt(this.#level, x + EAST[way], y + SOUTH[way], SIDE_AHEAD[way]));
      if (isLevelGround && cells[next] === cells[cell] && !(mark & OBSTRUCTED)) {
        this.#add(next, 0, (this.marks[cell] & CROUCHING) > 0);
        continue;
      }
      here ??= this.#roomIn(cell, place & 1 ? Infinity : -Infinity, this.#here);
      const mayClimb = this.#lowestRoofs[cells[next]] <= here.highest + JUMP_HEIGHT;
      if (mark & OBSTRUCTED || !(mark & ON_FLOOR) || mayClimb) this.#step(cell, way, next, here);
    }
  }

  #step(cell: number, way: number, next: number, here: Room): void {
    this.#push(next, way, here);
    const there = this.#roomIn(next, here.highest + JUMP_HEIGHT, this.#there);
    const z = Math.max(here.floor, Math.min(there.floor, here.highest));
    const opening = Math.min(here.ceiling, there.ceiling) - Math.max(z, there.floor);
    if (there.floor > z + JUMP_HEIGHT) return;
    if (opening < CROUCHING_HEIGHT) {
      if (opening > 0 && this.#typeOf(next).kind === 'open') this.tooLow.set(next, opening);
    } else if (this.marks[next] & OBSTRUCTED) this.#strideInto(cell, way, z);
    else this.#enter(next, there);
  }

  #cross(cell: number, way: number, passage?: Passage): void {
    if (!passage || passage.top - passage.bottom < CROUCHING_HEIGHT) return;
    const [x, y] = frontOf(passage.to);
    const next = y * this.#level.width + x;
    if (this.marks[next] & OBSTRUCTED) this.#strideInto(cell, way, passage.bottom);
    else this.#enter(next, this.#roomIn(next, -Infinity, this.#there));
  }

  /** From the middle of a cell to each square along the near edge of the next. */
  #strideInto(cell: number, way: number, z: number): void {
    const { width } = this.#level;
    const body = { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5, z, ...CROUCHED };
    const ahead = 0.5 + 0.5 / STRIDES;
    for (let aside = 0.5 / STRIDES - 0.5; aside < 0.5; aside += 1 / STRIDES)
      this.#stride(body, EAST[way] * ahead + SOUTH[way] * aside, SOUTH[way] * ahead + EAST[way] * aside);
  }

  /** A secret wall with bare floor behind it gives way. Where it comes to rest is not worked out. */
  #push(cell: number, way: number, from: Room): void {
    const type = this.#typeOf(cell);
    if (type.kind !== 'wall' || !type.push || this.#beside(cell, way) < 0) return;
    const behind = this.#typeOf(this.#beside(cell, way));
    if (behind.kind !== 'open' || (behind.door ?? behind.pane ?? behind.lift)) return;
    if (behind.floorHeight > from.highest) return;
    this.#opened.set(cell, behind);
    // The top of the wall may have been reached, and is gone.
    this.marks[cell] &= ~ON_FLOOR;
  }

  /** Running jumps over lower ground, along the row, the column and the diagonals. */
  #jumpFrom(place: number): void {
    const { marks } = this;
    const { cells, width } = this.#level;
    const cell = place >> 1;
    let here: Room | undefined;
    for (let way = 0; way < 8; way++) {
      const step = SOUTH[way] * width + EAST[way];
      // Ground of one type is level, so there is nothing to jump over.
      if (cells[cell + step] === cells[cell] && !(place & 1) && marks[cell + step] & ON_FLOOR) continue;
      let gap = 0;
      while (gap <= LONGEST_JUMP && marks[cell + (gap + 1) * step] & ON_FLOOR) gap++;
      // A floor that is still to be reached is the only thing worth a jump, and a plain wall is none.
      if (gap > LONGEST_JUMP || this.#isPlainWall[cells[cell + (gap + 1) * step]]) continue;
      here ??= this.#roomIn(cell, place & 1 ? Infinity : -Infinity, this.#here);
      this.#jump(cell, way, here.highest, here.ceiling);
    }
  }

  /** Whether a jumping body whose feet are at `z` passes over a cell. */
  #isAir(cell: number, z: number): boolean {
    if (this.marks[cell] & OBSTRUCTED) return false;
    const room = this.#roomIn(cell, z, this.#there);
    return room.floor < z && room.ceiling >= z + CROUCHING_HEIGHT;
  }

  #jump(from: number, way: number, z: number, ceiling: number): void {
    for (let gap = 0, cell = from; gap <= LONGEST_JUMP; gap++) {
      const next = this.#beside(cell, way);
      if (next < 0 || this.marks[next] & OBSTRUCTED) return;
      if (way >= 4 && !this.#isAir(cell + EAST[way], z) && !this.#isAir(next - EAST[way], z)) return;
      const there = this.#roomIn(next, z + JUMP_HEIGHT, this.#there);
      ceiling = Math.min(ceiling, there.ceiling);
      const apex = Math.max(0, Math.min(JUMP_HEIGHT, ceiling - z - STANDING_HEIGHT));
      const rise = there.floor - z;
      // With a rise above the apex, this is not a number, and the jump fails.
      const seconds = Math.sqrt((2 * apex) / GRAVITY) + Math.sqrt((2 * (apex - rise)) / GRAVITY);
      const distance = gap * (way < 4 ? 1 : Math.SQRT2) - 2 * RADIUS;
      const fits = ceiling - Math.max(z, there.floor) >= CROUCHING_HEIGHT;
      // Round a corner, a body has its feet on one cell and its head under neither ceiling.
      const isStep =
        gap === 0 &&
        way >= 4 &&
        rise <= MAX_STEP &&
        there.ceiling - Math.max(z, there.floor) >= CROUCHING_HEIGHT;
      if (isStep || (fits && distance <= RUN_SPEED * seconds)) this.#enter(next, there);
      if (!this.#isAir(next, z)) return;
      cell = next;
    }
  }

  #strideFrom(body: Body): void {
    for (let way = 0; way < 4; way++) this.#stride(body, EAST[way] / STRIDES, SOUTH[way] / STRIDES);
  }

  #stride(from: Body, east: number, south: number): void {
    const { x, y, z } = from;
    const target = cellOf(this.#level, { x: x + east, y: y + south });
    const mayClimb = this.#lowestRoofs[this.#level.cells[target]] <= z + JUMP_HEIGHT;
    if (!mayClimb && this.#trodden.has(this.#squareOf(x + east, y + south, 0))) return;
    const body = { x, y, z, ...CROUCHED };
    slide(this.#level, body, east, south, JUMP_HEIGHT, THROUGH_DOORS);
    this.#stand(body);
  }

  /** Lets a body fall to the floor. In an obstructed cell, it strides on from there. */
  #stand(body: Body): void {
    const cell = cellOf(this.#level, body);
    body.z = Math.min(body.z, survey(this.#level, body, 0, false).floor);
    const room = this.#roomIn(cell, body.z, this.#there);
    const layer = this.#layerOf(cell, room);
    const square = this.#squareOf(body.x, body.y, layer);
    if (this.#trodden.has(square)) return;
    this.#trodden.add(square);
    this.#enter(cell, room);
    if (this.marks[cell] & OBSTRUCTED) this.#bodies.push(body);
  }
}
