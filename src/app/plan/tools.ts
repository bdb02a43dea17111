// What the pointer does to a board.

import type { Point, LineSegment } from '../../visibility/occluders.ts';
import { putWall, removeWall, type Board } from './board.ts';
import { acrossOf } from './cone.ts';
import type { Drag, Gestures } from '../map/gestures.ts';
import { distanceBetween, distanceToWall } from '../map/geometry.ts';
import { moved, toMap } from '../map/viewport.ts';
import { playerOf, ridesOnPlayer, type PlanState, type PlanTool } from './state.ts';

/** How near a press must be to take hold of something, in pixels. */
const MOUSE_REACH = 12;
const FINGER_REACH = 22;

type Target = { watcher: number } | { wall: number; segment: LineSegment; ends: (keyof LineSegment)[] };

/** The watcher or wall under a pixel. A wall is held by one end, or by both. */
export function targetAt(
  { viewport, watchers, walls }: Board,
  pixel: Point,
  reach = MOUSE_REACH,
): Target | undefined {
  const point = toMap(viewport, pixel);
  const isNear = (other: Point): boolean => distanceBetween(point, other) * viewport.scale <= reach;
  const watcher = watchers.findLastIndex(isNear);
  if (watcher >= 0) return { watcher };
  const [nearest] = [...walls].sort(([, a], [, b]) => distanceToWall(a, point) - distanceToWall(b, point));
  if (!nearest || distanceToWall(nearest[1], point) * viewport.scale > reach) return undefined;
  const [wall, segment] = nearest;
  const end = (['to', 'from'] as const).find((name) => isNear(segment[name]));
  return { wall, segment, ends: end ? [end] : ['from', 'to'] };
}

export function erase(board: Board, target: Target | undefined): void {
  if (!target) return;
  if ('watcher' in target) board.watchers.splice(target.watcher, 1);
  else removeWall(board, target.wall);
}

/** An end that comes near the end of another wall joins it, so that a drawn room lets no light out. */
function snapped({ walls, viewport }: Board, point: Point, own?: number): Point {
  const ends = [...walls].flatMap(([id, { from, to }]) => (id === own ? [] : [from, to]));
  return ends.find((end) => distanceBetween(end, point) * viewport.scale <= MOUSE_REACH) ?? point;
}

function dragTarget(board: Board, target: Target, start: Point): Drag {
  const place = (at: Point): void => {
    const [x, y] = toMap(board.viewport, at);
    if ('watcher' in target) {
      board.watchers[target.watcher] = [x, y];
      return;
    }
    const { wall, segment, ends } = target;
    const shifted = ([endX, endY]: Point): Point => [endX + x - start[0], endY + y - start[1]];
    const changed =
      ends.length === 1
        ? { [ends[0]]: snapped(board, [x, y], wall) }
        : { from: shifted(segment.from), to: shifted(segment.to) };
    putWall(board, wall, { ...segment, ...changed });
  };
  return { move: place };
}

function drawWall(board: Board, start: Point): Drag {
  const from = snapped(board, start);
  let wall: number | undefined;
  return {
    move: (at) =>
      (wall = putWall(board, wall, { from, to: snapped(board, toMap(board.viewport, at), wall) })),
    cancel: () => wall !== undefined && removeWall(board, wall),
  };
}

const isEnd = (target: Target): boolean => 'ends' in target && target.ends.length === 1;

export function cursorFor(tool: PlanTool, target: Target | undefined): string {
  if (!target || (tool === 'wall' && isEnd(target))) return '';
  return tool === 'erase' ? 'pointer' : 'move';
}

function press(state: PlanState, pixel: Point, { button, pointerType }: PointerEvent): Drag {
  const { board, tool } = state;
  const point = toMap(board.viewport, pixel);
  const byFinger = pointerType === 'touch';
  const target = tool === 'walk' ? undefined : targetAt(board, pixel, byFinger ? FINGER_REACH : MOUSE_REACH);
  const pan = (to: Point, from: Point): void => {
    board.viewport = moved(board.viewport, from, to);
    if (!byFinger) state.pointer = to;
  };
  if (button === 2 || (button === 0 && tool === 'erase'))
    return { move: pan, tap: () => erase(board, target) };
  if (button !== 0) return { move: pan };
  // What the mouse holds, it no longer points at. With the wall tool, an end is where the next wall starts.
  if (target) state.pointer = undefined;
  if (tool === 'wall' && (!target || isEnd(target))) return drawWall(board, point);
  if (target) return dragTarget(board, target, point);
  if (tool === 'watcher') return { move: pan, tap: () => board.watchers.push(point) };
  if (tool === 'walk') return { move: pan, tap: () => (state.across = acrossOf(state.view, point)) };
  if (ridesOnPlayer(state)) return { move: pan };
  const lead = (at: Point): void => void (board.light = toMap(board.viewport, at));
  return { move: byFinger ? lead : pan, tap: () => lead(pixel) };
}

export function gesturesFor(state: PlanState): Gestures {
  return {
    hover: (at) => (state.pointer = at),
    press: (at, event) => press(state, at, event),
    pinch: (from, to, zoom) => (state.board.viewport = moved(state.board.viewport, from, to, zoom)),
  };
}

/** The light follows the mouse while that is over the canvas and holds nothing, and else rests where it was put. */
export function lightOf(state: PlanState): Point {
  if (ridesOnPlayer(state)) return playerOf(state);
  return state.tool === 'light' && state.pointer
    ? toMap(state.board.viewport, state.pointer)
    : state.board.light;
}
