// A board is what the 2D view shows: a level, or the sandbox. Each keeps its own light, watchers and viewport.

import { hash } from '../../assets/textures/noise.ts';
import { cellTypeAt, type Level } from '../../level/level.ts';
import {
  createOccluders,
  type Bounds,
  type Occluders,
  type Point,
  type LineSegment,
} from '../../visibility/occluders.ts';
import { ahead, distanceBetween, distanceToWall } from '../map/geometry.ts';
import { UNSIZED, type Viewport } from '../map/viewport.ts';
import { isFilled } from '../map/map-images.ts';

const SANDBOX_WIDTH = 16;
const SANDBOX_HEIGHT = 10;
const SANDBOX_WALLS = 8;
/** How far to look for open ground when the light would start inside a wall, in cells. */
const OPEN_SEARCH = 24;

export interface Board {
  /** The sandbox has a seed instead. */
  readonly level?: Level;
  readonly seed?: string;
  readonly bounds: Bounds;
  readonly occluders: Occluders;
  /** Free-standing walls, by their ids in `occluders`. */
  readonly walls: Map<number, LineSegment>;
  readonly watchers: Point[];
  viewport: Viewport;
  /** Where the light rests while no pointer leads it. */
  light: Point;
}

/** A board's viewport and light depend on the size of the pane, so `resizeBoard` sets them when it first shows. */
export function levelBoard(level: Level): Board {
  const bounds: Bounds = [0, 0, level.width, level.height];
  return {
    level,
    bounds,
    occluders: createOccluders(level),
    walls: new Map(),
    watchers: [],
    viewport: UNSIZED,
    light: [0, 0],
  };
}

export function sandboxBoard(seed: string, drawn: readonly LineSegment[]): Board {
  const walls = [...randomWalls(seed), ...drawn];
  return {
    seed,
    bounds: [0, 0, SANDBOX_WIDTH, SANDBOX_HEIGHT],
    occluders: createOccluders(walls),
    walls: new Map(walls.entries()),
    watchers: [],
    viewport: UNSIZED,
    light: [0, 0],
  };
}

export const isDrawn = (id: number): boolean => id >= SANDBOX_WALLS;

/** The walls of a sandbox that the user drew. */
export const drawnWalls = ({ walls }: Board): LineSegment[] =>
  [...walls].flatMap(([id, wall]) => (isDrawn(id) ? [wall] : []));

/** A sandbox with new random walls, that keeps what the user added to the old one. */
export function reseeded(board: Board, seed = newSeed()): Board {
  const { watchers, viewport, light } = board;
  return { ...sandboxBoard(seed, drawnWalls(board)), watchers, viewport, light };
}

/** Moves a wall, or without an id adds one. Returns its id. */
export function putWall(board: Board, id: number | undefined, segment: LineSegment): number {
  if (id === undefined) id = board.occluders.add(segment);
  else board.occluders.move(id, segment);
  board.walls.set(id, segment);
  return id;
}

export function removeWall(board: Board, id: number): void {
  if (board.walls.delete(id)) board.occluders.remove(id);
}

export const newSeed = (): string => String(Math.floor(Math.random() * 1e6));

/** The same walls for the same text. They keep clear of the centre, where the light starts. */
export function randomWalls(seed: string): LineSegment[] {
  const key = [...seed].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
  let draws = 0;
  const random = (): number => hash(draws++, 0, key);
  const walls: LineSegment[] = [];
  while (walls.length < SANDBOX_WALLS) {
    const from: Point = [random() * SANDBOX_WIDTH, random() * SANDBOX_HEIGHT];
    const to = ahead(from, random() * 2 * Math.PI, 1.5 + random() * 3);
    const inside = to[0] > 0 && to[0] < SANDBOX_WIDTH && to[1] > 0 && to[1] < SANDBOX_HEIGHT;
    if (inside && distanceToWall({ from, to }, [SANDBOX_WIDTH / 2, SANDBOX_HEIGHT / 2]) > 1.5)
      walls.push({ from, to });
  }
  return walls;
}

/** A point itself if a light there would shine, else the middle of the nearest open cell. */
export function openGroundNear(level: Level, point: Point): Point {
  const isOpen = ([x, y]: Point): boolean => {
    const type = cellTypeAt(level, x, y);
    return type !== undefined && !isFilled(type);
  };
  // prettier-ignore
  const surroundings = [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(([dx, dy]): Point => [point[0] + dx / 4, point[1] + dy / 4]);
  if (surroundings.every(isOpen)) return point;
  let nearest: Point = [level.start.x, level.start.y];
  for (let dy = -OPEN_SEARCH; dy <= OPEN_SEARCH; dy++) {
    for (let dx = -OPEN_SEARCH; dx <= OPEN_SEARCH; dx++) {
      const middle: Point = [Math.floor(point[0]) + dx + 0.5, Math.floor(point[1]) + dy + 0.5];
      if (isOpen(middle) && distanceBetween(middle, point) < distanceBetween(nearest, point))
        nearest = middle;
    }
  }
  return nearest;
}
