// A* over the cells. A step between two is allowed if the body could really walk it.

import FlatQueue from 'flatqueue';
import { cached } from '../../level/cached.ts';
import { doorAt } from '../../level/edit.ts';
import { cellTypeAt, SIDES, type Level, type Point } from '../../level/level.ts';
import { carry, frontOf, passageAt, type Passage } from '../../level/portals.ts';
import { lengthOf } from '../../level/scalar.ts';
import { thinWallGridOf } from '../../level/thin-wall-grid.ts';
import { gapInCell, type Body } from './body.ts';
import { cellOf, openCell, STEP_X, STEP_Y } from './cells.ts';
import { slide } from './collision.ts';
import { inverseOf, SIDE_AHEAD } from './crossing.ts';
import { estimatorTo } from './heuristic.ts';
import { fitsThrough, survey } from './obstacles.ts';
import { MAX_STEP } from './player.ts';

export interface PathRules {
  hasKey(key: string): boolean;
  /** Cells to go round where there is a way. */
  readonly cluttered: ReadonlySet<number>;
  /** Bodies that there is no getting past. */
  readonly blockers: readonly Body[];
  /** The search gives up after this many cells. */
  readonly limit: number;
}

export interface Search {
  /** The points to walk through, ending with the goal, if there is a way. One inside a wall is behind a portal. */
  readonly points?: Point[];
  /** How many cells it looked at. */
  readonly cost: number;
  /** If it failed, whether one from where another body stands would fail too. Valid until the next search. */
  covers?(other: Body): boolean;
}

/** Nobody plans to jump down further. */
const MAX_DROP = 1;
const CLUTTER_COST = 6;
/** A cell that was come to through a portal notes this, plus the side that the portal is on. */
const THROUGH_PORTAL = 8;

/** A cell's notes are from this search if its stamp is `search`, and final if it is one more. */
const notesOf = /* @__PURE__ */ cached(({ cells: { length } }: Level) => ({
  search: 0,
  stamps: new Uint32Array(length),
  costs: new Float32Array(length),
  floors: new Float32Array(length),
  cameBy: new Uint8Array(length),
  sides: new Float64Array(4),
  queue: new FlatQueue<number>(),
}));

