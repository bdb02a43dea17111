// The one rule for what stops sight and light at a height: the ground below a cell's floor (a wall is a high
// floor), all from its ceiling up, and each opaque thin wall from its bottom to its top.

import { HEIGHT_STEPS, type Level } from '../level/level.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, NO_CEILING, solidsOf } from '../level/solids.ts';
import { forCellsOf, thinWallGridOf } from '../level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop, type ThinWall } from '../level/thin-walls.ts';
import { sideOf, spanInBox } from './geometry.ts';
import type { Horizon } from './horizon.ts';

/** Where a thin wall is cut at a cell's border, its parts overlap by this much, so that rounding opens no gap. */
const OVERLAP = 1e-9;

/** A height in the steps of `Solids`. Nothing is so high that it reaches the ceiling of a cell that has none. */
export const stepsOf = (z: number): number => Math.min(Math.floor(z * HEIGHT_STEPS), NO_CEILING - 1);

/** Tells which cells are solid at a height. Beyond the map, none is. */
export function solidCellsAt(level: Level, z: number): (x: number, y: number) => boolean {
  const { width, height } = level;
  const { cells } = solidsOf(level);
  const steps = stepsOf(z);
  return (x, y) => {
    const at = (y * width + x) * CELL_SIZE;
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside && (steps < cells[at + CELL_FLOOR] || steps >= cells[at + CELL_CEILING]);
  };
}

/** Returns a function that gives a horizon the thin walls that are solid at a height within one open cell. */
export function thinWallAdder(level: Level, z: number, horizon: Horizon): (x: number, y: number) => void {
  const { width } = level;
  const solids = solidsOf(level);
  const { marks, lists } = thinWallGridOf(level);
  const addedWhole = new Map<ThinWall, boolean>();

  /** A segment with no `top` ends at each cell's own ceiling height, and may be lower than `z` in some. */
  function isWhole(thinWall: ThinWall): boolean {
    const { x1, y1, x2, y2 } = thinWall;
    let whole =
      Math.min(x1, y1, x2, y2) >= 0 && Math.max(x1, x2) <= width && Math.max(y1, y2) <= level.height;
    if (whole && thinWall.top === Infinity) {
      const isSolid = solidCellsAt(level, z);
      forCellsOf(level, thinWall, (x, y) => {
        whole &&= isSolid(x, y) || z < thinWallTop(level, solids, thinWall, y * width + x);
      });
    }
    return whole;
  }

  function addPart(thinWall: ThinWall, x: number, y: number): void {
    const { x1, y1, x2, y2 } = thinWall;
    const [minX, minY, maxX, maxY] = [x - OVERLAP, y - OVERLAP, x + 1 + OVERLAP, y + 1 + OVERLAP];
    const [from, to] = spanInBox(thinWall, { minX, minY, maxX, maxY });
    const [dx, dy] = [x2 - x1, y2 - y1];
    if (from < to && sideOf(thinWall, horizon.x, horizon.y) !== 0)
      horizon.add(x1 + from * dx, y1 + from * dy, x2 - (1 - to) * dx, y2 - (1 - to) * dy, 'wall');
  }

  return (x, y) => {
    const cell = y * width + x;
    if (!marks[cell]) return;
    for (const thinWall of lists.get(cell) ?? []) {
      if (!thinWall.opaque || addedWhole.get(thinWall)) continue;
      if (z < thinWallBottom(solids, thinWall, cell) || z >= thinWallTop(level, solids, thinWall, cell))
        continue;
      const whole = addedWhole.get(thinWall) ?? isWhole(thinWall);
      addedWhole.set(thinWall, whole);
      if (whole) horizon.add(thinWall.x1, thinWall.y1, thinWall.x2, thinWall.y2, 'wall');
      else addPart(thinWall, x, y);
    }
  };
}
