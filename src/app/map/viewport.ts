// Which part of the map a canvas shows.

import { clamp } from '../../level/scalar.ts';
import type { Bounds, Point } from '../../visibility/occluders.ts';

export interface Viewport {
  /** The map point in the middle of the canvas. */
  readonly centre: Point;
  /** CSS pixels per cell. */
  readonly scale: number;
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** What it was fitted to, until it is panned or zoomed. */
  readonly fittedTo?: Bounds;
}

type Size = Pick<Viewport, 'width' | 'height'>;

const MIN_SCALE = 0.08;
const MAX_SCALE = 400;
/** The factor for one press of a zoom button or key. */
export const ZOOM_STEP = 1.5;

/** Of the longer side of the map. */
const FIT_MARGIN = 0.04;
/** In pixels per cell. A map that fits only at less than the first opens close up, at the second. */
const MIN_OPENING_SCALE = 6;
const CLOSE_UP_SCALE = 24;

/** Stands in until a canvas first shows, and its size is known. */
export const UNSIZED: Viewport = { centre: [0, 0], scale: 0, width: 0, height: 0 };

export function toMap({ centre, scale, width, height }: Viewport, [x, y]: Point): Point {
  return [centre[0] + (x - width / 2) / scale, centre[1] + (y - height / 2) / scale];
}

export function boundsOf({ centre, scale, width, height }: Viewport): Bounds {
  const east = width / 2 / scale;
  const south = height / 2 / scale;
  return [centre[0] - east, centre[1] - south, centre[0] + east, centre[1] + south];
}

export function fitted({ width, height }: Size, bounds: Bounds): Viewport {
  const [minX, minY, maxX, maxY] = bounds;
  const scale = clamp(Math.min(width / (maxX - minX), height / (maxY - minY)), MIN_SCALE, MAX_SCALE);
  return { centre: [(minX + maxX) / 2, (minY + maxY) / 2], scale, width, height, fittedTo: bounds };
}

/** Shows the whole of a map, whose size is in cells. */
export function wholeMap(canvas: Size, { width, height }: Size): Viewport {
  const margin = FIT_MARGIN * Math.max(width, height);
  return fitted(canvas, [-margin, -margin, width + margin, height + margin]);
}

/** Keeps a viewport in step with its canvas. It opens on the whole map, or round `focus` if the map is too large. */
export function laidOut(viewport: Viewport, { width, height }: Size, map: Size, focus?: Point): Viewport {
  if (viewport.scale === 0) {
    const whole = wholeMap({ width, height }, map);
    return focus && whole.scale < MIN_OPENING_SCALE
      ? { width, height, centre: focus, scale: CLOSE_UP_SCALE }
      : whole;
  }
  if (viewport.width === width && viewport.height === height) return viewport;
  return viewport.fittedTo ? fitted({ width, height }, viewport.fittedTo) : { ...viewport, width, height };
}

/** Zooms by a factor, and carries the map point under one pixel to another pixel. */
export function moved(viewport: Viewport, from: Point, to: Point, zoom = 1): Viewport {
  const scaled = {
    ...viewport,
    fittedTo: undefined,
    scale: clamp(viewport.scale * zoom, MIN_SCALE, MAX_SCALE),
  };
  const [held, reached] = [toMap(viewport, from), toMap(scaled, to)];
  return {
    ...scaled,
    centre: [viewport.centre[0] + held[0] - reached[0], viewport.centre[1] + held[1] - reached[1]],
  };
}

/** Zooms round the middle of the canvas. */
export function zoomed(viewport: Viewport, factor: number): Viewport {
  const middle: Point = [viewport.width / 2, viewport.height / 2];
  return moved(viewport, middle, middle, factor);
}

/** Pans no more than it takes to keep a point clear of the edges. A fitted viewport stays put while the point is inside its bounds. */
export function following(viewport: Viewport, [x, y]: Point): Viewport {
  const { fittedTo, centre } = viewport;
  if (fittedTo && x >= fittedTo[0] && y >= fittedTo[1] && x <= fittedTo[2] && y <= fittedTo[3])
    return viewport;
  const [slackX, slackY] = [viewport.width, viewport.height].map((side) => (0.35 * side) / viewport.scale);
  const next: Point = [clamp(centre[0], x - slackX, x + slackX), clamp(centre[1], y - slackY, y + slackY)];
  return next[0] === centre[0] && next[1] === centre[1]
    ? viewport
    : { ...viewport, fittedTo: undefined, centre: next };
}