export function findPath(level: Level, body: Body, goal: { x: number; y: number }, rules: PathRules): Search {
  const { width } = level;
  const goalType = cellTypeAt(level, goal.x, goal.y);
  if (!cellTypeAt(level, body.x, body.y) || !goalType) return { cost: 0 };
  const [start, end] = [cellOf(level, body), cellOf(level, goal)];
  if (start === end) return { points: [[goal.x, goal.y]], cost: 0 };
  // Spares a search of the whole map for a point inside a plain wall.
  if (
    goalType.kind === 'wall' &&
    goalType.height === undefined &&
    body.z < gapInCell(level, end % width, Math.floor(goal.y), 0).floor - MAX_STEP
  )
    return { cost: 0 };
  const { marks } = thinWallGridOf(level);
  const xOf = (cell: number): number =>
    cell === start ? body.x : cell === end ? goal.x : (cell % width) + 0.5;
  const yOf = (cell: number): number =>
    cell === start ? body.y : cell === end ? goal.y : Math.floor(cell / width) + 0.5;
  const notes = notesOf(level);
  const { stamps, costs, floors, cameBy, sides, queue } = notes;
  const search = (notes.search += 2);

  const traffic = { bodies: rules.blockers, doors: false };
  const isBlocked = (cell: number): boolean =>
    rules.blockers.some(
      ({ x, y, radius }) => lengthOf(xOf(cell) - x, yOf(cell) - y) < radius + body.radius + 1,
    );

  const estimate = estimatorTo(level, [Math.floor(goal.x), Math.floor(goal.y)]);
  const lengthVia = (cell: number): number => costs[cell] + estimate(cell % width, Math.floor(cell / width));

  /** Where thin walls or blockers stand, or for a wide body, only trying it tells. */
  function canSlide(cell: number, next: number, passage?: Passage): boolean {
    const key = openCell(level, next)?.door?.key;
    if (key !== undefined && !rules.hasKey(key) && doorAt(level, xOf(next), yOf(next)) !== 1) return false;
    const probe = {
      x: xOf(cell),
      y: yOf(cell),
      z: cell === start ? body.z : floors[cell],
      height: body.height,
      radius: body.radius,
    };
    if (cell !== start && survey(level, probe, MAX_STEP, false).depth > 0) return false;
    const [x, y] = passage ? carry(inverseOf(passage), [xOf(next), yOf(next)]) : [xOf(next), yOf(next)];
    slide(level, probe, x - probe.x, y - probe.y, MAX_STEP, traffic);
    return lengthOf(xOf(next) - probe.x, yOf(next) - probe.y) < body.radius * 0.9;
  }

  function expand(cell: number): void {
    const column = cell % width;
    const row = (cell - column) / width;
    const z = floors[cell];
    const overhead = gapInCell(level, column, row, z).ceiling;
    sides.fill(NaN);
    for (let way = 0; way < 8; way++) {
      // A diagonal must cut no corner, of a wall, a step or a thin wall.
      if (way >= 4 && (sides[way - 4] !== z || sides[(way - 3) & 3] !== z)) continue;
      const x = column + STEP_X[way];
      const y = row + STEP_Y[way];
      const passage = level.portals && way < 4 ? passageAt(level, x, y, SIDE_AHEAD[way]) : undefined;
      if (passage && fitsThrough(passage, { ...body, z }, MAX_STEP)) {
        visit(
          cell,
          ...frontOf(passage.to),
          passage.bottom + passage.rise,
          1,
          THROUGH_PORTAL + SIDES.indexOf(passage.to.face),
          passage,
        );
        continue;
      }
      const { floor, ceiling } = gapInCell(level, x, y, z + MAX_STEP);
      const room = Math.min(overhead, ceiling) - Math.max(floor, z);
      if (floor > z + MAX_STEP || floor < z - MAX_DROP || room < body.height) continue;
      if (way < 4 && !marks[y * width + x]) sides[way] = floor;
      visit(cell, x, y, floor, way < 4 ? 1 : Math.SQRT2, way);
    }
  }

  function visit(
    cell: number,
    x: number,
    y: number,
    floor: number,
    length: number,
    way: number,
    passage?: Passage,
  ): void {
    const next = y * width + x;
    const cost = Math.fround(costs[cell] + length + (rules.cluttered.has(next) ? CLUTTER_COST : 0));
    if (stamps[next] > search || (stamps[next] === search && costs[next] <= cost)) return;
    if (
      (marks[cell] || marks[next] || body.radius > 0.5 || (rules.blockers.length > 0 && isBlocked(next))) &&
      !canSlide(cell, next, passage)
    )
      return;
    stamps[next] = search;
    costs[next] = cost;
    floors[next] = floor;
    cameBy[next] = way;
    queue.push(next, cost + estimate(x, y));
  }

  queue.clear();
  costs[start] = 0;
  floors[start] = body.z;
  let count = 0;
  // A search that gave up speaks only for the cells of its first half: those at its edge may be near enough.
  let longest = Infinity;
  function covers(other: Body): boolean {
    const cell = cellOf(level, other);
    const isNear = count <= rules.limit || lengthVia(cell) <= longest;
    return stamps[cell] > search && floors[cell] === other.z && !marks[cell] && isNear;
  }
  for (let cell: number | undefined = start; cell !== end; cell = queue.pop()) {
    if (cell === undefined || count > rules.limit) return { cost: count, covers };
    if (stamps[cell] > search) continue;
    stamps[cell] = search + 1;
    if (++count === rules.limit / 2) longest = lengthVia(cell);
    expand(cell);
  }
  const path: Point[] = [];
  for (let cell = end; cell !== start;) {
    path.push([xOf(cell), yOf(cell)]);
    const way = cameBy[cell];
    if (way < THROUGH_PORTAL) cell -= STEP_Y[way] * width + STEP_X[way];
    else {
      const back = SIDE_AHEAD.indexOf(way - THROUGH_PORTAL);
      const { to } = passageAt(
        level,
        (cell % width) + STEP_X[back],
        Math.floor(cell / width) + STEP_Y[back],
        way - THROUGH_PORTAL,
      ) as Passage;
      path.push([to.x + 0.5, to.y + 0.5]);
      const [x, y] = frontOf(to);
      cell = y * width + x;
    }
  }
  return { points: path.reverse(), cost: count };
}
