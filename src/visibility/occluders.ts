// Line of sight among free-standing walls, all that is solid in a level, or both.

import type { Level } from '../level/level.ts';
import { checkBounds, checkEye, checkSegment } from './checks.ts';
import type { Bounds, Eye, Point, LineSegment } from './geometry.ts';
import { Horizon } from './horizon.ts';
import { addLevel, eyeHeightAt, levelBlocks } from './level-sight.ts';
import { clipPolygon, edgesOf, polygonOf, type VisibleEdge } from './outline.ts';
import { addWalls, createWallTree, hasLength, toWall, wallsBlock, type Wall } from './wall-tree.ts';

export type { Bounds, Eye, Point, LineSegment, VisibleEdge };

export interface Occluders {
  /** Symmetric. Touching a wall's end blocks; a wall through either point, or of zero length, does not. */
  canSee(a: Eye, b: Eye): boolean;
  /** All that a viewer sees at eye level within the bounds, as a polygon that runs clockwise on the map. */
  visibleFrom(viewer: Eye, bounds: Bounds): [number, number][];
  /** Where sight ends, clockwise round the viewer. The bounds grow, if need be, to surround the viewer. */
  edgesFrom(viewer: Eye, bounds: Bounds): VisibleEdge[];
  /** Returns the new wall's id. The segments given at the start have their indices as ids. */
  add(segment: LineSegment): number;
  move(id: number, segment: LineSegment): void;
  remove(id: number): void;
}

/** Those of a level follow its edits: doors as they open, and cells and segments as they change. */
export function createOccluders(source: readonly LineSegment[] | Level): Occluders {
  const isLevel = typeof source === 'object' && source !== null && 'cellTypes' in source;
  if (!isLevel && !Array.isArray(source))
    throw new TypeError('createOccluders takes an array of { from, to } segments, or a level from loadLevel');
  const level = isLevel ? source : undefined;
  const initial = isLevel ? [] : Array.from<LineSegment, Wall>(source, checkedWall);
  const walls = new Map(initial.entries());
  const tree = createWallTree(initial);
  let nextId = walls.size;

  function wallWithId(id: number): Wall {
    const wall = walls.get(id);
    if (!wall) throw new RangeError(`There is no wall with the id ${id}`);
    return wall;
  }

  function place(id: number, wall: Wall): void {
    walls.set(id, wall);
    tree.insert(wall);
  }

  function edgesFrom(viewer: Eye, bounds: Bounds): VisibleEdge[] {
    checkEye(viewer, 'The viewer');
    checkBounds(bounds);
    const [x, y] = viewer;
    const margin = 1 + Math.abs(x) + Math.abs(y);
    const horizon = new Horizon(x, y, {
      minX: bounds[0] < x ? bounds[0] : x - margin,
      minY: bounds[1] < y ? bounds[1] : y - margin,
      maxX: bounds[2] > x ? bounds[2] : x + margin,
      maxY: bounds[3] > y ? bounds[3] : y + margin,
    });
    if (level) addLevel(level, horizon, heightOf(level, viewer));
    addWalls(tree, horizon);
    return edgesOf(horizon);
  }

  return {
    edgesFrom,
    canSee(a, b) {
      checkEye(a, 'The first point');
      checkEye(b, 'The second point');
      // One order for the two, so that a sloping line's heights are rounded alike both ways.
      if ((a[0] - b[0] || a[1] - b[1]) > 0) [a, b] = [b, a];
      const sight = { x1: a[0], y1: a[1], x2: b[0], y2: b[1] };
      if (!hasLength(sight)) return true;
      if (level && levelBlocks(level, sight, heightOf(level, a), heightOf(level, b))) return false;
      return !wallsBlock(tree, sight);
    },
    visibleFrom(viewer, bounds) {
      const polygon = polygonOf(edgesFrom(viewer, bounds));
      const [x, y] = viewer;
      const surrounded = bounds[0] < x && bounds[1] < y && bounds[2] > x && bounds[3] > y;
      return surrounded ? polygon : clipPolygon(polygon, bounds);
    },
    add(segment) {
      place(nextId, checkedWall(segment, nextId));
      return nextId++;
    },
    move(id, segment) {
      const moved = checkedWall(segment, id);
      tree.remove(wallWithId(id));
      place(id, moved);
    },
    remove(id) {
      tree.remove(wallWithId(id));
      walls.delete(id);
    },
  };
}

const heightOf = (level: Level, [x, y, z]: Eye): number => z ?? eyeHeightAt(level, x, y);

function checkedWall(segment: LineSegment, id: number): Wall {
  checkSegment(segment, id);
  return toWall(segment);
}
