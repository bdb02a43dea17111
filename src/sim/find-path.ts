// A* over the cells. A step between two is allowed if the body could really walk it.

import FlatQueue from 'flatqueue';
import { doorAt } from '../level/edit.ts';
import type { Level, Point } from '../level/level.ts';
import { sheetGridOf } from '../level/sheet-grid.ts';
import { slide, type Traffic } from './collision.ts';
import { openCell } from './joined.ts';
import { gapInCell, survey, type Body } from './obstacles.ts';
import { MAX_STEP } from './player.ts';
import { lengthOf } from './scalar.ts';

export interface PathRules {
  hasKey(key: string): boolean;
  /** Cells to go round where there is a way. */
  readonly cluttered: ReadonlySet<number>;
  /** The search gives up after this many cells. */
  readonly limit: number;
}

/** Nobody plans to jump down further. */
const MAX_DROP = 1;
const CLUTTER_COST = 6;
const THROUGH_DOORS: Traffic = { bodies: [], doors: false };

/** The points to walk through, ending with `goal`, or `undefined` if there is no way. */
export function findPath(
  level: Level,
  body: Body,
  goal: { x: number; y: number },
  rules: PathRules,
): Point[] | undefined {
  const { width, height } = level;
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  if (!isInside(body.x, body.y) || !isInside(goal.x, goal.y)) return undefined;
  const { marks } = sheetGridOf(level);
  const start = Math.floor(body.y) * width + Math.floor(body.x);
  const end = Math.floor(goal.y) * width + Math.floor(goal.x);
  if (start === end) return [[goal.x, goal.y]];
  const xOf = (cell: number): number =>
    cell === start ? body.x : cell === end ? goal.x : (cell % width) + 0.5;
  const yOf = (cell: number): number =>
    cell === start ? body.y : cell === end ? goal.y : Math.floor(cell / width) + 0.5;
  const probe = { x: 0, y: 0, z: 0, height: body.height, radius: body.radius };

  /** The floor in a neighbouring cell, if someone at height `z` in `cell` can walk there. */
  function floorAfter(cell: number, z: number, east: number, south: number): number | undefined {
    const column = cell % width;
    const row = Math.floor(cell / width);
    const next = cell + south * width + east;
    const overhead = gapInCell(level, column, row, z).ceiling;
    const { floor, ceiling } = gapInCell(level, column + east, row + south, z + MAX_STEP);
    const room = Math.min(overhead, ceiling) - Math.max(floor, z);
    if (floor > z + MAX_STEP || floor < z - MAX_DROP || room < body.height) return undefined;
    const key = openCell(level, next)?.door?.key;
    if (key !== undefined && !rules.hasKey(key) && doorAt(level, column + east, row + south) !== 1)
      return undefined;
    if (!marks[cell] && !marks[next] && body.radius <= 0.5) return floor;
    Object.assign(probe, { x: xOf(cell), y: yOf(cell), z });
    if (cell !== start && survey(level, probe, MAX_STEP, false).depth > 0) return undefined;
    slide(level, probe, xOf(next) - probe.x, yOf(next) - probe.y, MAX_STEP, THROUGH_DOORS);
    return lengthOf(xOf(next) - probe.x, yOf(next) - probe.y) < body.radius * 0.9 ? floor : undefined;
  }

  const nodes = new Map([[start, { cost: 0, z: body.z, from: -1, done: false }]]);
  const queue = new FlatQueue<number>();
  queue.push(start, 0);
  for (let cell = queue.pop(); cell !== end; cell = queue.pop()) {
    const node = nodes.get(cell as number);
    if (cell === undefined || !node || nodes.size > rules.limit) return undefined;
    if (node.done) continue;
    node.done = true;
    for (let south = -1; south <= 1; south++) {
      for (let east = -1; east <= 1; east++) {
        const next = cell + south * width + east;
        const known = nodes.get(next);
        const cost = node.cost + lengthOf(east, south) + (rules.cluttered.has(next) ? CLUTTER_COST : 0);
        if (known && (known.done || known.cost <= cost)) continue;
        // A diagonal must cut no corner, of a wall or of a step.
        if (east && south) {
          if (floorAfter(cell, node.z, east, 0) !== node.z || floorAfter(cell, node.z, 0, south) !== node.z)
            continue;
          if (marks[cell + east] || marks[next - east]) continue;
        }
        const z = floorAfter(cell, node.z, east, south);
        if (z === undefined) continue;
        nodes.set(next, { cost, z, from: cell, done: false });
        const across = Math.abs((next % width) - (end % width));
        const down = Math.abs(Math.floor(next / width) - Math.floor(end / width));
        // The slight excess breaks ties toward the goal, which spares most of an open field.
        queue.push(next, cost + (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * 1.001);
      }
    }
  }
  const path: Point[] = [];
  for (let cell = end; cell !== start; cell = nodes.get(cell)?.from as number)
    path.push([xOf(cell), yOf(cell)]);
  return path.reverse();
}
