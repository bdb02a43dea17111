// Finds where a map is open: a cell that can be stood on, with a void or the edge on one of its four sides.

import type { Camera } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import { LEAK_MARKS } from '../check/describe-report.ts';
import { HEADINGS } from '../find-start.ts';
import { widthOf } from '../grid.ts';
import type { MapPicture, Diagnostic } from '../level-error.ts';
import { MAX_FAULTS } from '../limits.ts';
import { isExposed, isVoid, type CubLayout } from './cub-layout.ts';

/** A layout, and which of its symbols can be stood on. */
export interface WalkableMap {
  readonly layout: CubLayout;
  readonly isOpen: (symbol: string) => boolean;
  readonly player?: Camera;
}

const [PICTURE_WIDTH, PICTURE_HEIGHT] = [72, 24];
const SIDES = Object.values(HEADINGS);

const isOpenAt = ({ layout, isOpen }: WalkableMap, x: number, y: number): boolean =>
  !isVoid(layout, x, y) && isOpen(layout.rows[y][x]);

const leaksAt = (walkable: WalkableMap, x: number, y: number): boolean =>
  isExposed(walkable.layout, x, y) && isOpenAt(walkable, x, y);

/** A breadth-first flood fill from the player: the indices of the cells reached, and the predecessor of each. */
export function flood(walkable: WalkableMap): { reached: Int32Array; before: Int32Array; width: number } {
  const { layout, player } = walkable;
  const width = widthOf(layout.rows);
  const before = new Int32Array(width * layout.rows.length).fill(-1);
  const reached = new Int32Array(before.length);
  let count = 0;
  if (player) {
    const start = Math.floor(player.y) * width + Math.floor(player.x);
    reached[count++] = before[start] = start;
  }
  for (let next = 0; next < count; next++) {
    const at = reached[next];
    for (const { stepX, stepY } of SIDES) {
      const to = at + stepY * width + stepX;
      if (before[to] >= 0 || !isOpenAt(walkable, (at % width) + stepX, Math.floor(at / width) + stepY))
        continue;
      before[to] = at;
      reached[count++] = to;
    }
  }
  return { reached: reached.subarray(0, count), before, width };
}

/** Draws the map around each leak, unless an earlier picture shows it. */
function createLeakDrawer(walkable: WalkableMap): (x: number, y: number) => MapPicture | undefined {
  const { layout } = walkable;
  const corners: [left: number, top: number][] = [];
  let flooded: ReturnType<typeof flood> | undefined;

  return (leakX, leakY) => {
    const shows = ([left, top]: number[]): boolean =>
      leakX >= left && leakX < left + PICTURE_WIDTH && leakY >= top && leakY < top + PICTURE_HEIGHT;
    if (corners.some(shows)) return undefined;
    const { reached, before, width } = (flooded ??= flood(walkable));
    // The picture takes in one cell beyond each edge, where walls may be missing.
    const [across, down] = [
      Math.min(PICTURE_WIDTH, width + 2),
      Math.min(PICTURE_HEIGHT, layout.rows.length + 2),
    ];
    const left = clamp(leakX - (across >> 1), -1, width + 1 - across);
    const top = clamp(leakY - (down >> 1), -1, layout.rows.length + 1 - down);
    corners.push([left, top]);

    const way = new Set<number>();
    const leak = leakY * width + leakX;
    const exit =
      before[leak] >= 0
        ? leak
        : corners.length > 1
          ? undefined
          : reached.find((at) => leaksAt(walkable, at % width, Math.floor(at / width)));
    for (let at = exit; at !== undefined && before[at] !== at; at = before[at]) way.add(at);

    function markAt(x: number, y: number): string {
      if (isVoid(layout, x, y))
        return SIDES.some(({ stepX, stepY }) => isOpenAt(walkable, x + stepX, y + stepY))
          ? LEAK_MARKS.gap
          : ' ';
      if (!isOpenAt(walkable, x, y)) return LEAK_MARKS.wall;
      if (leaksAt(walkable, x, y)) return LEAK_MARKS.leak;
      if (layout.rows[y][x] in HEADINGS) return layout.rows[y][x];
      return way.has(y * width + x) ? LEAK_MARKS.way : LEAK_MARKS.floor;
    }
    const ys = Array.from({ length: down }, (_, i) => top + i);
    return {
      lines: ys.map((y) =>
        layout.rows[y] === undefined ? 0 : layout.placeOf(layout.rows[y].search(/\S/), y).line,
      ),
      rows: ys.map((y) => Array.from({ length: across }, (_, i) => markAt(left + i, y)).join('')),
    };
  };
}

/** One diagnostic for each hole. Leaking cells side by side are one hole. */
export function findLeaks(walkable: WalkableMap, severity: Diagnostic['severity']): Diagnostic[] {
  const { layout } = walkable;
  const draw = createLeakDrawer(walkable);
  const diagnostics: Diagnostic[] = [];
  for (let y = 0; y < layout.rows.length; y++) {
    // Between two rows that have no void, only the ends of such a row can leak.
    const { length } = layout.rows[y];
    const isFull = (row = ''): boolean => row.length >= length && !row.includes(' ');
    const step = [-1, 0, 1].every((dy) => isFull(layout.rows[y + dy])) ? Math.max(1, length - 1) : 1;
    for (let x = 0; x < length && diagnostics.length < MAX_FAULTS; x += step) {
      if (!leaksAt(walkable, x, y) || leaksAt(walkable, x - 1, y) || leaksAt(walkable, x, y - 1)) continue;
      const sides = SIDES.filter(({ stepX, stepY }) => isVoid(layout, x + stepX, y + stepY)).map(
        ({ side }) => side,
      );
      const what = layout.rows[y][x] in HEADINGS ? 'the player' : 'this cell';
      const cause = `the map is not closed: ${what} has no wall to the ${sides.join(' or ')}`;
      diagnostics.push({ ...layout.placeOf(x, y), severity, cause, draw: () => draw(x, y) });
    }
  }
  return diagnostics;
}
