// Two pictures of one frame. All of this is synchronous, because the level may change at any `await`.

import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import type { Bitmap } from '../../level/level.ts';
import { wordsOf } from '../../render/backend.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import { drawOnCpu } from '../../validation/compare.ts';
import { diffImages, type Difference, pictureOfWords } from '../../validation/diff.ts';
import { LAYERS, type Layer } from '../../validation/layers.ts';
import { frameOfShot, type SceneShot } from '../../validation/shot.ts';
import type { PixelPosition } from '../inspect/pixel-canvas.ts';
import { NO_WEBGL2 } from './page-gpu.ts';

export const SOURCE_NAMES = { stored: 'Stored', cpu: 'CPU', gpu: 'GPU' } as const;
export type PictureSource = keyof typeof SOURCE_NAMES;
export type Sides = readonly [PictureSource, PictureSource];

export interface Pair {
  readonly shot: SceneShot;
  readonly frame: FrameTables;
  readonly sides: Sides;
  readonly layer: Layer;
  /** For each side, the layer's word at every pixel. */
  readonly words: readonly Int32Array[];
  readonly difference: Difference;
}

/** Colours come from the code that draws the game, not from the variants that write layers. The GPU may draw only one `column`. */
export function drawSource(
  backend: GpuBackend | undefined,
  shot: SceneShot,
  frame: FrameTables,
  source: PictureSource,
  layer: Layer,
  column?: number,
): Int32Array {
  const index = layer === 'color' ? undefined : LAYERS.indexOf(layer);
  if (source === 'stored') return wordsOf((shot.stored as Bitmap).data);
  if (source === 'cpu') return drawOnCpu(frame, index);
  if (!backend) throw new Error(NO_WEBGL2);
  return backend.capture(frame, shot.prepass ?? true, index, column);
}

export function drawPair(backend: GpuBackend | undefined, shot: SceneShot, sides: Sides, layer: Layer): Pair {
  const frame = frameOfShot(shot);
  const words = sides.map((source) => drawSource(backend, shot, frame, source, layer));
  const difference = diffImages(pictureOfWords(frame, words[0]), pictureOfWords(frame, words[1]));
  return { shot, frame, sides, layer, words, difference };
}

/** The next pixel that differs, in reading order and round to the top again. */
export function nextDifference(
  { frame, words: [a, b], difference }: Pair,
  after?: PixelPosition,
): PixelPosition | undefined {
  const { width } = frame;
  for (let i = after ? after[1] * width + after[0] + 1 : a.length; i < a.length; i++)
    if (a[i] !== b[i]) return [i % width, Math.floor(i / width)];
  return difference.first;
}
