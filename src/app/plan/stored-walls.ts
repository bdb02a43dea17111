// Keeps the walls that the user draws in the sandbox. Each tab stores what it has changed, and shows what is stored.

import * as v from 'valibot';
import { MAX_COORDINATE } from '../../level/level.ts';
import type { LineSegment } from '../../visibility/occluders.ts';
import { remember } from '../storage.ts';
import { toast } from '../toasts.ts';
import { drawnWalls, isDrawn, putWall, removeWall } from './board.ts';
import type { PlanState } from './state.ts';

const NOT_STORED = "This browser's storage is full or blocked, so your walls will not outlast this page.";

const keyOf = ({ from, to }: LineSegment): string => [...from, ...to].join();

function without(walls: readonly LineSegment[], others: readonly LineSegment[]): LineSegment[] {
  const keys = new Set(others.map(keyOf));
  return walls.filter((wall) => !keys.has(keyOf(wall)));
}

/** Puts the stored walls in the sandbox. Returns the function that stores its changes. */
export function persistWalls(state: PlanState, onChange: () => void): () => void {
  const coordinate = v.pipe(v.number(), v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));
  const point = v.tuple([coordinate, coordinate]);
  const stored = remember<LineSegment[]>('sandbox', v.array(v.object({ from: point, to: point })), []);
  /** The stored walls, as this tab last read or wrote them. */
  let known: LineSegment[] = [];
  let isAtRisk = false;

  function pull(): void {
    const { sandbox } = state;
    const walls = stored.get();
    const gone = new Set(without(known, walls).map(keyOf));
    for (const [id, wall] of sandbox.walls) if (isDrawn(id) && gone.has(keyOf(wall))) removeWall(sandbox, id);
    for (const wall of without(without(walls, known), drawnWalls(sandbox))) putWall(sandbox, undefined, wall);
    known = walls;
    onChange();
  }

  pull();
  stored.onChange(pull);
  window.addEventListener('beforeunload', (event) => isAtRisk && event.preventDefault());
  return () => {
    pull();
    const walls = drawnWalls(state.sandbox);
    if (without(walls, known).length + without(known, walls).length === 0) return;
    isAtRisk = !stored.set((known = walls));
    if (isAtRisk) toast(NOT_STORED, 'warning');
  };
}
