// Chooses a start for a map that has none. It works on runs of open cells, which are far fewer than cells.

import { EYE_HEIGHT, headroomOf, type Camera, type Side } from '../level/level.ts';
import { centreOf, type Grid } from './grid.ts';

/** Open squares larger than this count as equal, because the middle of a vast plain has nothing in view. */
const AMPLE_SIDE = 9;

/** The compass directions, by the letter that a map marks a player with. */
export const HEADINGS: Record<string, { side: Side; angle: number; stepX: number; stepY: number }> = {
  E: { side: 'east', angle: 0, stepX: 1, stepY: 0 },
  S: { side: 'south', angle: 90, stepX: 0, stepY: 1 },
  W: { side: 'west', angle: 180, stepX: -1, stepY: 0 },
  N: { side: 'north', angle: 270, stepX: 0, stepY: -1 },
};

/** Run `i` covers the cells from `starts[i]` up to `ends[i]` within one row. Runs are in reading order. */
interface Runs {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** For each cell type, 1 if a player has room to stand in it. */
function roomyTypes({ cellTypes }: Grid): Uint8Array {
  return Uint8Array.from(cellTypes, (type) => Number(headroomOf(type) > EYE_HEIGHT));
}

function openRuns(grid: Grid): Runs {
  const { width, height, cells } = grid;
  const roomy = roomyTypes(grid);
  const starts = new Int32Array(Math.ceil(width / 2) * height);
  const ends = new Int32Array(starts.length);
  let count = 0;
  for (let at = 0, rowEnd = width; at < cells.length; rowEnd += width) {
    while (at < rowEnd) {
      while (at < rowEnd && !roomy[cells[at]]) at++;
      if (at === rowEnd) break;
      starts[count] = at;
      while (at < rowEnd && roomy[cells[at]]) at++;
      ends[count++] = at;
    }
  }
  return { starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
}

/** The runs of the largest connected area, by union-find over runs that touch the row above. */
function largestArea({ starts, ends }: Runs, width: number): Runs {
  const parents = starts.map((_, run) => run);
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let run = 0, first = 0; run < starts.length; run++) {
    while (ends[first] + width <= starts[run]) first++;
    for (let above = first; starts[above] + width < ends[run]; above++) parents[rootOf(run)] = rootOf(above);
  }
  const sizes = new Int32Array(starts.length);
  let largest = 0;
  for (let run = 0; run < starts.length; run++) {
    const root = rootOf(run);
    sizes[root] += ends[run] - starts[run];
    if (sizes[root] > sizes[largest]) largest = root;
  }
  let count = 0;
  for (let run = 0; run < starts.length; run++) {
    if (rootOf(run) !== largest) continue;
    starts[count] = starts[run];
    ends[count++] = ends[run];
  }
  return { starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
}

/** The centre of the largest square, up to `AMPLE_SIDE`, in an area. Ties go to the nearest to the map's centre. */
function middleOf({ starts, ends }: Runs, { width, height }: Grid): [x: number, y: number] {
  // The side of the largest square that ends at each cell, with a border of zeros to the north and west.
  const stride = width + 1;
  const sides = new Uint16Array(stride * (height + 1));
  const [middleX, middleY] = [(width >> 1) + 0.5, (height >> 1) + 0.5];
  let [bestSide, bestOffset, bestX, bestY] = [0, 0, width / 2, height / 2];
  for (let run = 0; run < starts.length; run++) {
    const y = Math.floor(starts[run] / width);
    // No square is larger, and those from here on are further from the centre.
    if (bestSide === AMPLE_SIDE && y + 1 - AMPLE_SIDE / 2 - middleY >= bestOffset) break;
    for (let x = starts[run] - y * width, end = ends[run] - y * width; x < end; x++) {
      const at = (y + 1) * stride + x + 1;
      const side = (sides[at] =
        1 + Math.min(AMPLE_SIDE - 1, sides[at - 1], sides[at - stride], sides[at - stride - 1]));
      if (side < bestSide) continue;
      const centreX = x + 1 - side / 2;
      const centreY = y + 1 - side / 2;
      const offset = Math.abs(centreX - middleX) + Math.abs(centreY - middleY);
      if (side === bestSide && offset >= bestOffset) continue;
      bestSide = side;
      bestOffset = offset;
      bestX = centreX;
      bestY = centreY;
    }
  }
  return [Math.floor(bestX) + 0.5, Math.floor(bestY) + 0.5];
}

/** The compass direction, in degrees, with the most open cells ahead of a point. */
export function longestView(grid: Grid, x: number, y: number): number {
  const roomy = roomyTypes(grid);
  const isOpen = (cellX: number, cellY: number): boolean =>
    cellX >= 0 && cellX < grid.width && roomy[grid.cells[cellY * grid.width + cellX]] === 1;
  const headings = Object.values(HEADINGS);
  const lengths = headings.map(({ stepX, stepY }) => {
    let length = 1;
    while (isOpen(Math.floor(x) + stepX * length, Math.floor(y) + stepY * length)) length++;
    return length;
  });
  return headings[lengths.indexOf(Math.max(...lengths))].angle;
}

/** A start in the cell with an index. It faces as its compass `letter` says, or else along the longest view. */
export function startAt(grid: Grid, at: number, letter = ''): Camera {
  const { x, y } = centreOf(at, grid.width);
  return { x, y, angle: Object.hasOwn(HEADINGS, letter) ? HEADINGS[letter].angle : longestView(grid, x, y) };
}

/** The middle of the largest open area, facing along the longest view. With no open cell, the middle of the map. */
export function findStart(grid: Grid): Camera {
  const [x, y] = middleOf(largestArea(openRuns(grid), grid.width), grid);
  return { x, y, angle: longestView(grid, x, y) };
}
