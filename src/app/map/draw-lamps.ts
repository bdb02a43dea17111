// A level's own lights, with the same shadows that the 3D view draws.

import { cos, sin } from '../../level/angles.ts';
import { parseColor } from '../../level/color.ts';
import type { Level, Light } from '../../level/level.ts';
import { RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { litAreaOf, type LitArea } from '../../visibility/lit-area.ts';
import { drawDots, subsample } from './draw-things.ts';
import {
  disc,
  fade,
  fill,
  INK,
  ink,
  isInView,
  pathThrough,
  startDrawing,
  stroke,
  type Paint,
  type Pen,
} from './pen.ts';

/** In pixels. A smaller pool of light would be a speck. */
const MIN_POOL = 4;
const MAX_POOLS = 200;
const MAX_BULBS = 400;
/** From the light out to its radius. */
const FALLOFF = [1, 0.88, 0.56, 0.19, 0];
const inkOf = ({ color }: Light): string => parseColor(color).join(' ');

let lightCanvas: HTMLCanvasElement | undefined;

/** A light's pool: the polygon that it reaches, and its falloff. */
interface Pool {
  readonly color: Light['color'];
  readonly paint: Paint;
  readonly path: Path2D;
}

/** A pool is in map units, so it serves every canvas until the light's area or colour changes. */
const pools = new WeakMap<LitArea, Pool>();

function poolOf(pen: Pen, level: Level, light: Light): Pool {
  const area = litAreaOf(level, light);
  let pool = pools.get(area);
  if (!pool || pool.color !== light.color) {
    const paint = fade(pen, [area.x, area.y], area.radius, inkOf(light), FALLOFF);
    pools.set(area, (pool = { color: light.color, paint, path: pathThrough(area.polygon) }));
  }
  return pool;
}

/** A spotlight's cone, seen from above. One that contains the vertical is a full circle. */
function wedgeOf({ x, y, angle = 0, pitch = 0 }: Light, cone: number, radius: number): Path2D {
  const half = Math.abs(pitch) + cone / 2 > 90 ? Math.PI : Math.asin(Math.min(sin(cone / 2) / cos(pitch), 1));
  const path = pathThrough(half < Math.PI ? [[x, y]] : []);
  path.arc(x, y, radius, angle * RADIANS_PER_DEGREE - half, angle * RADIANS_PER_DEGREE + half);
  path.closePath();
  return path;
}

/** Adds up the lights in view on a canvas of their own, over a grey. It has one pixel per CSS pixel. */
function lightMapOf({ viewport }: Pen, level: Level, grey: number): HTMLCanvasElement {
  const canvas = (lightCanvas ??= document.createElement('canvas'));
  const { width, height } = viewport;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = startDrawing(canvas, viewport);
  fill(pen, `hsl(230 15% ${100 * grey}%)`);
  pen.context.globalCompositeOperation = 'lighter';
  const lights = level.lights.filter(
    (light) => light.radius * viewport.scale >= MIN_POOL && isInView(pen, light, light.radius),
  );
  for (const light of subsample(lights, MAX_POOLS)) {
    const { paint, path } = poolOf(pen, level, light);
    pen.context.globalAlpha = (1 - grey) * Math.max(0, Math.tanh(light.intensity ?? 1));
    pen.context.save();
    if (light.cone) pen.context.clip(wedgeOf(light, light.cone, light.radius));
    fill(pen, paint, path);
    pen.context.restore();
  }
  return canvas;
}

function blend(
  { context, bounds }: Pen,
  level: Level,
  image: HTMLCanvasElement,
  operation: GlobalCompositeOperation,
  alpha: number,
): void {
  context.save();
  context.beginPath();
  context.rect(0, 0, level.width, level.height);
  context.clip();
  Object.assign(context, { globalCompositeOperation: operation, globalAlpha: alpha });
  context.drawImage(image, bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]);
  context.restore();
}

/** Lights the floors, which keep a share of their colour, `ambient`, where no light reaches. It goes under the walls. */
export function drawLampLight(pen: Pen, level: Level, ambient: number): void {
  if (level.lights.length === 0) return;
  const light = lightMapOf(pen, level, ambient);
  blend(pen, level, light, 'multiply', 1);
  // Or a light would hardly show on a dark floor.
  blend(pen, level, light, 'overlay', 0.7);
}

/** A faint glow, for when the 2D view's own light shades the floors. */
export function drawLampGlow(pen: Pen, level: Level): void {
  if (level.lights.length > 0) blend(pen, level, lightMapOf(pen, level, 0), 'screen', 0.3);
}

export function drawLamps(pen: Pen, level: Level): void {
  const lights = level.lights.filter((light) => isInView(pen, light, 1));
  const radius = Math.min(pen.viewport.scale / 5, 5);
  if (radius < 1 || lights.length > MAX_BULBS) return drawDots(pen, INK.light, lights);
  for (const light of lights) {
    if (light.cone) stroke(pen, ink(inkOf(light)), 1.5, wedgeOf(light, light.cone, 4 * radius * pen.pixel));
    const bulb = disc(pen, [light.x, light.y], radius);
    stroke(pen, ink(INK.night, 0.6), radius, bulb);
    fill(pen, ink(INK.white), bulb);
    stroke(pen, ink(inkOf(light)), radius / 2, bulb);
  }
}
