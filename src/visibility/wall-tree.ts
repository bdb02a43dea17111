// Free-standing walls, kept in an R-tree: a query opens only the boxes that it can see into.

import RBush from 'rbush';
import { blocks, squaredDistanceTo, touchesBox, type Box, type Line, type LineSegment } from './geometry.ts';
import type { Horizon } from './horizon.ts';

export interface Wall extends Line, Box {}
type WallTree = RBush<Wall>;

/** The shape in which rbush exports its tree. */
type Node = Box & ({ leaf: true; children: Wall[] } | { leaf: false; children: Node[] });

const rootOf = (tree: WallTree): Node => tree.toJSON() as Node;

/** Copies the coordinates, so that the caller may reuse its arrays. */
export function toWall({ from, to }: LineSegment): Wall {
  const [x1, y1, x2, y2] = [from[0], from[1], to[0], to[1]];
  const [minX, minY, maxX, maxY] = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
  return { x1, y1, x2, y2, minX, minY, maxX, maxY };
}

export const hasLength = (wall: Line): boolean => wall.x1 !== wall.x2 || wall.y1 !== wall.y2;

export function createWallTree(walls: readonly Wall[]): WallTree {
  return new RBush<Wall>().load(walls);
}

export function wallsBlock(tree: WallTree, sight: Line): boolean {
  const visit = (node: Node): boolean =>
    node.leaf
      ? node.children.some((wall) => blocks(wall, sight) && hasLength(wall))
      : node.children.some((child) => touchesBox(sight, child) && visit(child));
  return visit(rootOf(tree));
}

export function addWalls(tree: WallTree, horizon: Horizon): void {
  const visit = (node: Node): void => {
    if (node.leaf) {
      node.children.forEach((wall) => horizon.add(wall.x1, wall.y1, wall.x2, wall.y2, 'wall'));
      return;
    }
    for (const child of nearestFirst(node.children, horizon)) if (!horizon.hides(child)) visit(child);
  };
  visit(rootOf(tree));
}

/** An insertion sort: on a node's few children it is several times faster than `toSorted`. */
function nearestFirst(nodes: Node[], { x, y }: Horizon): Node[] {
  const sorted: Node[] = [];
  const distances: number[] = [];
  for (const node of nodes) {
    const distance = squaredDistanceTo(node, x, y);
    let at = sorted.length;
    for (; at > 0 && distances[at - 1] > distance; at--) {
      sorted[at] = sorted[at - 1];
      distances[at] = distances[at - 1];
    }
    sorted[at] = node;
    distances[at] = distance;
  }
  return sorted;
}
