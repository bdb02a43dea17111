// One ray's DDA, cell by cell.

import type { Level } from '../../level/level.ts';
import type { Trace } from '../../validation/trace.ts';
import type { Bounds, Point } from '../../visibility/occluders.ts';
import { drawPlayer } from './draw-actors.ts';
import { drawGrid, drawPlainMap } from './draw-map.ts';
import { boundsAround } from './geometry.ts';
import { fitted } from './viewport.ts';
import {
  disc,
  fill,
  halo,
  INK,
  ink,
  label,
  pathThrough,
  sizeCanvas,
  startDrawing,
  stroke,
  type Pen,
} from './pen.ts';

/** Below this many pixels per cell, marks on the grid lines would hide the ray. */
const MARKS_FROM = 10;
export const TRACE_DIMMING = 0.82;

export function pointAt({ origin, direction }: Trace, depth: number): Point {
  return [origin[0] + direction[0] * depth, origin[1] + direction[1] * depth];
}

export function boundsOfTrace(trace: Trace): Bounds {
  return boundsAround([pointAt(trace, 0), pointAt(trace, trace.depth)], 1.5 + trace.depth / 20);
}

/** The two grid lines that the ray could cross next, each with its depth. */
function drawChoice(pen: Pen, trace: Trace, step: number): void {
  const { cell, nextX, nextY } = trace.steps[step];
  [nextX, nextY].forEach((depth, axis) => {
    if (depth === Infinity) return;
    const color = axis ? INK.nextY : INK.nextX;
    const crossing = pointAt(trace, depth);
    const along = [cell[1 - axis], cell[1 - axis] + 1, crossing[1 - axis]];
    const ends = [Math.min(...along), Math.max(...along)].map((value): Point =>
      axis ? [value, crossing[1]] : [crossing[0], value],
    );
    const nearer = depth === Math.min(nextX, nextY);
    stroke(pen, ink(color, nearer ? 1 : 0.7), nearer ? 3 : 1.5, pathThrough(ends));
    fill(pen, ink(nearer ? color : INK.night), disc(pen, crossing, 5));
    stroke(pen, ink(color), 2, disc(pen, crossing, 5));
    label(pen, `${axis ? 'y' : 'x'} line ${depth.toFixed(2)}`, crossing, axis ? [-72, 0] : [56, 0], color);
  });
}

/** Draws the walk up to one of its steps. */
export function drawWalk(pen: Pen, trace: Trace, step: number): void {
  const { steps } = trace;
  if (steps.length === 0) return;
  const done = step === steps.length - 1;
  const [eye, hit] = [pointAt(trace, 0), pointAt(trace, trace.depth)];
  const reached = done ? hit : pointAt(trace, steps[step].depth);
  const [visited, current] = [new Path2D(), new Path2D()];
  for (const { cell } of steps.slice(0, step)) visited.rect(...cell, 1, 1);
  current.rect(...steps[step].cell, 1, 1);
  fill(pen, ink(INK.sight, 0.16), visited);
  stroke(pen, ink(INK.sight, 0.35), 1, visited);
  fill(pen, ink(INK.light, 0.3), current);
  stroke(pen, ink(INK.light), 1.5, current);
  stroke(pen, ink(INK.white, 0.55), 1.25, pathThrough([reached, hit]), 4);
  stroke(pen, ink(INK.glare), 2.25, pathThrough([eye, reached]));
  for (let i = 1; i <= step && pen.viewport.scale >= MARKS_FROM; i++) {
    const color = steps[i].cell[0] === steps[i - 1].cell[0] ? INK.nextY : INK.nextX;
    fill(pen, ink(color), disc(pen, pointAt(trace, steps[i].depth), 3.5));
  }
  if (!done) return drawChoice(pen, trace, step);
  halo(pen, hit, 30, INK.light, 1);
  fill(pen, ink(INK.white), disc(pen, hit, 4));
}

/** The choice that the DDA makes at one step, in words. */
export function describeStep({ steps, face, depth }: Trace, step: number): string {
  if (steps.length === 0) return 'The camera is inside a wall or outside the map, so no ray starts.';
  const { cell, nextX, nextY } = steps[step];
  const place = `Step ${step + 1} of ${steps.length}, in cell (${cell.join(', ')}).`;
  if (step === steps.length - 1) {
    if (face === 'sky') return `${place} Nothing is left to hit: the pixel shows the sky.`;
    const surface = /^(west|east|north|south)$/.test(face) ? `${face} face` : face;
    return `${place} The ray hits its ${surface} at depth ${depth.toFixed(2)}.`;
  }
  const [dx, dy] = steps[step + 1].cell.map((value, axis) => value - cell[axis]);
  const way = dx ? (dx > 0 ? 'east' : 'west') : dy > 0 ? 'south' : 'north';
  const [x, y] = [nextX, nextY].map((next) => (next === Infinity ? '∞' : next.toFixed(2)));
  return `${place} The next x line is at depth ${x}, the next y line at ${y}. The ${dx ? 'x' : 'y'} line comes first: go ${way}.`;
}

/** Draws one ray's walk up to a step, on the part of the level around it. The canvas keeps its size on the page. */
export function drawTrace(
  canvas: HTMLCanvasElement,
  level: Level,
  trace: Trace,
  step = trace.steps.length - 1,
): void {
  const size = { width: canvas.clientWidth || canvas.width, height: canvas.clientHeight || canvas.height };
  const isInWall = trace.steps.length === 0;
  const viewport = fitted(size, isInWall ? [0, 0, level.width, level.height] : boundsOfTrace(trace));
  if (canvas.clientWidth > 0) sizeCanvas(canvas, viewport);
  const pen = startDrawing(canvas, viewport);
  drawPlainMap(pen, level, TRACE_DIMMING);
  drawGrid(pen, 0.16, level);
  if (isInWall) return;
  drawWalk(pen, trace, step);
  const { origin, direction } = trace;
  drawPlayer(pen, {
    x: origin[0],
    y: origin[1],
    angle: (Math.atan2(direction[1], direction[0]) * 180) / Math.PI,
  });
}
