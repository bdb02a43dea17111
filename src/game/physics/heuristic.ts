// The heuristic of the path search: the length of the shortest way to a cell if the map had no walls.

import type { Level, Point } from '../../level/level.ts';
import { frontOf } from '../../level/portals.ts';
import { passageList } from './crossing.ts';

function octile(column: number, row: number, [x, y]: Point): number {
  const across = Math.abs(column - x);
  const down = Math.abs(row - y);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

export function heuristicTo(level: Level, goal: Point): (column: number, row: number) => number {
  // Dijkstra's algorithm over the portals, back from the goal. `left` is the distance from an entrance to the goal.
  const waiting = passageList(level).map(({ from, to }) => {
    const exit = frontOf(to);
    return { entrance: frontOf(from), exit, left: 1 + octile(...exit, goal) };
  });
  const shortcuts: typeof waiting = [];
  while (waiting.length > 0) {
    const nearest = waiting.reduce((best, each) => (each.left < best.left ? each : best));
    waiting.splice(waiting.indexOf(nearest), 1);
    if (nearest.left >= octile(...nearest.entrance, goal)) continue;
    shortcuts.push(nearest);
    for (const each of waiting)
      each.left = Math.min(each.left, 1 + octile(...each.exit, nearest.entrance) + nearest.left);
  }
  return (column, row) => {
    let least = octile(column, row, goal);
    for (let i = 0; i < shortcuts.length && shortcuts[i].left < least; i++)
      least = Math.min(least, octile(column, row, shortcuts[i].entrance) + shortcuts[i].left);
    // The slight excess breaks ties toward the goal, which spares most of an open field.
    return least * 1.001;
  };
}
