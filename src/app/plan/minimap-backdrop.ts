// What lies under the minimap's marks: cells, light and thin walls. It reaches past the minimap, so that walking only
// slides it, and it is kept in layers, so that a light that moves redraws nothing but light.

import { changesOf, type Change } from '../../level/changes.ts';
import type { Level, Light } from '../../level/level.ts';
import { drawLampLight } from '../map/draw-lamps.ts';
import { drawFloors, drawWalls } from '../map/draw-map.ts';
import { drawFinishes } from '../map/draw-optics.ts';
import { drawThinWalls } from '../map/draw-things.ts';
import type { Viewport } from '../map/viewport.ts';
import {
  fill,
  INK,
  ink,
  isInView,
  overlay,
  sizeCanvas,
  startDrawing,
  startOnTopOf,
  type Pen,
} from '../map/pen.ts';

/** How far it reaches past a minimap that scrolls, in CSS pixels. */
const MARGIN = 32;
/** Edits and lights that move are redrawn at this interval, in milliseconds. */
const REDRAW = 100;
/** A light must move by this much of a cell to count. */
const LIGHT_TOLERANCE = 0.25;
/** An edit changes the drawing of its own cell and of the next ones. */
const EDIT_REACH = 2;
const VISIBLE_PROPERTIES = ['z', 'radius', 'color', 'intensity', 'cone', 'angle', 'pitch'] as const;

function looksAlike(a: Light, b: Light): boolean {
  const near = Math.abs(a.x - b.x) < LIGHT_TOLERANCE && Math.abs(a.y - b.y) < LIGHT_TOLERANCE;
  return near && VISIBLE_PROPERTIES.every((key) => a[key] === b[key]);
}

const shinesOn = (pen: Pen, light: Light | undefined): boolean =>
  light !== undefined && isInView(pen, light, light.radius);

export class Backdrop {
  /** Whether a redraw has been put off, so that `update` should be called again. */
  isBehind = false;

  readonly #level: Level;
  readonly #canvases = [0, 1, 2].map(() => document.createElement('canvas'));
  #layers?: { readonly floors: Pen; readonly walls: Pen };
  #whole?: Pen;
  #density = 0;
  #revision = 0;
  #checkedAt = 0;
  /** No event reports a change to a light, so each is compared with a copy. */
  readonly #lights: Light[] = [];

  constructor(level: Level) {
    this.#level = level;
    // The walls' layer is clear where there are none.
    this.#canvases[1].getContext('2d', { willReadFrequently: true });
  }

  /** Returns a drawing that covers what a viewport shows. */
  update(viewport: Viewport): Pen {
    const level = this.#level;
    const whole = this.#whole;
    const layers = this.#layers;
    const covers = whole !== undefined && layers !== undefined && this.#covers(whole.viewport, viewport);
    this.isBehind = covers && performance.now() - this.#checkedAt < REDRAW;
    if (covers && this.isBehind) return whole;

    const journal = changesOf(level);
    const changes = journal.since(this.#revision);
    this.#revision = journal.revision;
    this.#checkedAt = performance.now();
    const lightsMoved = this.#updateLightCopies();
    if (!covers) {
      const side = viewport.fittedTo ? viewport.width : viewport.width + 2 * this.#margin();
      return this.#compose(this.#drawLayers({ ...viewport, width: side, height: side }));
    }
    if (!changes || changes.some((change) => !('x' in change) || isInView(whole, change, EDIT_REACH)))
      return this.#compose(this.#drawLayers(whole.viewport));
    return lightsMoved || changes.some((change) => this.#castsShadowOn(whole, change))
      ? this.#compose(layers)
      : whole;
  }

  /** Whole device pixels, so that the two drawings share one grid. */
  #margin(): number {
    return Math.round(MARGIN * devicePixelRatio) / devicePixelRatio;
  }

  #covers(own: Viewport, viewport: Viewport): boolean {
    const drift = Math.max(
      Math.abs(own.centre[0] - viewport.centre[0]),
      Math.abs(own.centre[1] - viewport.centre[1]),
    );
    const fits = drift * viewport.scale <= (own.width - viewport.width) / 2;
    return fits && own.scale === viewport.scale && this.#density === devicePixelRatio;
  }

  #castsShadowOn(pen: Pen, change: Change): boolean {
    const reaches = ({ x, y, radius }: Light): boolean =>
      'x' in change && Math.max(Math.abs(change.x - x), Math.abs(change.y - y)) <= radius + EDIT_REACH;
    return this.#level.lights.some((light) => reaches(light) && shinesOn(pen, light));
  }

  /** Brings the copies up to date. Returns whether a light that shows, or that did, has changed. */
  #updateLightCopies(): boolean {
    const lights = this.#lights;
    const whole = this.#whole;
    const level = this.#level;
    let shows = false;
    for (let i = 0; i < Math.max(lights.length, level.lights.length); i++) {
      const before = lights.at(i);
      const now = level.lights.at(i);
      if (before && now && looksAlike(before, now)) continue;
      shows ||= !whole || shinesOn(whole, before) || shinesOn(whole, now);
      if (now) lights[i] = { ...now };
    }
    lights.length = level.lights.length;
    return shows;
  }

  #drawLayers(viewport: Viewport): { floors: Pen; walls: Pen } {
    const [floors, walls] = this.#canvases.slice(0, 2).map((canvas) => {
      sizeCanvas(canvas, viewport);
      return startDrawing(canvas, viewport);
    });
    const [left, top, right, bottom] = walls.bounds;
    walls.context.clearRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
    drawFloors(floors, this.#level);
    drawWalls(walls, this.#level);
    drawFinishes(walls, this.#level);
    drawThinWalls(walls, this.#level);
    this.#density = devicePixelRatio;
    return (this.#layers = { floors, walls });
  }

  #compose({ floors, walls }: { floors: Pen; walls: Pen }): Pen {
    const pen = startOnTopOf(this.#canvases[2], floors, floors.viewport);
    drawLampLight(pen, this.#level, 0.45);
    fill(pen, ink(INK.night, 0.1));
    overlay(pen, walls);
    return (this.#whole = pen);
  }
}
