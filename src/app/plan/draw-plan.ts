// One frame of the 2D view.

import { coneOf, traceAcross } from './cone.ts';
import { drawCone, drawHandles, drawPlayer, drawSegments, drawWatcher } from '../map/draw-actors.ts';
import { drawLampGlow, drawLampLight, drawLamps } from '../map/draw-lamps.ts';
import { dimFloors, drawBulb, drawLitArea, drawLitFaces, drawRays, castLight } from './draw-light.ts';
import { drawFloors, drawGrid, drawPlainMap, drawWalls } from '../map/draw-map.ts';
import { drawFinishes, drawPortals, drawSun } from '../map/draw-optics.ts';
import { drawThinWalls, drawSprites } from '../map/draw-things.ts';
import { drawWalk, TRACE_DIMMING } from '../map/draw-trace.ts';
import { fill, ink, sizeCanvas, startDrawing, type Pen } from '../map/pen.ts';
import { playerOf, type PlanState } from './state.ts';
import { cursorFor, lightOf, targetAt } from './tools.ts';

const SANDBOX_FLOOR = '44 52 84';

function drawLighting(pen: Pen, state: PlanState): void {
  const { level, occluders, walls } = state.board;
  const light = castLight(pen, occluders, lightOf(state));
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
    drawFinishes(pen, level);
    drawThinWalls(pen, level);
    drawPortals(pen, level);
    drawSprites(pen, level);
    drawLamps(pen, level);
    drawSun(pen, level);
  }
  drawSegments(pen, walls.values());
  if (state.lighting === 'exact') drawLitFaces(pen, light);
  if (state.lighting !== 'lamps') drawBulb(pen, light.at);
}

export function drawPlan(canvas: HTMLCanvasElement, state: PlanState): void {
  const { board, view, tool, pointer } = state;
  sizeCanvas(canvas, board.viewport);
  const pen = startDrawing(canvas, board.viewport);
  const stepping = tool === 'walk';
  if (stepping) {
    drawPlainMap(pen, view.level, TRACE_DIMMING);
    drawGrid(pen, 0.2, view.level);
    drawThinWalls(pen, view.level);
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
    const watched = board.level ? playerOf(state) : lightOf(state);
    for (const watcher of board.watchers) drawWatcher(pen, board.occluders, watcher, watched);
  }
  if (board.level) drawPlayer(pen, view.camera);
}
