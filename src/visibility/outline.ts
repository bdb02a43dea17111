// Reads a finished horizon as edges and as a polygon.

import type { Direction } from './directions.ts';
import { pointBetween, sideOf, turn, type Bounds } from './geometry.ts';
import type { Face, Horizon, Wedge } from './horizon.ts';

/** A straight stretch on which sight ends. It runs clockwise round the viewer. */
export interface VisibleEdge {
  from: [number, number];
  to: [number, number];
  /** `false` where sight reaches the bounds without meeting a wall. */
  blocked: boolean;
}

function inLine(a: Face, b: Face): boolean {
  if (a.kind !== b.kind) return false;
  return a === b || a.kind === 'contact' || (sideOf(a, b.x2, b.y2) === 0 && sideOf(a, b.x1, b.y1) === 0);
}

function pointOn(face: Face, { x, y, crossing }: Direction, eye: Horizon): [number, number] {
  if (face.kind === 'contact') return [eye.x, eye.y];
  const isEnd = (x === face.x1 && y === face.y1) || (x === face.x2 && y === face.y2);
  if (isEnd || crossing?.includes(face) || sideOf(face, x, y) === 0) return [x, y];
  return pointBetween(
    face,
    turn(x, y, face.x1, face.y1, eye.x, eye.y),
    turn(x, y, face.x2, face.y2, eye.x, eye.y),
  );
}

export function edgesOf(horizon: Horizon): VisibleEdge[] {
  const { first, last } = horizon;
  const edges: VisibleEdge[] = [];
  for (let wedge = first; wedge.next; wedge = wedge.next) {
    const { face, previous } = wedge;
    const to = pointOn(face, wedge.next, horizon);
    if (previous && inLine(previous.face, face)) edges[edges.length - 1].to = to;
    else edges.push({ from: pointOn(face, wedge, horizon), to, blocked: face.kind !== 'limit' });
  }
  // The circle was cut open due east, perhaps in the middle of a wall.
  if (edges.length > 1 && inLine((last.previous as Wedge).face, first.face))
    edges[0].from = (edges.pop() as VisibleEdge).from;
  return edges;
}

/** Leaves out repeated corners. What has no area becomes the empty polygon. */
function tidy(corners: [number, number][]): [number, number][] {
  const distinct: [number, number][] = [];
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    const next = corners[(i + 1) % corners.length];
    if (corner[0] !== next[0] || corner[1] !== next[1]) distinct.push(corner);
  }
  return distinct.length < 3 ? [] : distinct;
}

export function polygonOf(edges: VisibleEdge[]): [number, number][] {
  const corners = [];
  for (let i = 0; i < edges.length; i++) corners.push(edges[i].from, edges[i].to);
  return tidy(corners);
}

/** Sutherland-Hodgman clipping. Parts that the bounds cut apart stay joined along the border. */
export function clipPolygon(polygon: [number, number][], bounds: Bounds): [number, number][] {
  const clipped = bounds.reduce((corners, limit, side) => {
    const axis = side % 2;
    const inward = side < 2 ? 1 : -1;
    return corners.flatMap((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const [fromDepth, toDepth] = [(from[axis] - limit) * inward, (to[axis] - limit) * inward];
      const kept = fromDepth >= 0 ? [from] : [];
      if (fromDepth >= 0 === toDepth >= 0) return kept;
      const cut = pointBetween({ x1: from[0], y1: from[1], x2: to[0], y2: to[1] }, fromDepth, toDepth);
      cut[axis] = limit;
      return [...kept, cut];
    });
  }, polygon);
  return tidy(clipped);
}
