// Tests a body against the level, in the geometry that the renderers draw. Cells and thin walls are treated alike:
// each has a point nearest to the body's axis, and a gap of free space between two heights.

import { cellTypeAt, SIDES, type Level } from '../../level/level.ts';
import {
  carry,
  frontOf,
  middleOfFace,
  normalOf,
  passageAt,
  turned,
  type Passage,
} from '../../level/portals.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { solidsOf } from '../../level/solids.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop, type ThinWall } from '../../level/thin-walls.ts';
import { admits, airBetween, gapInCell, SLACK, type Body, type Gap } from './body.ts';
import { carried, inverseOf, isBefore, type Transform } from './crossing.ts';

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

/** Reused, so that a tick allocates nothing. It is valid until the next query. */
const found = /* @__PURE__ */ new Survey();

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
