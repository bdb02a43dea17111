// A level's solid cells as a quadtree. Layer n holds one byte for each square of 2^n cells a side, so a query
// steps over open ground, and takes in a thick wall, a whole square at a time.

import { cached } from '../level/cached.ts';
import { SKY, type CellType, type Level } from '../level/level.ts';
import { squaredDistanceTo, touchesBox, type Box, type Line } from './geometry.ts';
import type { Horizon } from './horizon.ts';

/** Flags for what a square holds, so that a parent is the OR of its children. */
const OPEN = 1;
const SOLID = 2;

interface Layer {
  readonly width: number;
  readonly height: number;
  readonly squares: Uint8Array;
}

/** From single cells up to one square that covers the map. */
export type CellTree = readonly Layer[];

/** Sight is flat: a wall blocks it however low, and an open cell only if its ceiling meets its floor. */
export function blocksSight(type: CellType): boolean {
  return type.kind === 'wall' || (type.ceiling !== SKY && type.ceilingHeight <= type.floorHeight);
}

/** Beyond the map, all is open. */
function squareAt({ width, height, squares }: Layer, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? squares[y * width + x] : OPEN;
}

function halve(fine: Layer): Layer {
  const [width, height] = [Math.ceil(fine.width / 2), Math.ceil(fine.height / 2)];
  const squares = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < fine.height; y += 2)
    for (let x = 0; x < fine.width; x += 2)
      squares[at++] =
        squareAt(fine, x, y) |
        squareAt(fine, x + 1, y) |
        squareAt(fine, x, y + 1) |
        squareAt(fine, x + 1, y + 1);
  return { width, height, squares };
}

export const cellTreeOf = /* @__PURE__ */ cached(({ width, height, cells, cellTypes }: Level): CellTree => {
  const flags = Uint8Array.from(cellTypes, (type) => (blocksSight(type) ? SOLID : OPEN));
  const squares = new Uint8Array(cells.length);
  for (let i = 0; i < cells.length; i++) squares[i] = flags[cells[i]];
  let layer: Layer = { width, height, squares };
  const layers = [layer];
  while (layer.squares.length > 1) layers.push((layer = halve(layer)));
  return layers;
});

/** Visits solid squares from near to far, skipping boxes that fail `matters`, until `visit` returns true. */
function someSolid(
  tree: CellTree,
  fromX: number,
  fromY: number,
  matters: (box: Box) => boolean,
  visit: (box: Box) => boolean,
): boolean {
  const descend = (depth: number, x: number, y: number): boolean => {
    const square = squareAt(tree[depth], x, y);
    if (square === OPEN) return false;
    const box = { minX: x << depth, minY: y << depth, maxX: (x + 1) << depth, maxY: (y + 1) << depth };
    if (!matters(box)) return false;
    if (square === SOLID) return visit(box);
    const nearX = 2 * x + Number(2 * fromX > box.minX + box.maxX);
    const nearY = 2 * y + Number(2 * fromY > box.minY + box.maxY);
    return (
      descend(depth - 1, nearX, nearY) ||
      descend(depth - 1, nearX ^ 1, nearY) ||
      descend(depth - 1, nearX, nearY ^ 1) ||
      descend(depth - 1, nearX ^ 1, nearY ^ 1)
    );
  };
  return descend(tree.length - 1, 0, 0);
}

/** Whether both ends lie on one straight face of a wall, which then is a wall through them and does not block. */
function runsAlongFace(cells: Layer, { x1, y1, x2, y2 }: Line): boolean {
  const vertical = x1 === x2;
  const [line, from, to] = vertical ? [x1, y1, y2] : [y1, x1, x2];
  if ((!vertical && y1 !== y2) || !Number.isInteger(line)) return false;
  const at = (across: number, along: number): number =>
    vertical ? squareAt(cells, across, along) : squareAt(cells, along, across);
  const first = Math.floor(Math.min(from, to));
  const before = at(line - 1, first);
  for (let along = first; along < Math.max(from, to); along++)
    if (at(line - 1, along) !== before || at(line, along) === before) return false;
  return true;
}

export function cellsBlock(tree: CellTree, sight: Line): boolean {
  const touched = (box: Box): boolean => touchesBox(sight, box);
  return someSolid(tree, sight.x1, sight.y1, touched, () => true) && !runsAlongFace(tree[0], sight);
}

export function addCells(tree: CellTree, horizon: Horizon): void {
  const { x, y } = horizon;
  const addSquare = (box: Box): boolean => {
    const { minX, minY, maxX, maxY } = box;
    // Seen from outside, a square shows one or two faces. From its border or within, it swallows sight.
    const inContact = squaredDistanceTo(box, x, y) === 0;
    const kind = inContact ? 'contact' : 'wall';
    if (inContact || x < minX) horizon.add(minX, minY, minX, maxY, kind);
    if (inContact || x > maxX) horizon.add(maxX, minY, maxX, maxY, kind);
    if (inContact || y < minY) horizon.add(minX, minY, maxX, minY, kind);
    if (inContact || y > maxY) horizon.add(minX, maxY, maxX, maxY, kind);
    return false;
  };
  someSolid(tree, x, y, (box) => !horizon.hides(box), addSquare);
}
