// What is around an upright cylinder, in the geometry that the renderers draw. Cells and thin walls are alike here:
// each has a point nearest to the body's axis, and leaves open air between two heights.

import { cellTypeAt, HEIGHT_STEPS, SIDES, type Level } from '../../level/level.ts';
import {
  carry,
  frontOf,
  middleOfFace,
  normalOf,
  passageAt,
  turned,
  type Passage,
} from '../../level/portals.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop, type ThinWall } from '../../level/thin-walls.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, CELL_TOP, NO_CEILING, solidsOf } from '../../level/solids.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { carried, inverseOf, isBefore, type Transform } from './crossing.ts';

export interface Body {
  x: number;
  y: number;
  /** The height of the feet. */
  z: number;
  height: number;
  radius: number;
  /** Of an image through a portal: the body that it stands for. */
  readonly real?: Body;
}

/** Open air between two heights. */
export interface Gap {
  floor: number;
  ceiling: number;
}

export class Survey implements Gap {
  /** The highest floor under the body, and the lowest ceiling over it. */
  floor = 0;
  ceiling = 0;
  /** How far the body is into the obstacle that it overlaps most, or 0. */
  depth = 0;
  /** That obstacle's nearest point, and how far from it the body's axis must stay. */
  x = 0;
  y = 0;
  clearance = 0;

  touch(body: Body, x: number, y: number, clearance: number): void {
    const depth = clearance - lengthOf(body.x - x, body.y - y);
    if (depth <= SLACK || depth < this.depth) return;
    // Ties go by place, since the order of a cell's thin walls depends on the history of the level.
    if (depth === this.depth && (x - this.x || y - this.y) > 0) return;
    this.depth = depth;
    this.x = x;
    this.y = y;
    this.clearance = clearance;
  }
}

/** Bodies rest exactly against things, so an overlap this small is rounding and does not count. */
export const SLACK = 1e-9;

// Results are reused, so that a tick leaves no garbage. Read each before asking again.
const found = /* @__PURE__ */ new Survey();
const air: Gap = { floor: 0, ceiling: 0 };

function airBetween(floor: number, ceiling: number): Gap {
  air.floor = floor;
  air.ceiling = ceiling;
  return air;
}

/** The air in a cell for feet that can get as high as `reach`: on the roof if that is in reach, else under it. */
export function gapInCell(level: Level, column: number, row: number, reach: number): Readonly<Gap> {
  if (column < 0 || row < 0 || column >= level.width || row >= level.height)
    return airBetween(Infinity, -Infinity);
  const { cells } = solidsOf(level);
  const at = (row * level.width + column) * CELL_SIZE;
  const floor = cells[at + CELL_FLOOR] / HEIGHT_STEPS;
  if (cells[at + CELL_CEILING] === NO_CEILING) return airBetween(floor, Infinity);
  const top = cells[at + CELL_TOP] / HEIGHT_STEPS;
  return top <= reach + SLACK
    ? airBetween(top, Infinity)
    : airBetween(floor, cells[at + CELL_CEILING] / HEIGHT_STEPS);
}

export function admits({ floor, ceiling }: Gap, body: Body, step: number): boolean {
  return floor <= body.z + step + SLACK && Math.max(floor, body.z) + body.height <= ceiling + SLACK;
}

/** Looks around a body whose feet can get `step` higher. Someone who can open them may ignore `doors`. */
export function survey(level: Level, body: Body, step = 0, doors = true): Survey {
  const { x, y, radius } = body;
  found.floor = -Infinity;
  found.ceiling = Infinity;
  found.depth = 0;
  const grid = thinWallGridOf(level);
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.floor(x - radius); column < x + radius; column++) {
      const passage = level.portals && passageFor(level, body, step, column, row);
      if (passage) meetPortal(level, grid, body, step, doors, passage);
      else meetCell(level, grid, body, step, doors, column, row);
    }
  }
  return found;
}

type Grid = ReturnType<typeof thinWallGridOf>;

function meetCell(
  level: Level,
  { marks, lists }: Grid,
  body: Body,
  step: number,
  doors: boolean,
  column: number,
  row: number,
): void {
  const gap = gapInCell(level, column, row, body.z + step);
  meet(body, step, gap, clamp(body.x, column, column + 1), clamp(body.y, row, row + 1));
  const cell = row * level.width + column;
  if (gap.floor === Infinity || !marks[cell]) return;
  for (const thinWall of lists.get(cell) as ThinWall[]) {
    if (thinWall.kind !== 'decal' && (doors || thinWall.kind !== 'door'))
      meetThinWall(level, body, step, thinWall, column, row);
  }
}

/** Whether a body is low and narrow enough for a portal. A wider one would reach past the cell beyond. */
export const fitsThrough = ({ bottom, top }: Passage, body: Body, step: number): boolean =>
  body.radius <= 1 && admits({ floor: bottom, ceiling: top }, body, step);

