// One frame as the reference and the learner drew it, and how they differ.

import type { Level } from '../../level/level.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import type { LabView } from '../../validation/lab/cameras.ts';
import type { Drawing, Output } from '../../validation/lab/drawing.ts';
import type { Diagnosis } from '../../validation/mistakes/mistakes.ts';
import type { PixelPosition } from '../inspect/pixel-canvas.ts';

export interface LabPair {
  readonly view: LabView;
  /** What the reference drew from, so that the inspector can trace a pixel's ray. */
  readonly level: Level;
  readonly frame: () => FrameTables;
  readonly expected: Drawing;
  /** The learner's, unless no shader is running. */
  readonly actual?: Drawing;
  /** The source of the shader that drew `actual`. */
  readonly text?: string;
  readonly outputs: readonly Output[];
  /** For each pixel, a bit mask of its wrong outputs. Absent until the two have been compared. */
  readonly wrong?: Uint8Array;
  /** For each pixel, a bit mask of the outputs that were checked. Absent if all were. */
  readonly counted?: Uint8Array;
  /** The likely mistakes in a screenshot. A shader's are in its verdict. */
  readonly diagnoses?: readonly Diagnosis[];
}

export const positionOf = (pixel: number, { width }: LabView): PixelPosition => [
  pixel % width,
  Math.floor(pixel / width),
];

/** The wrong pixel nearest to a point right of the centre. That is usually on a wall, and many mistakes cancel at the centre itself. */
export function wrongPixel({ width, height }: LabView, wrong: Uint8Array): number | undefined {
  const distanceOf = (pixel: number): number =>
    Math.hypot((pixel % width) - 0.75 * width, pixel / width - 0.45 * height);
  return wrong.reduce<number | undefined>(
    (best, outputs, pixel) =>
      outputs && (best === undefined || distanceOf(pixel) < distanceOf(best)) ? pixel : best,
    undefined,
  );
}
