// Shadows. Each light's area is a polygon, and a column's ray enters and leaves it at exact depths:
//
//    eye ----------[====lit====]---shadow---[==lit==]----| wall
//
// Those depths, for all the lights, cut the ray into stretches that are each reached by one set of lights.

import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import { MAX_COORDINATE, MAX_HEIGHT, type Level } from '../../level/level.ts';
import { litAreaOf, MAX_RADIUS } from '../../visibility/lit-area.ts';
import { Crossings, MAX_LIGHTS } from './crossings.ts';
import type { Frame } from './frame.ts';
import { LightOnRays } from './light-on-rays.ts';
import { brightnessOf, LightSets, packLight } from './light-sets.ts';
import type { Lists } from './lists.ts';
import { aheadOf, asideOf, spreadOf } from './projection.ts';

/** Made when the first light is drawn. */
let scratch: { crossings: Crossings; onRays: LightOnRays; sets: LightSets } | undefined;

export function addStretches(level: Level, frame: Frame): void {
  const { crossings, onRays, sets } = (scratch ??= {
    crossings: new Crossings(),
    onRays: new LightOnRays(),
    sets: new LightSets(),
  });
  crossings.reset(frame.width);
  onRays.startFrame(frame.width);
  const texels: number[][] = [];
  for (const { index, x, y, radius } of lightsInView(level, frame)) {
    const light = level.lights[index];
    const brightness = onRays.fitCircle(frame, x, y, radius) ? brightnessOf(light, index, frame.time) : 0;
    if (brightness === 0) continue;
    if (light.z !== undefined) checked("light's z", light.z, -2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
    const area = litAreaOf(level, light);
    const before = crossings.count;
    onRays.crossArea(frame, area, texels.length, crossings);
    if (crossings.count > before && texels.push(packLight(light, area, brightness)) === MAX_LIGHTS) break;
  }
  sets.startFrame();
  for (let column = 0; column < frame.width; column++)
    writeColumn(frame.builder, crossings, sets, texels, column);
}

interface Candidate {
  readonly index: number;
  /** From the eye. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly gap: number;
}

/** The lights whose circles reach into the view, nearest first. */
function lightsInView({ lights }: Level, frame: Frame): Candidate[] {
  const spread = spreadOf(frame);
  const slant = Math.sqrt(1 + spread * spread);
  const found: Candidate[] = [];
  lights.forEach((light, index) => {
    const x = checked("light's x", light.x, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeX / C.UNIT;
    const y = checked("light's y", light.y, -MAX_COORDINATE, MAX_COORDINATE) - frame.eyeY / C.UNIT;
    const radius = Math.min(checked("light's radius", light.radius, 0), MAX_RADIUS);
    const depth = aheadOf(frame, x, y);
    const right = asideOf(frame, x, y);
    if (depth > -radius && Math.abs(right) - spread * depth < radius * slant) {
      found.push({ index, x, y, radius, gap: Math.sqrt(x * x + y * y) - radius });
    }
  });
  return found.sort((a, b) => a.gap - b.gap);
}

function writeColumn(
  builder: Lists,
  crossings: Crossings,
  sets: LightSets,
  texels: readonly number[][],
  column: number,
): void {
  const count = crossings.sort(column);
  const { sorted } = crossings;
  const first = count > 0 ? builder.claimForLights(count + 1) : 0;
  if (first === 0) return;
  let stretches = 0;
  sets.startColumn();
  for (let start = 0, i = count - 1; start !== C.NEVER; i--) {
    const end = i < 0 ? C.NEVER : (sorted[i] / MAX_LIGHTS) | 0;
    if (end > start) {
      const word = sets.word(texels, builder);
      const at = (first + stretches++) * C.TEXEL_SIZE;
      builder.table[at + C.STRETCH_START] = start;
      builder.table[at + C.STRETCH_END] = start = end;
      builder.table[at + C.STRETCH_SET] = word;
    }
    if (i >= 0) sets.toggle(sorted[i] & (MAX_LIGHTS - 1));
  }
  builder.heads[column * C.TEXEL_SIZE + C.HEAD_STRETCH] = first;
  builder.heads[column * C.TEXEL_SIZE + C.HEAD_STRETCHES] = stretches;
}
