// The size of the frame and its field of view, for a window of any shape.

import { DEFAULT_FOV, MAX_FOV, MIN_FOV } from '../../level/level.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../level/scalar.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const WIDESCREEN = 16 / 9;

/** Scales a size, keeping its shape, to whole pixels from 1 to `maxSide`. */
export function scaleSize({ width, height }: Size, scale: number, maxSide: number): Size {
  const factor = Math.min(scale, maxSide / width, maxSide / height);
  const scaled = (side: number): number => Math.max(1, Math.round(side * factor));
  return { width: scaled(width), height: scaled(height) };
}

/**
 * 66 degrees in ordinary windows. Wider than 16:9, the view grows sideways and loses nothing above and below.
 * In portrait it narrows, so that it spans at most 90 degrees from top to bottom.
 */
export function fovFor({ width, height }: Size): number {
  const aspect = width / height;
  const usual = Math.tan((DEFAULT_FOV / 2) * RADIANS_PER_DEGREE);
  const halfWidth = clamp(usual, (usual * aspect) / WIDESCREEN, aspect);
  return clamp(Math.round((2 * Math.atan(halfWidth)) / RADIANS_PER_DEGREE), MIN_FOV, MAX_FOV);
}
