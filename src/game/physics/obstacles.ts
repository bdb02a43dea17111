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
import { EPSILON, fitsInGap, gapBetween, gapInCell, type Body, type Gap } from './body.ts';
import { inverseOf, isInFrontOf, transformPoint, type Transform } from './crossing.ts';

/** The result of a collision query. */
export class Contacts implements Gap {
  /** The highest floor under the body, and the lowest ceiling over it. */
  floor = 0;
  ceiling = 0;
  /** How far the body is into the obstacle that it overlaps most, or 0. */
  depth = 0;
  /** That obstacle's nearest point, and how far from it the body's axis must stay. */
  x = 0;
  y = 0;
  clearance = 0;

  add(body: Body, x: number, y: number, clearance: number): void {
    const depth = clearance - lengthOf(body.x - x, body.y - y);
    if (depth <= EPSILON || depth < this.depth) return;
    // Ties are broken by position, since the order of a cell's thin walls depends on the level's edit history.
    if (depth === this.depth && (x - this.x || y - this.y) > 0) return;
    this.depth = depth;
    this.x = x;
    this.y = y;
    this.clearance = clearance;
  }
}

/** Reused, so that a tick allocates nothing. It is valid until the next query. */
const contacts = /* @__PURE__ */ new Contacts();

/** The contacts of a body that can step up by `step`. With `doors` false, doors count as open. */
export function findContacts(level: Level, body: Body, step = 0, doors = true): Contacts {
  const { x, y, radius } = body;
  contacts.floor = -Infinity;
  contacts.ceiling = Infinity;
  contacts.depth = 0;
  const grid = thinWallGridOf(level);
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.floor(x - radius); column < x + radius; column++) {
      const passage = level.portals && passageFor(level, body, step, column, row);
      if (passage) addPortal(level, grid, body, step, doors, passage);
      else addCell(level, grid, body, step, doors, column, row);
    }
  }
  return contacts;
}

type Grid = ReturnType<typeof thinWallGridOf>;

function addCell(
  level: Level,
  { marks, lists }: Grid,
  body: Body,
  step: number,
  doors: boolean,
  column: number,
  row: number,
): void {
  const gap = gapInCell(level, column, row, body.z + step);
  addGap(body, step, gap, clamp(body.x, column, column + 1), clamp(body.y, row, row + 1));
  const cell = row * level.width + column;
  if (gap.floor === Infinity || !marks[cell]) return;
  for (const thinWall of lists.get(cell) as ThinWall[]) {
    if (thinWall.kind !== 'decal' && (doors || thinWall.kind !== 'door'))
      addThinWall(level, body, step, thinWall, column, row);
  }
}

/** Whether a body is low and narrow enough for a portal. A wider one would reach past the cell beyond. */
export const fitsThrough = ({ bottom, top }: Passage, body: Body, step: number): boolean =>
  body.radius <= 1 && fitsInGap({ floor: bottom, ceiling: top }, body, step);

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
    if (passage && isInFrontOf(passage.from, body) && fitsThrough(passage, body, step)) return passage;
  }
  return undefined;
}

/** A portal collides as its opening, a post at each edge, and the cell beyond it in place of the wall. */
function addPortal(
  level: Level,
  grid: Grid,
  body: Body,
  step: number,
  doors: boolean,
  passage: Passage,
): void {
  const { from, to, bottom, top } = passage;
  const [nearestX, nearestY] = [clamp(body.x, from.x, from.x + 1), clamp(body.y, from.y, from.y + 1)];
  addGap(body, step, gapBetween(bottom, top), nearestX, nearestY);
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
    addGap(
      body,
      step,
      gapInCell(level, from.x, from.y, body.z + step),
      middleX + east / 2,
      middleY + south / 2,
    );
  }
  transformContacts(passage);
  addCell(
    level,
    grid,
    { ...transformPoint(passage, body), height: body.height, radius: body.radius },
    step,
    doors,
    ...frontOf(to),
  );
  transformContacts(inverseOf(passage));
}

function transformContacts(transform: Transform): void {
  [contacts.x, contacts.y] = carry(transform, [contacts.x, contacts.y]);
  contacts.floor += transform.rise;
  contacts.ceiling += transform.rise;
}

/** Whether a body is clear of the level where it is, once it has stepped up by at most `step`. */
export function fits(level: Level, body: Body, step = 0): boolean {
  return fitsInGap(findContacts(level, body, step), body, step);
}

function addGap(body: Body, step: number, gap: Gap, x: number, y: number): void {
  if (lengthOf(body.x - x, body.y - y) >= body.radius - EPSILON) return;
  contacts.floor = Math.max(contacts.floor, gap.floor);
  contacts.ceiling = Math.min(contacts.ceiling, gap.ceiling);
  if (!fitsInGap(gap, body, step)) contacts.add(body, x, y, body.radius);
}

/** Each cell gives a thin wall its own heights, so only the part within this one counts. */
function addThinWall(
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
  const gap = top <= body.z + step + EPSILON ? gapBetween(top, Infinity) : gapBetween(-Infinity, bottom);
  addGap(body, step, gap, x1 + dx * along, y1 + dy * along);
}
