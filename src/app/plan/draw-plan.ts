// One frame of the 2D view, and one of the minimap.

import { cached } from '../../level/cached.ts';
import { changesOf } from '../../level/changes.ts';
import type { Level } from '../../level/level.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../sim/scalar.ts';
import { coneOf, traceAcross } from './cone.ts';
import { drawCone, drawHandles, drawPlayer, drawSegments, drawWatcher } from './draw-actors.ts';
import { drawLampGlow, drawLampLight, drawLamps } from './draw-lamps.ts';
import { dimFloors, drawBulb, drawLitArea, drawLitFaces, drawRays, shine } from './draw-light.ts';
import { drawFloors, drawGrid, drawPlainMap, drawWalls } from './draw-map.ts';
import { drawSheets, drawSprites } from './draw-things.ts';
import { drawWalk, TRACE_DIMMING } from './draw-trace.ts';
import { fitted, type Lens } from './lens.ts';
import {
  disc,
  fade,
  fill,
  INK,
  ink,
  pathThrough,
  sizeCanvas,
  startDrawing,
  startOnTopOf,
  stroke,
  type Pen,
} from './pen.ts';
import { playerOf, type PlanState } from './state.ts';
import { cursorFor, lightOf, targetAt } from './tools.ts';

const SANDBOX_FLOOR = '44 52 84';
/** Pixels per cell, where the whole map does not fit at that size. */
const MINIMAP_SCALE = 5;
/** Lights move with no notice, so the minimap redraws theirs at this interval, in milliseconds. */
const LIGHTS_REDRAW = 100;

const backdropsOf = /* @__PURE__ */ cached<Level, { canvas: HTMLCanvasElement; key?: string }>(() => ({
  canvas: document.createElement('canvas'),
}));

function drawLighting(pen: Pen, state: PlanState): void {
  const { level, occluders, walls } = state.board;
  const light = shine(pen, occluders, lightOf(state));
  if (level) drawFloors(pen, level);
  else fill(pen, ink(SANDBOX_FLOOR));
  if (state.lighting === 'exact') drawLitArea(pen, light);
  if (state.lighting === 'rays') dimFloors(pen);
  if (level && state.lighting === 'lamps') drawLampLight(pen, level, 0.25);
  else if (level) drawLampGlow(pen, level);
  drawGrid(pen, 0.07, level);
  if (state.lighting === 'rays') drawRays(pen, light, state.rayCount);
  if (level) {
    drawWalls(pen, level);
    drawSheets(pen, level);
    drawSprites(pen, level);
    drawLamps(pen, level);
  }
  drawSegments(pen, walls.values());
  if (state.lighting === 'exact') drawLitFaces(pen, light);
  if (state.lighting !== 'lamps') drawBulb(pen, light.at);
}

export function drawPlan(canvas: HTMLCanvasElement, state: PlanState): void {
  const { board, view, tool, pointer } = state;
  sizeCanvas(canvas, board.lens);
  const pen = startDrawing(canvas, board.lens);
  const stepping = tool === 'walk';
  if (stepping) {
    drawPlainMap(pen, view.level, TRACE_DIMMING);
    drawGrid(pen, 0.2, view.level);
    drawSheets(pen, view.level);
  } else drawLighting(pen, state);
  if (board.level && state.showsCone) drawCone(pen, playerOf(state), coneOf(view), stepping ? 0.3 : 1);
  if (stepping) {
    const trace = traceAcross(view, state.across);
    drawWalk(pen, trace, Math.min(state.step, trace.steps.length - 1));
  } else {
    const target = pointer && targetAt(board, pointer);
    canvas.style.cursor = cursorFor(tool, target);
    drawHandles(pen, board.walls.values(), target && 'wall' in target ? target.segment : undefined);
    // The sandbox has no player, and its watchers look for the light.
    const quarry = board.level ? playerOf(state) : lightOf(state);
    for (const watcher of board.watchers) drawWatcher(pen, board.occluders, watcher, quarry);
  }
  if (board.level) drawPlayer(pen, view.camera);
}

function minimapLens({ view: { level, camera } }: PlanState, side: number): Lens {
  const whole = fitted({ width: side, height: side }, [-0.5, -0.5, level.width + 0.5, level.height + 0.5]);
  if (whole.scale >= MINIMAP_SCALE) return whole;
  // The view stops at the edges of the map, so that none of it is spent on nothing.
  const reach = side / 2 / MINIMAP_SCALE - 1;
  const middle = (at: number, size: number): number =>
    size < 2 * reach ? size / 2 : clamp(at, reach, size - reach);
  return {
    ...whole,
    scale: MINIMAP_SCALE,
    centre: [middle(camera.x, level.width), middle(camera.y, level.height)],
  };
}

/** The minimap's cells and their light, which cost more than all the rest of it and change far less. */
function backdropOf(level: Level, lens: Lens): HTMLCanvasElement {
  const lights = level.lights.length > 0 && Math.floor(performance.now() / LIGHTS_REDRAW);
  const key = JSON.stringify([changesOf(level).revision, lens, devicePixelRatio, lights]);
  const backdrop = backdropsOf(level);
  if (backdrop.key !== key) {
    backdrop.key = key;
    sizeCanvas(backdrop.canvas, lens);
    const pen = startDrawing(backdrop.canvas, lens);
    drawFloors(pen, level);
    drawLampLight(pen, level, 0.45);
    fill(pen, ink(INK.night, 0.1));
    drawWalls(pen, level);
  }
  return backdrop.canvas;
}

export function drawMinimap(canvas: HTMLCanvasElement, state: PlanState, side: number): void {
  const { level, camera } = state.view;
  const { occluders, watchers } = state.levelBoard;
  const lens = minimapLens(state, side);
  const pen = startOnTopOf(canvas, backdropOf(level, lens), lens);

  const eye = playerOf(state);
  const wedge = pathThrough([eye]);
  const [left, right] = [-0.5, 0.5].map((half) => (camera.angle + half * camera.fov) * RADIANS_PER_DEGREE);
  wedge.arc(...eye, 2 * side * pen.pixel, left, right);
  pen.context.save();
  pen.context.clip(wedge);
  fill(
    pen,
    fade(pen, eye, 0.7 * side * pen.pixel, INK.glare, [0.75, 0.42, 0.2]),
    pathThrough(occluders.visibleFrom(eye, pen.bounds)),
  );
  pen.context.restore();
  drawSheets(pen, level);
  drawSprites(pen, level);

  for (const watcher of watchers) {
    stroke(pen, ink(INK.night), 3, disc(pen, watcher, 4));
    fill(pen, ink(occluders.canSee(watcher, eye) ? INK.alert : INK.calm), disc(pen, watcher, 4));
  }
  drawPlayer(pen, camera);
}
