// The minimap is drawn all through play, so whatever has not changed is kept.

import { cached } from '../../level/cached.ts';
import type { Level } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import { drawPlayer } from '../map/draw-actors.ts';
import { drawPortals, drawSun } from '../map/draw-optics.ts';
import { drawSprites } from '../map/draw-things.ts';
import { fitted, type Viewport } from '../map/viewport.ts';
import { disc, fill, INK, ink, startOnTopOf, stroke } from '../map/pen.ts';
import { Backdrop } from './minimap-backdrop.ts';
import { drawSight } from './minimap-sight.ts';
import { playerOf, type PlanState } from './state.ts';

/** Pixels per cell, where the whole map does not fit at that size. */
const SCALE = 5;

const backdropOf = /* @__PURE__ */ cached((level: Level) => new Backdrop(level));

function viewportOf({ view: { level, camera } }: PlanState, side: number): Viewport {
  const whole = fitted({ width: side, height: side }, [-0.5, -0.5, level.width + 0.5, level.height + 0.5]);
  if (whole.scale >= SCALE) return whole;
  // The view stops at the edges of the map, so that none of it is spent on nothing. It moves by whole pixels.
  const reach = side / 2 / SCALE - 1;
  const pixels = SCALE * devicePixelRatio;
  const middle = (at: number, size: number): number =>
    size < 2 * reach ? size / 2 : Math.round(clamp(at, reach, size - reach) * pixels) / pixels;
  return {
    width: side,
    height: side,
    scale: SCALE,
    centre: [middle(camera.x, level.width), middle(camera.y, level.height)],
  };
}

/** Returns whether it should be drawn again soon, even if nothing else changes. */
export function drawMinimap(canvas: HTMLCanvasElement, state: PlanState, side: number): boolean {
  const { level, camera } = state.view;
  const { occluders, watchers } = state.levelBoard;
  const viewport = viewportOf(state, side);
  const backdrop = backdropOf(level);
  const pen = startOnTopOf(canvas, backdrop.update(viewport), viewport);
  drawSight(pen, state.view);
  drawPortals(pen, level);
  drawSprites(pen, level);
  drawSun(pen, level);
  for (const watcher of watchers) {
    stroke(pen, ink(INK.night), 3, disc(pen, watcher, 4));
    fill(pen, ink(occluders.canSee(watcher, playerOf(state)) ? INK.alert : INK.calm), disc(pen, watcher, 4));
  }
  drawPlayer(pen, camera);
  return backdrop.isBehind;
}
