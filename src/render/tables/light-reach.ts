// Which cells a light may reach. It floods outwards, one quadrant at a time, and carries to each cell the range of
// directions and the range of heights that may get there. It errs towards too many: shadow rays decide the rest.

import * as C from '../../core/constants.ts';
import { HEIGHT_STEPS, type Level } from '../../level/level.ts';
import type { PlacedLight } from '../../level/lights.ts';
import { CELL_SIZE, solidsOf } from '../../level/solids.ts';

/** A light with a larger radius is not listed cell by cell. */
export const WIDE_RADIUS = 32;
/** Widens every range, for rounding. */
const SLACK = 1 / 256;
/** For each cell of the row before: its first and last direction, as `y / (x + y)`, and its two heights. */
const RANGE_SIZE = 4;
const ranges = /* @__PURE__ */ new Float64Array((WIDE_RADIUS + 2) * RANGE_SIZE);

/** The indices of those cells, in rising order. The light must be in the map. */
export function cellsInReach(level: Level, light: PlacedLight): Int32Array {
  const found: number[] = [];
  for (let quadrant = 0; quadrant < 4; quadrant++)
    flood(level, light, quadrant & 1 ? 1 : -1, quadrant & 2 ? 1 : -1, found);
  // Each quadrant has the light's own row and column.
  return Int32Array.from(found)
    .sort()
    .filter((cell, i, cells) => cell !== cells[i - 1]);
}

function flood(level: Level, light: PlacedLight, stepX: number, stepY: number, found: number[]): void {
  const { cells } = solidsOf(level);
  const [homeX, homeY] = [Math.floor(light.x), Math.floor(light.y)];
  const firstX = stepX > 0 ? homeX + 1 - light.x : light.x - homeX;
  const firstY = stepY > 0 ? homeY + 1 - light.y : light.y - homeY;
  const reach = light.radius + SLACK;
  for (let j = 0, y = homeY, open = true; open && y >= 0 && y < level.height; j++, y += stepY) {
    const nearY = Math.max(firstY + j - 1, 0);
    open = false;
    for (let i = 0, x = homeX, at = 0; x >= 0 && x < level.width; i++, x += stepX, at += RANGE_SIZE) {
      const nearX = Math.max(firstX + i - 1, 0);
      if (nearX * nearX + nearY * nearY > reach * reach) break;
      let first = Infinity;
      let last = -Infinity;
      let low = Infinity;
      let high = -Infinity;
      // It comes in from the cell before it along x, and from the one before it along y.
      for (let side = 0; side < 2; side++) {
        if ((side === 0 ? i : j) === 0) continue;
        const from = side === 0 ? at - RANGE_SIZE : at;
        const farX = side === 0 ? nearX : firstX + i;
        const farY = side === 0 ? firstY + j : nearY;
        const start = Math.max(ranges[from], nearY / (farX + nearY + SLACK) - SLACK);
        const end = Math.min(ranges[from + 1], (farY + SLACK) / (nearX + farY + SLACK) + SLACK);
        if (start > end) continue;
        first = Math.min(first, start);
        last = Math.max(last, end);
        low = Math.min(low, ranges[from + 2]);
        high = Math.max(high, ranges[from + 3]);
      }
      if (i + j === 0) {
        first = 0;
        last = 1;
        low = Math.floor(light.z * HEIGHT_STEPS);
        high = low + 1;
      }
      const cell = (y * level.width + x) * CELL_SIZE;
      const floor = cells[cell + C.CELL_FLOOR];
      const ceiling = cells[cell + C.CELL_CEILING];
      const top = cells[cell + C.CELL_TOP];
      const inRoom = Math.max(floor, low) < Math.min(ceiling, high);
      const overRoof = top < high;
      if (first <= last) found.push(cell / CELL_SIZE);
      open ||= inRoom || overRoof;
      ranges[at] = inRoom || overRoof ? first : Infinity;
      ranges[at + 1] = last;
      ranges[at + 2] = inRoom ? floor : top;
      ranges[at + 3] = overRoof ? C.NO_CEILING : ceiling;
    }
  }
}
