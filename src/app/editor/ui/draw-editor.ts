// The editor's map, in two layers.

import { cellTypeAt, floorAt, type Bounds, type Camera, type Level, type Point } from '../../../index.ts';
import { drawPlayer } from '../../map/draw-actors.ts';
import { drawLampLight, drawLamps } from '../../map/draw-lamps.ts';
import { cellsInView, drawFloors, drawGrid, drawWalls } from '../../map/draw-map.ts';
import { drawFinishes, drawPortals, drawSun, markFace } from '../../map/draw-optics.ts';
import { drawThinWalls, drawSprites } from '../../map/draw-things.ts';
import { ahead } from '../../map/geometry.ts';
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
} from '../../map/pen.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../../level/scalar.ts';
import type { Editor, Selection } from '../state.ts';
import { freeFaceNear } from '../tools/portals.ts';
import { cellOf, isSlot, snapped } from '../tools/selection.ts';
import { drawProblem, drawReach } from './draw-reach.ts';

/** In pixels per cell. Further out, numbers do not fit in the cells. */
const NUMBERS_FROM = 26;

function drawBox(pen: Pen, [left, top, right, bottom]: Bounds, color: string): void {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  fill(pen, ink(color, 0.2), path);
  stroke(pen, ink(color), 2, path);
}

const boxOfCell = ([x, y]: Point): Bounds => [x, y, x + 1, y + 1];

/** Floors in white, and ceilings above them in blue. A wall shows its height, if it has one of its own. */
function drawHeights(pen: Pen, level: Level): void {
  const { context, pixel, viewport } = pen;
  if (viewport.scale < NUMBERS_FROM) return;
  const [minX, minY, maxX, maxY] = cellsInView(pen, level);
  fill(pen, ink(INK.night, 0.55));
  context.save();
  context.scale(pixel, pixel);
  const font = `600 ${Math.min(viewport.scale * 0.34, 13)}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
  function write(value: number, x: number, y: number, color: string): void {
    context.fillStyle = ink(color);
    context.fillText(
      String(Number(value.toFixed(2))),
      x * viewport.scale,
      y * viewport.scale,
      0.85 * viewport.scale,
    );
  }
  for (let y = minY; y < maxY; y++) {
    for (let x = minX; x < maxX; x++) {
      const type = cellTypeAt(level, x, y);
      if (type?.kind === 'open') {
        write(type.ceilingHeight, x + 0.5, y + 0.3, INK.sight);
        write(type.floorHeight, x + 0.5, y + 0.72, INK.white);
      } else if (type?.height !== undefined) write(floorAt(level, x, y), x + 0.5, y + 0.5, INK.light);
    }
  }
  context.restore();
}

function drawStart(pen: Pen, { x, y, angle }: Camera): void {
  const at = (turn: number, pixels: number): Point =>
    ahead([x, y], (angle + turn) * RADIANS_PER_DEGREE, pixels * pen.pixel);
  const nose = pathThrough([at(-28, 14), at(0, 21), at(28, 14)]);
  for (const [color, width] of [
    [ink(INK.night, 0.8), 5.5],
    [ink(INK.calm), 2.5],
  ] as const) {
    stroke(pen, color, width, disc(pen, [x, y], 11));
    stroke(pen, color, width, nose);
  }
}

function drawCamera(pen: Pen, camera: Camera): void {
  const eye: Point = [camera.x, camera.y];
  const wedge = pathThrough([eye]);
  wedge.arc(
    ...eye,
    90 * pen.pixel,
    (camera.angle - 33) * RADIANS_PER_DEGREE,
    (camera.angle + 33) * RADIANS_PER_DEGREE,
  );
  fill(pen, fade(pen, eye, 90 * pen.pixel, INK.sight, [0.55, 0.2, 0]), wedge);
  drawPlayer(pen, camera);
}

function drawSelection(pen: Pen, { draft }: Editor, selection: Selection): void {
  if ('cell' in selection) return drawBox(pen, boxOfCell(selection.cell), INK.light);
  if (selection.kind === 'portal') {
    const portal = draft.doc.level.portals?.[selection.index];
    return portal && markFace(pen, portal[selection.end], INK.light);
  }
  const thing = isSlot(selection)
    ? selection.thing
    : selection.kind === 'start'
      ? draft.doc.level.start
      : draft.camera;
  if (!thing) return;
  if ('from' in thing) {
    stroke(pen, ink(INK.light), 4, pathThrough([thing.from, thing.to]));
    for (const end of [thing.from, thing.to]) {
      fill(pen, ink(INK.night), disc(pen, end, 6));
      stroke(pen, ink(INK.light), 2, disc(pen, end, 6));
    }
    return;
  }
  const at: Point = [thing.x, thing.y];
  stroke(pen, ink(INK.light), 2, disc(pen, at, clamp(0.45 * pen.viewport.scale, 16, 32)));
  if ('radius' in thing)
    stroke(pen, ink(INK.light, 0.7), 1.25, disc(pen, at, thing.radius * pen.viewport.scale), 4);
}

function drawCursor(pen: Pen, editor: Editor, cursor: Point): void {
  const { id, sample } = editor.tool;
  if (sample || id === 'door' || id === 'start') return drawBox(pen, boxOfCell(cellOf(cursor)), INK.white);
  const face = id === 'portal' && freeFaceNear(editor.draft.doc.level, cursor);
  if (face) markFace(pen, face, INK.white);
  const spot = disc(
    pen,
    id === 'select' || id === 'decal' || id === 'portal' ? cursor : snapped(editor, cursor),
    4,
  );
  stroke(pen, ink(INK.night), 4, spot);
  stroke(pen, ink(INK.white), 2, spot);
}

/** The level itself. It changes far less often than what is drawn over it. */
export function drawLevel(canvas: HTMLCanvasElement, { draft, viewport, tool, playability }: Editor): Pen {
  const { level } = draft.doc;
  sizeCanvas(canvas, viewport);
  const pen = startDrawing(canvas, viewport);
  drawFloors(pen, level);
  drawLampLight(pen, level, 0.5);
  if (playability) drawReach(pen, level, playability);
  drawWalls(pen, level, 0.75);
  drawGrid(pen, 0.12, level);
  drawFinishes(pen, level);
  drawThinWalls(pen, level);
  drawPortals(pen, level);
  drawSprites(pen, level);
  drawLamps(pen, level);
  if (tool.id === 'height') drawHeights(pen, level);
  drawStart(pen, level.start);
  drawSun(pen, level);
  for (const problem of playability?.problems ?? []) drawProblem(pen, problem);
  return pen;
}

/** The camera, the selection and the cursor, over what `drawLevel` drew. */
export function drawMarks(canvas: HTMLCanvasElement, under: Pen, editor: Editor): void {
  const { draft, viewport, tool, selection, cursor, box } = editor;
  const pen = startOnTopOf(canvas, under, viewport);
  drawCamera(pen, draft.camera);
  if (selection && tool.id === 'select') drawSelection(pen, editor, selection);
  if (editor.firstFace) markFace(pen, editor.firstFace, INK.light);
  if (box) drawBox(pen, box, INK.light);
  else if (cursor) drawCursor(pen, editor, cursor);
}
