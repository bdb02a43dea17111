// Drawing on a canvas in map units, with line widths and marks that keep their size on screen.

import type { Bounds, Point } from '../../visibility/occluders.ts';
import { boundsOf, type Viewport } from './viewport.ts';

/** Colours, as `red green blue`. */
export const INK = {
  night: '8 11 22',
  wall: '150 170 215',
  light: '255 196 110',
  ray: '255 176 72',
  glare: '255 244 220',
  shadow: '112 104 255',
  sight: '80 220 255',
  alert: '255 84 104',
  calm: '96 226 160',
  nextX: '255 128 200',
  nextY: '170 240 110',
  door: '255 208 84',
  white: '240 245 255',
};

export const ink = (color: string, alpha = 1): string => `rgb(${color} / ${alpha})`;

export type Paint = string | CanvasGradient;

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly viewport: Viewport;
  /** What the canvas shows. */
  readonly bounds: Bounds;
  /** One CSS pixel, in map units. */
  readonly pixel: number;
}

/** Clears a canvas and aims it through a viewport. The canvas keeps its size, which may be denser than the viewport's. */
export function startDrawing(canvas: HTMLCanvasElement, viewport: Viewport): Pen {
  // Unless the canvas has a context already: small ones are quickest off the GPU.
  const context = canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  const bounds = boundsOf(viewport);
  const scale = (viewport.scale * canvas.width) / viewport.width;
  context.reset();
  context.fillStyle = ink(INK.night);
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, -bounds[0] * scale, -bounds[1] * scale);
  context.lineCap = context.lineJoin = 'round';
  return { context, viewport, bounds, pixel: 1 / viewport.scale };
}

/** Lays another drawing, which was made at the same scale, over this one. It lands on whole pixels. */
export function overlay({ context, bounds, viewport }: Pen, other: Pen): void {
  const scale = (viewport.scale * context.canvas.width) / viewport.width;
  context.save();
  context.resetTransform();
  context.drawImage(
    other.context.canvas,
    Math.round((other.bounds[0] - bounds[0]) * scale),
    Math.round((other.bounds[1] - bounds[1]) * scale),
  );
  context.restore();
}

/** Starts a drawing from a copy of another, which covers what the viewport shows. */
export function startOnTopOf(canvas: HTMLCanvasElement, under: Pen, viewport: Viewport): Pen {
  sizeCanvas(canvas, viewport);
  const pen = startDrawing(canvas, viewport);
  overlay(pen, under);
  return pen;
}

/** Gives a canvas one pixel for each device pixel that a viewport covers. */
export function sizeCanvas(canvas: HTMLCanvasElement, viewport: Viewport): void {
  const width = Math.round(viewport.width * devicePixelRatio);
  const height = Math.round(viewport.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Whether the square of that reach round a spot overlaps the canvas. */
export function isInView({ bounds }: Pen, { x, y }: { x: number; y: number }, reach: number): boolean {
  return x + reach >= bounds[0] && y + reach >= bounds[1] && x - reach <= bounds[2] && y - reach <= bounds[3];
}

export function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(point[0], point[1]);
  return path;
}

export function fill({ context, bounds }: Pen, paint: Paint, path?: Path2D): void {
  context.fillStyle = paint;
  if (path) context.fill(path);
  else context.fillRect(bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]);
}

export function stroke({ context, pixel }: Pen, paint: Paint, width: number, path: Path2D, dash = 0): void {
  context.strokeStyle = paint;
  context.lineWidth = width * pixel;
  context.setLineDash(dash ? [dash * pixel, 1.5 * dash * pixel] : []);
  context.stroke(path);
}

/** Strokes each line alone: where lines overlap they add up, and it is faster than one self-intersecting path. */
export function strokeEach(
  pen: Pen,
  paint: Paint,
  width: number,
  lines: Iterable<readonly [Point, Point]>,
): void {
  const { context, pixel } = pen;
  context.save();
  Object.assign(context, { strokeStyle: paint, lineWidth: width * pixel, lineCap: 'butt' });
  context.setLineDash([]);
  for (const line of lines) {
    context.beginPath();
    context.moveTo(line[0][0], line[0][1]);
    context.lineTo(line[1][0], line[1][1]);
    context.stroke();
  }
  context.restore();
}

/** `radius` is in pixels. */
export function disc({ pixel }: Pen, [x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius * pixel, 0, 2 * Math.PI);
  return path;
}

/** In the fill style that is set. `radius` is in pixels. */
export function dot({ context, pixel }: Pen, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius * pixel, 0, 2 * Math.PI);
  context.fill();
}

export function dots(pen: Pen, paint: Paint, points: readonly Point[], radius: number): void {
  pen.context.fillStyle = paint;
  for (const [x, y] of points) dot(pen, x, y, radius);
}

/** Evenly spaced colours, from a point out to a radius in map units. */
export function radial({ context }: Pen, [x, y]: Point, radius: number, colors: string[]): Paint {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}

export function fade(pen: Pen, at: Point, radius: number, color: string, alphas: number[]): Paint {
  return radial(
    pen,
    at,
    radius,
    alphas.map((alpha) => ink(color, alpha)),
  );
}

export function haloPaint(pen: Pen, at: Point, radius: number, color: string, alpha: number): Paint {
  const alphas = [1, 0.42, 0.16, 0.04, 0].map((share) => share * alpha);
  return fade(pen, at, radius * pen.pixel, color, alphas);
}

export function halo(pen: Pen, at: Point, radius: number, color: string, alpha: number): void {
  fill(pen, haloPaint(pen, at, radius, color, alpha), disc(pen, at, radius));
}

/** A tag whose middle is `offset` pixels from a point. */
export function label({ context, pixel }: Pen, text: string, at: Point, offset: Point, color: string): void {
  context.save();
  context.transform(pixel, 0, 0, pixel, at[0] + offset[0] * pixel, at[1] + offset[1] * pixel);
  Object.assign(context, {
    font: '600 12px system-ui, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const width = context.measureText(text).width + 14;
  context.fillStyle = ink(INK.night, 0.85);
  context.beginPath();
  context.roundRect(-width / 2, -10, width, 20, 10);
  context.fill();
  context.fillStyle = ink(color);
  context.fillText(text, 0, 0.5);
  context.restore();
}
