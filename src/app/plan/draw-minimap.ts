// The minimap is drawn all through play, so whatever has not changed is kept.

import { cached } from '../../level/cached.ts';
import { changesOf } from '../../level/changes.ts';
import type { Level, Light } from '../../level/level.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../sim/scalar.ts';
import { drawPlayer } from '../map/draw-actors.ts';
import { drawLampLight } from '../map/draw-lamps.ts';
import { drawFloors, drawWalls } from '../map/draw-map.ts';
import { drawSheets, drawSprites } from '../map/draw-things.ts';
import { ahead, boundsAround, fitted, type Lens } from '../map/lens.ts';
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
} from '../map/pen.ts';
import { playerOf, type PlanState } from './state.ts';

/** Pixels per cell, where the whole map does not fit at that size. */
const SCALE = 5;
/** Lights that move are redrawn at this interval, in milliseconds. */
const LIGHTS_REDRAW = 100;
/** A light must move by this much of a cell to count. */
const LIGHTS_SLACK = 0.25;

interface Kept {
  /** The cells, their light and their sheets, and the lights as they were drawn there. */
  readonly backdrop: HTMLCanvasElement;
  backdropKey?: string;
  lights: Light[];
  drawnAt: number;
  sight?: Path2D;
  sightKey?: string;
}

const keptFor = /* @__PURE__ */ cached<Level, Kept>(() => ({
  backdrop: document.createElement('canvas'),
  lights: [],
  drawnAt: 0,
}));

function lensOf({ view: { level, camera } }: PlanState, side: number): Lens {
  const whole = fitted({ width: side, height: side }, [-0.5, -0.5, level.width + 0.5, level.height + 0.5]);
  if (whole.scale >= SCALE) return whole;
  // The view stops at the edges of the map, so that none of it is spent on nothing. It moves by whole pixels.
  const reach = side / 2 / SCALE - 1;
  const pixels = SCALE * devicePixelRatio;
  const middle = (at: number, size: number): number =>
    size < 2 * reach ? size / 2 : Math.round(clamp(at, reach, size - reach) * pixels) / pixels;
  return { ...whole, scale: SCALE, centre: [middle(camera.x, level.width), middle(camera.y, level.height)] };
}

function looksAlike(a: Light, b: Light): boolean {
  const near = Math.abs(a.x - b.x) < LIGHTS_SLACK && Math.abs(a.y - b.y) < LIGHTS_SLACK;
  return near && a.z === b.z && a.radius === b.radius && a.color === b.color && a.intensity === b.intensity;
}

/** Lights change with no notice, so they are held against copies. */
function lightsAreDue({ lights }: Level, kept: Kept): boolean {
  if (performance.now() - kept.drawnAt < LIGHTS_REDRAW) return false;
  return (
    lights.length !== kept.lights.length || !lights.every((light, i) => looksAlike(light, kept.lights[i]))
  );
}

function updateBackdrop(level: Level, lens: Lens, kept: Kept, key: string): void {
  if (kept.backdropKey === key && !lightsAreDue(level, kept)) return;
  Object.assign(kept, {
    backdropKey: key,
    lights: level.lights.map((light) => ({ ...light })),
    drawnAt: performance.now(),
  });
  sizeCanvas(kept.backdrop, lens);
  const pen = startDrawing(kept.backdrop, lens);
  drawFloors(pen, level);
  drawLampLight(pen, level, 0.45);
  fill(pen, ink(INK.night, 0.1));
  drawWalls(pen, level);
  drawSheets(pen, level);
}

function drawSight(pen: Pen, state: PlanState, kept: Kept, backdropKey: string): void {
  const { angle, fov } = state.view.camera;
  const eye = playerOf(state);
  const across = pen.lens.width * pen.pixel;
  const [left, right] = [-0.5, 0.5].map((half) => (angle + half * fov) * RADIANS_PER_DEGREE);
  const key = [backdropKey, eye, left, right].join();
  if (kept.sightKey !== key) {
    // Only what lies towards the wedge is looked at.
    const wedge = boundsAround([eye, ahead(eye, left, 3 * across), ahead(eye, right, 3 * across)], pen.pixel);
    const [minX, minY, maxX, maxY] = pen.bounds.map((limit, side) =>
      (side < 2 ? Math.max : Math.min)(limit, wedge[side]),
    );
    kept.sight = pathThrough(
      minX < maxX && minY < maxY ? state.levelBoard.occluders.visibleFrom(eye, [minX, minY, maxX, maxY]) : [],
    );
    kept.sightKey = key;
  }
  const wedge = pathThrough([eye]);
  wedge.arc(...eye, 2 * across, left, right);
  pen.context.save();
  pen.context.clip(wedge);
  fill(pen, fade(pen, eye, 0.7 * across, INK.glare, [0.75, 0.42, 0.2]), kept.sight);
  pen.context.restore();
}

export function drawMinimap(canvas: HTMLCanvasElement, state: PlanState, side: number): void {
  const { level, camera } = state.view;
  const { occluders, watchers } = state.levelBoard;
  const lens = lensOf(state, side);
  const kept = keptFor(level);
  const key = [changesOf(level).revision, side, lens.centre, devicePixelRatio].join();
  updateBackdrop(level, lens, kept, key);
  const pen = startOnTopOf(canvas, kept.backdrop, lens);
  drawSight(pen, state, kept, key);
  drawSprites(pen, level);
  for (const watcher of watchers) {
    stroke(pen, ink(INK.night), 3, disc(pen, watcher, 4));
    fill(pen, ink(occluders.canSee(watcher, playerOf(state)) ? INK.alert : INK.calm), disc(pen, watcher, 4));
  }
  drawPlayer(pen, camera);
}
