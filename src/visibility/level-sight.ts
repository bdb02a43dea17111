// Sight among a level's cells and thin walls, as they stand now.

import { cellTypeAt, EYE_HEIGHT, headroomOf, HEIGHT_STEPS, type Level } from '../level/level.ts';
import { clamp } from '../level/scalar.ts';
import { CELL_CEILING, CELL_FLOOR, CELL_SIZE, floorAt, solidsOf } from '../level/solids.ts';
import { thinWallsIn } from '../level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop } from '../level/thin-walls.ts';
import { searchCells } from './cell-tree.ts';
import { blocks, sideOf, spanInBox, squaredDistanceTo, touchesBox, type Box, type Line } from './geometry.ts';
import type { Horizon } from './horizon.ts';
import { solidCellsAt, stepsOf, thinWallAdder } from './solid-at.ts';
import { hasLength } from './wall-tree.ts';

/** Of the length of a line of sight. A thin wall that it meets on a border counts as in the cells on both sides. */
const SLACK = 1e-9;

/** The height of the eyes of someone who stands at a point. On the face of a wall, they stand beside it. */
export function eyeHeightAt(level: Level, x: number, y: number): number {
  for (const cellY of [Math.floor(y), Math.ceil(y) - 1]) {
    for (const cellX of [Math.floor(x), Math.ceil(x) - 1]) {
      const type = cellTypeAt(level, cellX, cellY);
      if (type?.kind !== 'open') continue;
      const room = headroomOf(type);
      if (room > 0) return type.floorHeight + (room > EYE_HEIGHT ? EYE_HEIGHT : room / 2);
    }
  }
  // A wall with a height of its own can be stood on. In any other, the eyes are inside.
  const type = cellTypeAt(level, x, y);
  const buried = type?.kind === 'wall' && type.height === undefined;
  return floorAt(level, x, y) + (buried ? -EYE_HEIGHT : EYE_HEIGHT);
}

/** Whether both ends lie on one straight face of a wall, which then is a wall through them and does not block. */
function runsAlongFace(level: Level, { x1, y1, x2, y2 }: Line, z: number): boolean {
  const vertical = x1 === x2;
  const [line, from, to] = vertical ? [x1, y1, y2] : [y1, x1, x2];
  if ((!vertical && y1 !== y2) || !Number.isInteger(line)) return false;
  const isSolid = solidCellsAt(level, z);
  const at = (across: number, along: number): boolean =>
    vertical ? isSolid(across, along) : isSolid(along, across);
  const first = Math.floor(Math.min(from, to));
  const before = at(line - 1, first);
  for (let along = first; along < Math.max(from, to); along++)
    if (at(line - 1, along) !== before || at(line, along) === before) return false;
  return true;
}

/** The fractions of a line of sight between which it touches a wall that `blocks` it. They differ if it runs along it. */
function contactOf(wall: Line, sight: Line): [number, number] {
  const [dx, dy] = [sight.x2 - sight.x1, sight.y2 - sight.y1];
  const fractionAt = (x: number, y: number): number =>
    ((x - sight.x1) * dx + (y - sight.y1) * dy) / (dx * dx + dy * dy);
  const ends = [fractionAt(wall.x1, wall.y1), fractionAt(wall.x2, wall.y2)];
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const [first, second] = [sideOf(wall, sight.x1, sight.y1), sideOf(wall, sight.x2, sight.y2)];
  if (first === second) return [from, to];
  const crossing = clamp(first / (first - second), from, to);
  return [crossing, crossing];
}

/** Whether anything solid touches a line of sight that runs from the height `z1` to `z2`. */
export function levelBlocks(level: Level, sight: Line, z1: number, z2: number): boolean {
  const solids = solidsOf(level);
  const cellsCount = !runsAlongFace(level, sight, Math.min(z1, z2));
  function heightsBetween(from: number, to: number): [low: number, high: number] {
    const [a, b] = [z1 + (z2 - z1) * from, z1 + (z2 - z1) * to];
    return [Math.min(a, b), Math.max(a, b)];
  }

  function cellBlocks(box: Box): boolean {
    const cell = box.minY * level.width + box.minX;
    const [from, to] = spanInBox(sight, box);
    const [low, high] = heightsBetween(from, to);
    const floor = solids.cells[cell * CELL_SIZE + CELL_FLOOR] / HEIGHT_STEPS;
    if (cellsCount && (low < floor || stepsOf(high) >= solids.cells[cell * CELL_SIZE + CELL_CEILING]))
      return true;
    return thinWallsIn(level, box.minX, box.minY).some((thinWall) => {
      if (!thinWall.opaque || !hasLength(thinWall) || !blocks(thinWall, sight)) return false;
      const [first, last] = contactOf(thinWall, sight);
      if (first > to + SLACK || last < from - SLACK) return false;
      const [lowest, highest] = heightsBetween(Math.max(first, from), Math.min(last, to));
      return (
        highest >= thinWallBottom(solids, thinWall, cell) &&
        lowest < thinWallTop(level, solids, thinWall, cell)
      );
    });
  }

  return searchCells(level, {
    x: sight.x1,
    y: sight.y1,
    low: stepsOf(Math.min(z1, z2)),
    high: stepsOf(Math.max(z1, z2)),
    matters: (box) => touchesBox(sight, box),
    solid: () => cellsCount,
    cell: cellBlocks,
  });
}

/** Gives a horizon all that is solid at one height. */
export function addLevel(level: Level, horizon: Horizon, z: number): void {
  const { x, y } = horizon;
  const addThinWalls = thinWallAdder(level, z, horizon);
  searchCells(level, {
    x,
    y,
    low: stepsOf(z),
    high: stepsOf(z),
    matters: (box) => !horizon.hides(box),
    solid(box) {
      const { minX, minY, maxX, maxY } = box;
      // Seen from outside, a square shows one or two faces. From its border or within, it swallows sight.
      const inContact = squaredDistanceTo(box, x, y) === 0;
      const kind = inContact ? 'contact' : 'wall';
      if (inContact || x < minX) horizon.add(minX, minY, minX, maxY, kind);
      if (inContact || x > maxX) horizon.add(maxX, minY, maxX, maxY, kind);
      if (inContact || y < minY) horizon.add(minX, minY, maxX, minY, kind);
      if (inContact || y > maxY) horizon.add(minX, maxY, maxX, maxY, kind);
      return false;
    },
    cell({ minX, minY }) {
      addThinWalls(minX, minY);
      return false;
    },
  });
}
