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
import { heuristicTo } from './heuristic.ts';
import { findContacts, fitsThrough } from './obstacles.ts';
import { MAX_STEP } from './player.ts';

export interface PathRules {
  hasKey(key: string): boolean;
  /** Cells with an extra cost, which the path avoids if it can. */
  readonly cluttered: ReadonlySet<number>;
  /** Bodies that count as walls. */
  readonly blockers: readonly Body[];
  /** The search gives up after this many cells. */
  readonly limit: number;
}

export interface PathResult {
  /** The points to walk through, ending with the goal, if there is a way. One inside a wall is behind a portal. */
  readonly points?: Point[];
  /** How many cells it looked at. */
  readonly cost: number;
  /** After a failure: whether a search from another body's position would fail too. Valid until the next search. */
  covers?(other: Body): boolean;
}

/** A path never drops further than this. */
const MAX_DROP = 1;
const CLUTTER_COST = 6;
/** `cameBy` holds a direction from 0 to 7, or this plus the side of the portal's exit face. */
const THROUGH_PORTAL = 8;

/** Reused between searches. A cell is in the open set if its stamp is `search`, and in the closed set if one more. */
const scratchOf = /* @__PURE__ */ cached(({ cells: { length } }: Level) => ({
  search: 0,
  stamps: new Uint32Array(length),
  costs: new Float32Array(length),
  floors: new Float32Array(length),
  cameBy: new Uint8Array(length),
  sides: new Float64Array(4),
  queue: new FlatQueue<number>(),
}));

export function findPath(
  level: Level,
  body: Body,
  goal: { x: number; y: number },
  rules: PathRules,
): PathResult {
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
  const scratch = scratchOf(level);
  const { stamps, costs, floors, cameBy, sides, queue } = scratch;
  const search = (scratch.search += 2);

  const colliders = { bodies: rules.blockers, doors: false };
  const isBlocked = (cell: number): boolean =>
    rules.blockers.some(
      ({ x, y, radius }) => lengthOf(xOf(cell) - x, yOf(cell) - y) < radius + body.radius + 1,
    );

  const estimate = heuristicTo(level, [Math.floor(goal.x), Math.floor(goal.y)]);
  const lengthVia = (cell: number): number => costs[cell] + estimate(cell % width, Math.floor(cell / width));

  /** Tests a step by really sliding a body. Needed near thin walls and blockers, and for bodies wider than a cell. */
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
    if (cell !== start && findContacts(level, probe, MAX_STEP, false).depth > 0) return false;
    const [x, y] = passage ? carry(inverseOf(passage), [xOf(next), yOf(next)]) : [xOf(next), yOf(next)];
    slide(level, probe, x - probe.x, y - probe.y, MAX_STEP, colliders);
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
  // A search that hit its limit covers only the first half of its cells: from the others, the goal may be in range.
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
