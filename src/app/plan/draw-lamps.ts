// A level's own lights, with the very shadows that the 3D view draws.

import { parseColor } from '../../level/color.ts';
import type { Level, Light } from '../../level/level.ts';
import { litAreaOf } from '../../visibility/lit-area.ts';
import type { Point } from '../../visibility/occluders.ts';
import { thinned } from './draw-things.ts';
import { disc, dots, fade, fill, INK, ink, isInView, pathThrough, stroke, type Pen } from './pen.ts';

/** In pixels. A smaller pool of light would be a speck. */
const MIN_POOL = 4;
const MAX_POOLS = 200;
const MAX_BULBS = 400;
/** From the light out to its radius. */
const FALLOFF = [1, 0.88, 0.56, 0.19, 0];
/** The first tints even a black floor. The second multiplies, as light does, and brings out the texture. */
const BLENDS = [
  ['screen', 0.3],
  ['color-dodge', 0.9],
] as const;

const inkOf = ({ color }: Light): string => parseColor(color).join(' ');

/** Brightens dimmed floors where each light reaches. It goes under the walls. */
export function drawLampLight(pen: Pen, level: Level, strength = 1): void {
  const { context, lens } = pen;
  const lights = level.lights.filter(
    (light) => light.radius * lens.scale >= MIN_POOL && isInView(pen, light, light.radius),
  );
  context.save();
  context.beginPath();
  context.rect(0, 0, level.width, level.height);
  context.clip();
  for (const light of thinned(lights, MAX_POOLS)) {
    const { x, y, radius, polygon } = litAreaOf(level, light);
    const peak = strength * Math.tanh(light.intensity ?? 1);
    const area = pathThrough(polygon);
    for (const [operation, share] of BLENDS) {
      context.globalCompositeOperation = operation;
      const alphas = FALLOFF.map((falloff) => falloff * share * peak);
      fill(pen, fade(pen, [x, y], radius, inkOf(light), alphas), area);
    }
  }
  context.restore();
}

export function drawLamps(pen: Pen, level: Level): void {
  const lights = level.lights.filter((light) => isInView(pen, light, 1));
  const radius = Math.min(pen.lens.scale / 5, 5);
  if (radius < 1 || lights.length > MAX_BULBS) {
    const spots = thinned(lights).map(({ x, y }): Point => [x, y]);
    return dots(pen, ink(INK.light), spots, 1);
  }
  for (const light of lights) {
    const bulb = disc(pen, [light.x, light.y], radius);
    stroke(pen, ink(INK.night, 0.6), radius, bulb);
    fill(pen, ink(INK.white), bulb);
    stroke(pen, ink(inkOf(light)), radius / 2, bulb);
  }
}
