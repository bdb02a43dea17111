// The size of the GPU's skyline: see shaders/shortcuts/skyline.glsl.

import { DEPTH_UNIT, SKYLINE_SHIFT } from '../../core/constants.ts';
import { MAX_MAP_SIDE, type Level } from '../../level/level.ts';
import { hasSky } from './sky.ts';

/** Across a shorter map, rays take too few steps to repay the pass. */
const LEAST_SIDE = 96;

/** The last interval starts beyond the far corner of the map. */
const intervalsAcross = (width: number, height: number): number =>
  Math.ceil(Math.sqrt((Math.sqrt(width * width + height * height) * DEPTH_UNIT) / (1 << SKYLINE_SHIFT))) + 1;

export const MAX_SKYLINE_INTERVALS = /* @__PURE__ */ intervalsAcross(MAX_MAP_SIDE, MAX_MAP_SIDE);

/** Under a roof no ray passes over anything, so a level with no sky has no skyline. */
export function skylineIntervalsOf(level: Level): number {
  const { width, height } = level;
  return Math.max(width, height) >= LEAST_SIDE && hasSky(level) ? intervalsAcross(width, height) : 0;
}
