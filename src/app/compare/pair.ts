// Two pictures of one frame. A frame shares its tables with a level that may change, so nothing here waits.

import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import type { Bitmap } from '../../level/level.ts';
import { wordsOf } from '../../render/backend.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import { bitmapOf, drawOnCpu } from '../../validation/compare.ts';
import { diffImages, type Difference } from '../../validation/diff.ts';
import { LAYERS, type Layer } from '../../validation/layers.ts';
import { frameOfShot, type Shot } from '../../validation/shot.ts';
import { NO_WEBGL2 } from './page-gpu.ts';

export const SOURCE_NAMES = { stored: 'Stored', cpu: 'CPU', gpu: 'GPU' } as const;
export type Source = keyof typeof SOURCE_NAMES;
export type Sides = readonly [Source, Source];
export type Place = readonly [x: number, y: number];

export interface Pair {
  readonly shot: Shot;
  readonly frame: FrameTables;
  readonly sides: Sides;
  readonly layer: Layer;
  /** For each side, the layer's word at every pixel. */
  readonly words: readonly Int32Array[];
  readonly difference: Difference;
}

/** Colours come from the code that draws the game, not from the variants that write layers. The GPU may draw only one `column`. */
export function drawSource(
  painter: GpuBackend | undefined,
  shot: Shot,
  frame: FrameTables,
  source: Source,
  layer: Layer,
  column?: number,
): Int32Array {
  const index = layer === 'color' ? undefined : LAYERS.indexOf(layer);
  if (source === 'stored') return wordsOf((shot.stored as Bitmap).data);
  if (source === 'cpu') return drawOnCpu(frame, index);
  if (!painter) throw new Error(NO_WEBGL2);
  return painter.capture(frame, shot.prepass ?? true, index, column);
}

export function takePair(painter: GpuBackend | undefined, shot: Shot, sides: Sides, layer: Layer): Pair {
  const frame = frameOfShot(shot);
  const words = sides.map((source) => drawSource(painter, shot, frame, source, layer));
  const difference = diffImages(bitmapOf(frame, words[0]), bitmapOf(frame, words[1]));
  return { shot, frame, sides, layer, words, difference };
}

/** The next pixel that differs, in reading order and round to the top again. */
export function nextDifference({ frame, words: [a, b], difference }: Pair, after?: Place): Place | undefined {
  const { width } = frame;
  for (let i = after ? after[1] * width + after[0] + 1 : a.length; i < a.length; i++)
    if (a[i] !== b[i]) return [i % width, Math.floor(i / width)];
  return difference.first;
}
