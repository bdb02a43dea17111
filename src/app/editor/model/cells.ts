// Changes to cells, and the shapes in which they are made. A shape is a list of cell indices, each once.

import { setCell, type CellType, type Level, type Point } from '../../../index.ts';
import type { Doc } from './doc.ts';
import { isSame } from './is-same.ts';

/** Past this many cells, building the engine's tables afresh is quicker than telling them of each. */
const BULK = 4096;

export type Brush = (type: CellType) => CellType;

const holds = ({ width, height }: Level, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export function cellAt(level: Level, point: Point): Int32Array {
  return holds(level, point) ? boxOf(level, point, point) : new Int32Array();
}

/** The cells from one corner to the other, as far as the map goes. */
export function boxOf({ width, height }: Level, a: Point, b: Point): Int32Array {
  const [left, top] = [0, 1].map((axis) => Math.max(Math.floor(Math.min(a[axis], b[axis])), 0));
  const [right, bottom] = [width, height].map((size, axis) =>
    Math.min(Math.floor(Math.max(a[axis], b[axis])) + 1, size),
  );
  const indices = new Int32Array(Math.max(right - left, 0) * Math.max(bottom - top, 0));
  for (let y = top, count = 0; y < bottom; y++)
    for (let x = left; x < right; x++) indices[count++] = y * width + x;
  return indices;
}

/** The cells under a stroke, with no gap however fast the hand moves. */
export function lineOf(level: Level, from: Point, to: Point): Int32Array {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.ceil(2 * Math.max(Math.abs(dx), Math.abs(dy))) || 1;
  const points = Array.from({ length: steps + 1 }, (_, i): Point => [
    from[0] + (dx * i) / steps,
    from[1] + (dy * i) / steps,
  ]);
  const inside = points.filter((point) => holds(level, point));
  return Int32Array.from(new Set(inside.map(([x, y]) => Math.floor(y) * level.width + Math.floor(x))));
}

/** The cells of the same type that are joined to the one at a point. */
export function floodOf(level: Level, point: Point): Int32Array {
  const [first] = cellAt(level, point);
  if (first === undefined) return new Int32Array();
  const { width, cells } = level;
  const found = new Int32Array(cells.length);
  const seen = new Uint8Array(cells.length);
  let count = 0;
  function reach(index: number): void {
    if (index < 0 || index >= cells.length || seen[index] || cells[index] !== cells[first]) return;
    seen[index] = 1;
    found[count++] = index;
  }
  reach(first);
  for (let next = 0; next < count; next++) {
    const index = found[next];
    if (index % width > 0) reach(index - 1);
    if (index % width < width - 1) reach(index + 1);
    reach(index - width);
    reach(index + width);
  }
  return found.subarray(0, count);
}

function setIndex(level: Level, index: number, type: CellType): number {
  setCell(level, index % level.width, Math.floor(index / level.width), type);
  return level.cells[index];
}

/** Sorts a shape's cells by the index of their type. */
function groupsOf({ cells, cellTypes }: Level, shape: Int32Array): Map<number, Int32Array> {
  const counts = new Int32Array(cellTypes.length);
  for (let i = 0; i < shape.length; i++) counts[cells[shape[i]]]++;
  const groups: Int32Array[] = [];
  counts.forEach((count, type) => count > 0 && (groups[type] = new Int32Array(count)));
  for (let i = 0; i < shape.length; i++) groups[cells[shape[i]]][--counts[cells[shape[i]]]] = shape[i];
  return new Map(groups.flatMap((group, type) => [[type, group] as const]));
}

export function paintCells(doc: Doc, shape: Int32Array, brush: Brush): void {
  const { level } = doc;
  const changes = [...groupsOf(level, shape)]
    .map(([type, cells]) => ({ cells, before: level.cellTypes[type], after: brush(level.cellTypes[type]) }))
    .filter(({ before, after }) => !isSame(before, after));
  const count = changes.reduce((sum, { cells }) => sum + cells.length, 0);
  if (count === 0) return;

  function write(side: 'before' | 'after'): void {
    if (count > BULK) doc.level = { ...doc.level };
    for (const { cells, [side]: type } of side === 'after' ? changes : changes.toReversed()) {
      const index = setIndex(doc.level, cells[0], type);
      if (count > BULK) for (let i = 1; i < cells.length; i++) doc.level.cells[cells[i]] = index;
      else for (let i = 1; i < cells.length; i++) setIndex(doc.level, cells[i], type);
    }
  }
  doc.edit({ apply: () => write('after'), revert: () => write('before'), bytes: 4 * count });
}
