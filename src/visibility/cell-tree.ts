// A level's heights as a quadtree. Layer n sums up each square of 2^n cells a side, so a query at any height
// steps over open ground, and takes in a thick wall, a whole square at a time.

import { tracked } from '../level/changes.ts';
import type { Level } from '../level/level.ts';
import {
  areaShapedBy,
  CELL_CEILING,
  CELL_FLOOR,
  CELL_SIZE,
  solidsOf,
  type Area,
  type Solids,
} from '../level/solids.ts';
import { forCellsOf, thinWallGridOf } from '../level/thin-wall-grid.ts';
import { thinWallOfThing } from '../level/thin-walls.ts';
import type { Box } from './geometry.ts';

/** The numbers of one square, in the steps of `Solids`. */
const HIGHEST_FLOOR = 0;
const LOWEST_FLOOR = 1;
const LOWEST_CEILING = 2;
const SQUARE_SIZE = 3;
const BOTTOM = -0x8000;
const TOP = 0x7fff;

interface Layer {
  readonly width: number;
  readonly height: number;
  readonly squares: Int16Array;
}

/** From squares of 2 by 2 cells up to one that covers the map. Single cells are read from the level itself. */
const treeOf = /* @__PURE__ */ tracked(
  (level): { solids: Solids; layers: Layer[] } => {
    const layers: Layer[] = [];
    let { width, height } = level;
    do {
      [width, height] = [Math.ceil(width / 2), Math.ceil(height / 2)];
      layers.push({ width, height, squares: new Int16Array(width * height * SQUARE_SIZE) });
    } while (width * height > 1);
    updateSquares(level, layers, [0, 0, level.width, level.height]);
    return { solids: solidsOf(level), layers };
  },
  ({ solids, layers }, change, level) => {
    // Solids that were rebuilt may have changed anywhere.
    if (solidsOf(level) !== solids) return false;
    if ('x' in change) updateSquares(level, layers, areaShapedBy(level, change.x, change.y));
    else if ('thing' in change && 'from' in change.thing)
      forCellsOf(level, thinWallOfThing(level, change.thing), (x, y) =>
        updateSquares(level, layers, [x, y, x + 1, y + 1]),
      );
    return true;
  },
);

/** Brings the squares over some cells up to date. */
function updateSquares(level: Level, layers: readonly Layer[], [left, top, right, bottom]: Area): void {
  const { cells } = solidsOf(level);
  const { marks } = thinWallGridOf(level);
  layers.forEach(({ width, squares }, index) => {
    const finer = layers[index - 1]?.squares;
    const { width: across, height: down } = layers[index - 1] ?? level;
    const shift = index + 1;
    for (let y = top >> shift; y <= (bottom - 1) >> shift; y++) {
      for (let x = left >> shift; x <= (right - 1) >> shift; x++) {
        let highest = BOTTOM;
        let lowest = TOP;
        let ceiling = TOP;
        for (let part = 0; part < 4; part++) {
          const partX = 2 * x + (part & 1);
          const partY = 2 * y + (part >> 1);
          const at = partY * across + partX;
          if (partX >= across || partY >= down) lowest = BOTTOM;
          else if (finer) {
            highest = Math.max(highest, finer[at * SQUARE_SIZE + HIGHEST_FLOOR]);
            lowest = Math.min(lowest, finer[at * SQUARE_SIZE + LOWEST_FLOOR]);
            ceiling = Math.min(ceiling, finer[at * SQUARE_SIZE + LOWEST_CEILING]);
          } else {
            highest = Math.max(highest, cells[at * CELL_SIZE + CELL_FLOOR]);
            lowest = Math.min(lowest, cells[at * CELL_SIZE + CELL_FLOOR]);
            // A cell with thin walls is clear at no height.
            ceiling = Math.min(ceiling, marks[at] ? BOTTOM : cells[at * CELL_SIZE + CELL_CEILING]);
          }
        }
        const at = (y * width + x) * SQUARE_SIZE;
        squares[at + HIGHEST_FLOOR] = highest;
        squares[at + LOWEST_FLOOR] = lowest;
        squares[at + LOWEST_CEILING] = ceiling;
      }
    }
  });
}

interface CellVisitor {
  /** Boxes come from near to far, as seen from here. */
  readonly x: number;
  readonly y: number;
  /** The heights that the search spans, in steps. */
  readonly low: number;
  readonly high: number;
  /** A box that fails this is skipped, with all that is in it. */
  matters(box: Box): boolean;
  /** Takes a square that is solid at all those heights. Returning true ends the search. */
  solid(box: Box): boolean;
  /** Takes any other cell in which something may be in the way. */
  cell(box: Box): boolean;
}

export function searchCells(level: Level, visitor: CellVisitor): boolean {
  const { layers } = treeOf(level);
  const { cells } = solidsOf(level);
  const { marks } = thinWallGridOf(level);
  const { low, high } = visitor;
  const descend = (depth: number, x: number, y: number): boolean => {
    const { width, height } = layers[depth - 1] ?? level;
    if (x >= width || y >= height) return false;
    const squares = depth > 0 ? layers[depth - 1].squares : undefined;
    const at = (y * width + x) * (squares ? SQUARE_SIZE : CELL_SIZE);
    const clear = squares
      ? low >= squares[at + HIGHEST_FLOOR] && high < squares[at + LOWEST_CEILING]
      : low >= cells[at + CELL_FLOOR] && high < cells[at + CELL_CEILING] && !marks[y * width + x];
    if (clear) return false;
    const box = { minX: x << depth, minY: y << depth, maxX: (x + 1) << depth, maxY: (y + 1) << depth };
    if (!visitor.matters(box)) return false;
    if (!squares) {
      const solid = high < cells[at + CELL_FLOOR] || low >= cells[at + CELL_CEILING];
      return solid ? visitor.solid(box) : visitor.cell(box);
    }
    if (high < squares[at + LOWEST_FLOOR] && squares[at + LOWEST_FLOOR] > BOTTOM) return visitor.solid(box);
    const nearX = 2 * x + Number(2 * visitor.x > box.minX + box.maxX);
    const nearY = 2 * y + Number(2 * visitor.y > box.minY + box.maxY);
    return (
      descend(depth - 1, nearX, nearY) ||
      descend(depth - 1, nearX ^ 1, nearY) ||
      descend(depth - 1, nearX, nearY ^ 1) ||
      descend(depth - 1, nearX ^ 1, nearY ^ 1)
    );
  };
  return descend(layers.length, 0, 0);
}
