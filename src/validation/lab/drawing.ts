// What a shader or the reference made of each pixel of one view.

import * as C from '../../core/constants.ts';
import { drawStage, Pixel } from '../../core/pixel.ts';
import { frameOf, type FrameTables } from '../../render/tables/frame.ts';
import { viewOf } from '../../render/tables/view.ts';
import type { LabView } from './cameras.ts';
import { CEILING, FLOOR, type FlatLevel } from './flat-level.ts';

/** What can be compared, in the order in which a raycaster works them out. Every shader gives a colour. */
export const OUTPUTS = ['cell', 'face', 'depth', 'uv', 'color'] as const;
export type Output = (typeof OUTPUTS)[number];

/** The words of each pixel in `hits`. A pair of numbers takes half a word each, with the first in the low half. */
export const [HIT_CELL, HIT_FACE_AND_LOOP, HIT_DEPTH, HIT_UV, HIT_SIZE] = [0, 1, 2, 3, 4];

/** Top row first. */
export interface Drawing {
  readonly colors: Int32Array;
  readonly hits: Int32Array;
}

export interface Sample {
  cellX: number;
  cellY: number;
  face: number;
  depth: number;
  u: number;
  v: number;
  color: number;
}

const UV_STEPS = 2 ** C.HALF_BITS;
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

const lowHalf = (word: number): number => (word << C.HALF_BITS) >> C.HALF_BITS;
const halves = (low: number, high: number): number => (low & C.HALF_MASK) | (high << C.HALF_BITS);

export function sampleAt({ colors, hits }: Drawing, pixel: number): Sample {
  const at = pixel * HIT_SIZE;
  floatBits[0] = hits[at + HIT_DEPTH];
  return {
    cellX: lowHalf(hits[at + HIT_CELL]),
    cellY: hits[at + HIT_CELL] >> C.HALF_BITS,
    face: lowHalf(hits[at + HIT_FACE_AND_LOOP]),
    depth: float[0],
    u: (hits[at + HIT_UV] & C.HALF_MASK) / UV_STEPS,
    v: (hits[at + HIT_UV] >>> C.HALF_BITS) / UV_STEPS,
    color: colors[pixel],
  };
}

/** The line of the loop that had to be stopped in a pixel, or 0. */
export const stoppedLoopAt = ({ hits }: Drawing, pixel: number): number =>
  hits[pixel * HIT_SIZE + HIT_FACE_AND_LOOP] >>> C.HALF_BITS;

export function referenceFrame({ level }: FlatLevel, view: LabView): FrameTables {
  return frameOf(level, viewOf(level, view), { width: view.width, height: view.height, mipmaps: false });
}

/** Draws each pixel with the CPU reference. */
export function drawReference(flat: FlatLevel, view: LabView): Drawing {
  const frame = referenceFrame(flat, view);
  const colors = new Int32Array(view.width * view.height);
  const hits = new Int32Array(colors.length * HIT_SIZE);
  const depths = new Float32Array(hits.buffer);
  const pixel = new Pixel();
  for (let row = 0, i = 0; row < view.height; row++) {
    for (let column = 0; column < view.width; column++, i++) {
      const at = i * HIT_SIZE;
      hits[at + HIT_UV] = drawStage(frame, pixel, column, row, C.LAYER_UV);
      hits[at + HIT_CELL] = halves(pixel.cellX, pixel.cellY);
      hits[at + HIT_FACE_AND_LOOP] =
        pixel.face === C.FACE_FLOOR ? FLOOR : pixel.face === C.FACE_CEILING ? CEILING : pixel.face;
      depths[at + HIT_DEPTH] = pixel.depth / C.DEPTH_UNIT;
      colors[i] = frame.texels[pixel.texel] | C.OPAQUE;
    }
  }
  return { colors, hits };
}
