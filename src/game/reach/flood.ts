// A flood fill of the places that the player can get to from the start, under the rules of movement. It goes from
// cell to cell, except round panes and segments, where it moves a real body in short strides. Every door opens.

import { cellTypeAt, type Level } from '../../level/level.ts';
import { frontOf, passageAt, type Passage } from '../../level/portals.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import type { Body } from '../physics/body.ts';
import { cellOf, centerOf, STEP_X, STEP_Y } from '../physics/cells.ts';
import { slide, type Colliders } from '../physics/collision.ts';
import { SIDE_AHEAD } from '../physics/crossing.ts';
import { findContacts } from '../physics/obstacles.ts';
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
import { Terrain, type Room } from './terrain.ts';

/** The bits of a cell's entry in `Flood.marks`. `ON_FLOOR << 1` means on its roof. */
export const ON_FLOOR = 1;
export const CROUCHING = 4;
const OBSTRUCTED = 8;

/** Strides per cell. Bodies on the two sides of a segment are too far apart to share a square of this grid. */
const STRIDES = 4;
/** In cells. Only a jump to far lower ground goes further. */
const LONGEST_JUMP = 6;
const CROUCHED = { height: CROUCHING_HEIGHT, radius: RADIUS };
const THROUGH_DOORS: Colliders = { bodies: [], doors: false };

export class Flood {
  readonly marks: Uint8Array;
  /** The open cells that the player came up to and could not fit into, with the height of the opening. */
  readonly tooLow = new Map<number, number>();
  readonly #level: Level;
  readonly #terrain: Terrain;
  /** Every place reached, in order: twice its cell's index, plus 1 on a roof. */
  #places = new Int32Array(1024);
  #count = 0;
  #walkedFrom = 0;
  #jumpedFrom = 0;
  readonly #bodies: Body[] = [];
  /** The squares that a body has stood in. */
  readonly #visitedSquares = new Set<number>();
  readonly #here: Room = { floor: 0, highest: 0, ceiling: 0 };
  readonly #there: Room = { floor: 0, highest: 0, ceiling: 0 };

  constructor(level: Level) {
    this.#level = level;
    this.marks = new Uint8Array(level.cells.length);
    this.#terrain = new Terrain(level);
    for (const [cell, thinWalls] of thinWallGridOf(level).lists)
      if (thinWalls.some(({ kind }) => kind === 'pane' || kind === 'segment')) this.marks[cell] = OBSTRUCTED;
    const { x, y, z } = spawnPlayer(level, level.start);
    this.#stand({ x, y, z, ...CROUCHED });
  }