/** The portal in a cell that faces a body and would let it through. To any other body, the cell is a wall. */
function passageFor(
  level: Level,
  body: Body,
  step: number,
  column: number,
  row: number,
): Passage | undefined {
  if (cellTypeAt(level, column, row)?.kind !== 'wall') return undefined;
  for (let side = 0; side < 4; side++) {
    const passage = passageAt(level, column, row, side);
    if (passage && isBefore(passage.from, body) && fitsThrough(passage, body, step)) return passage;
  }
  return undefined;
}

/** A portal is its opening, a post at each edge, and the cell beyond it in place of the wall. */
function meetPortal(
  level: Level,
  grid: Grid,
  body: Body,
  step: number,
  doors: boolean,
  passage: Passage,
): void {
  const { from, to, bottom, top } = passage;
  const [nearestX, nearestY] = [clamp(body.x, from.x, from.x + 1), clamp(body.y, from.y, from.y + 1)];
  meet(body, step, airBetween(bottom, top), nearestX, nearestY);
  const [middleX, middleY] = middleOfFace(from);
  for (const turns of [1, 3]) {
    const [east, south] = turned(normalOf(from), turns);
    // Portals side by side that lead to faces side by side are one wide portal.
    const beside = passageAt(level, from.x + east, from.y + south, SIDES.indexOf(from.face));
    if (
      beside?.to.face === to.face &&
      String(beside.shift) === String(passage.shift) &&
      beside.rise === passage.rise
    )
      continue;
    meet(
      body,
      step,
      gapInCell(level, from.x, from.y, body.z + step),
      middleX + east / 2,
      middleY + south / 2,
    );
  }
  carryFindings(passage);
  meetCell(
    level,
    grid,
    { ...carried(passage, body), height: body.height, radius: body.radius },
    step,
    doors,
    ...frontOf(to),
  );
  carryFindings(inverseOf(passage));
}

function carryFindings(transform: Transform): void {
  [found.x, found.y] = carry(transform, [found.x, found.y]);
  found.floor += transform.rise;
  found.ceiling += transform.rise;
}

/** Whether a body is clear of the level where it is, once it has stepped up by at most `step`. */
export function fits(level: Level, body: Body, step = 0): boolean {
  return admits(survey(level, body, step), body, step);
}

export function overlapsBox(body: Body, left: number, top: number, right: number, bottom: number): boolean {
  return (
    lengthOf(body.x - clamp(body.x, left, right), body.y - clamp(body.y, top, bottom)) < body.radius - SLACK
  );
}

/** Whether any part of a body is over one of some cells, which are given by index. */
export function isOver({ width }: Level, body: Body, cells: ReadonlySet<number>): boolean {
  const { x, y, radius } = body;
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.max(Math.floor(x - radius), 0); column < Math.min(x + radius, width); column++) {
      if (cells.has(row * width + column) && overlapsBox(body, column, row, column + 1, row + 1)) return true;
    }
  }
  return false;
}

function meet(body: Body, step: number, gap: Gap, x: number, y: number): void {
  if (lengthOf(body.x - x, body.y - y) >= body.radius - SLACK) return;
  found.floor = Math.max(found.floor, gap.floor);
  found.ceiling = Math.min(found.ceiling, gap.ceiling);
  if (!admits(gap, body, step)) found.touch(body, x, y, body.radius);
}

/** Each cell gives a thin wall its own heights, so only the part within this one counts. */
function meetThinWall(
  level: Level,
  body: Body,
  step: number,
  thinWall: ThinWall,
  column: number,
  row: number,
): void {
  const solids = solidsOf(level);
  const bottom = thinWallBottom(solids, thinWall, row * level.width + column);
  const top = thinWallTop(level, solids, thinWall, row * level.width + column);
  const { x1, y1 } = thinWall;
  const dx = thinWall.x2 - x1;
  const dy = thinWall.y2 - y1;
  const first = Math.max(0, dx && (column + +(dx < 0) - x1) / dx, dy && (row + +(dy < 0) - y1) / dy);
  const last = Math.min(1, dx ? (column + +(dx > 0) - x1) / dx : 1, dy ? (row + +(dy > 0) - y1) / dy : 1);
  if (top <= bottom || first >= last || (dx === 0 && dy === 0)) return;
  const along = clamp(((body.x - x1) * dx + (body.y - y1) * dy) / (dx * dx + dy * dy), first, last);
  // A thin wall whose top is in reach is a floor, however thin. Any other is a ceiling, however low.
  const gap = top <= body.z + step + SLACK ? airBetween(top, Infinity) : airBetween(-Infinity, bottom);
  meet(body, step, gap, x1 + dx * along, y1 + dy * along);
}