  /** Does a short piece of work. Returns `false` once there is nowhere left to go. */
  advance(): boolean {
    if (this.#walkedFrom < this.#count) this.#walkFrom(this.#places[this.#walkedFrom++]);
    else if (this.#bodies.length > 0) this.#strideFrom(this.#bodies.pop() as Body);
    // Jumps are costly, so they come last, when most of their targets have been reached on foot.
    else if (this.#jumpedFrom < this.#count) this.#jumpFrom(this.#places[this.#jumpedFrom++]);
    else return false;
    return true;
  }

  /** The height of the highest floor that the player gets to at a point, if any is at or below `z`. */
  footingAt(x: number, y: number, z: number): number | undefined {
    if (!cellTypeAt(this.#level, x, y)) return undefined;
    const cell = cellOf(this.#level, { x, y });
    const room = this.#terrain.roomIn(cell, z, this.#there);
    const layer = this.#terrain.layerOf(cell, room);
    const isReached =
      this.marks[cell] & OBSTRUCTED
        ? this.#visitedSquares.has(this.#squareOf(x, y, layer))
        : this.marks[cell] & (ON_FLOOR << layer);
    return isReached && room.floor <= z ? Math.min(room.highest, z) : undefined;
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
    this.#add(cell, this.#terrain.layerOf(cell, room), room.ceiling - room.floor < STANDING_HEIGHT);
  }

  #walkFrom(place: number): void {
    const { cells, cellTypes, width, height, portals } = this.#level;
    const cell = place >> 1;
    const x = cell % width;
    const y = (cell - x) / width;
    const isLevelGround = !(place & 1) && cellTypes[cells[cell]].kind === 'open';
    let here: Room | undefined;
    for (let way = 0; way < 4; way++) {
      if ((x + STEP_X[way]) >>> 0 >= width || (y + STEP_Y[way]) >>> 0 >= height) continue;
      const next = cell + STEP_Y[way] * width + STEP_X[way];
      const mark = this.marks[next];
      if (isLevelGround && portals)
        this.#cross(cell, way, passageAt(this.#level, x + STEP_X[way], y + STEP_Y[way], SIDE_AHEAD[way]));
      if (isLevelGround && cells[next] === cells[cell] && !(mark & OBSTRUCTED)) {
        this.#add(next, 0, (this.marks[cell] & CROUCHING) > 0);
        continue;
      }
      here ??= this.#terrain.roomIn(cell, place & 1 ? Infinity : -Infinity, this.#here);
      const mayClimb = this.#terrain.lowestRoofs[cells[next]] <= here.highest + JUMP_HEIGHT;
      if (mark & OBSTRUCTED || !(mark & ON_FLOOR) || mayClimb) this.#step(cell, way, next, here);
    }
  }

  #step(cell: number, way: number, next: number, here: Room): void {
    // The top of a secret wall may have been reached, and goes with the wall.
    if (this.#terrain.pushWall(next, way, here)) this.marks[next] &= ~ON_FLOOR;
    const there = this.#terrain.roomIn(next, here.highest + JUMP_HEIGHT, this.#there);
    const z = Math.max(here.floor, Math.min(there.floor, here.highest));
    const opening = Math.min(here.ceiling, there.ceiling) - Math.max(z, there.floor);
    if (there.floor > z + JUMP_HEIGHT) return;
    if (opening < CROUCHING_HEIGHT) {
      if (opening > 0 && this.#terrain.typeOf(next).kind === 'open') this.tooLow.set(next, opening);
    } else if (this.marks[next] & OBSTRUCTED) this.#strideInto(cell, way, z);
    else this.#enter(next, there);
  }

  #cross(cell: number, way: number, passage?: Passage): void {
    if (!passage || passage.top - passage.bottom < CROUCHING_HEIGHT) return;
    const [x, y] = frontOf(passage.to);
    const next = y * this.#level.width + x;
    if (this.marks[next] & OBSTRUCTED) this.#strideInto(cell, way, passage.bottom);
    else this.#enter(next, this.#terrain.roomIn(next, -Infinity, this.#there));
  }

  /** From the middle of a cell to each square along the near edge of the next. */
  #strideInto(cell: number, way: number, z: number): void {
    const body = { ...centerOf(this.#level, cell), z, ...CROUCHED };
    const ahead = 0.5 + 0.5 / STRIDES;
    for (let aside = 0.5 / STRIDES - 0.5; aside < 0.5; aside += 1 / STRIDES)
      this.#stride(
        body,
        STEP_X[way] * ahead + STEP_Y[way] * aside,
        STEP_Y[way] * ahead + STEP_X[way] * aside,
      );
  }

  /** Running jumps over lower ground, along the row, the column and the diagonals. */
  #jumpFrom(place: number): void {
    const { marks } = this;
    const { cells, width } = this.#level;
    const cell = place >> 1;
    let here: Room | undefined;
    for (let way = 0; way < 8; way++) {
      const step = STEP_Y[way] * width + STEP_X[way];
      // Ground of one type is level, so there is nothing to jump over.
      if (cells[cell + step] === cells[cell] && !(place & 1) && marks[cell + step] & ON_FLOOR) continue;
      let gap = 0;
      while (gap <= LONGEST_JUMP && marks[cell + (gap + 1) * step] & ON_FLOOR) gap++;
      // A floor that is still to be reached is the only thing worth a jump, and a plain wall is none.
      if (gap > LONGEST_JUMP || this.#terrain.isPlainWall[cells[cell + (gap + 1) * step]]) continue;
      here ??= this.#terrain.roomIn(cell, place & 1 ? Infinity : -Infinity, this.#here);
      this.#jump(cell, way, here.highest, here.ceiling);
    }
  }

  /** Whether a jumping body whose feet are at `z` passes over a cell. */
  #isAir(cell: number, z: number): boolean {
    if (this.marks[cell] & OBSTRUCTED) return false;
    const room = this.#terrain.roomIn(cell, z, this.#there);
    return room.floor < z && room.ceiling >= z + CROUCHING_HEIGHT;
  }

  #jump(from: number, way: number, z: number, ceiling: number): void {
    for (let gap = 0, cell = from; gap <= LONGEST_JUMP; gap++) {
      const next = this.#terrain.beside(cell, way);
      if (next < 0 || this.marks[next] & OBSTRUCTED) return;
      if (way >= 4 && !this.#isAir(cell + STEP_X[way], z) && !this.#isAir(next - STEP_X[way], z)) return;
      const there = this.#terrain.roomIn(next, z + JUMP_HEIGHT, this.#there);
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
    for (let way = 0; way < 4; way++) this.#stride(body, STEP_X[way] / STRIDES, STEP_Y[way] / STRIDES);
  }

  #stride(from: Body, east: number, south: number): void {
    const { x, y, z } = from;
    const target = cellOf(this.#level, { x: x + east, y: y + south });
    const mayClimb = this.#terrain.lowestRoofs[this.#level.cells[target]] <= z + JUMP_HEIGHT;
    if (!mayClimb && this.#visitedSquares.has(this.#squareOf(x + east, y + south, 0))) return;
    const body = { x, y, z, ...CROUCHED };
    slide(this.#level, body, east, south, JUMP_HEIGHT, THROUGH_DOORS);
    this.#stand(body);
  }

  /** Lets a body fall to the floor. In an obstructed cell, it strides on from there. */
  #stand(body: Body): void {
    const cell = cellOf(this.#level, body);
    body.z = Math.min(body.z, findContacts(this.#level, body, 0, false).floor);
    const room = this.#terrain.roomIn(cell, body.z, this.#there);
    const layer = this.#terrain.layerOf(cell, room);
    const square = this.#squareOf(body.x, body.y, layer);
    if (this.#visitedSquares.has(square)) return;
    this.#visitedSquares.add(square);
    this.#enter(cell, room);
    if (this.marks[cell] & OBSTRUCTED) this.#bodies.push(body);
  }
}
