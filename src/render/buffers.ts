// The depth of each pixel and what it shows, from the words of LAYER_HIT_DEPTH and LAYER_HIT.

import * as C from '../core/constants.ts';
import type { FrameTables } from './tables/frame.ts';
import { FACE_NAMES, thingOf, type Target } from './targets.ts';

export interface HitBuffer {
  readonly width: number;
  readonly height: number;
  /** One for each pixel, top row first. Pixels have the same id if they show the same face of one cell or thing. */
  readonly ids: Int32Array;
  /** What a pixel shows. The sky is no hit. */
  at(x: number, y: number): Target | undefined;
}

/** Reuses the memory of the words. */
export function depthsOf(words: Int32Array): Float32Array {
  const depths = new Float32Array(words.buffer, words.byteOffset, words.length);
  for (let at = 0; at < words.length; at++)
    depths[at] = words[at] === C.NEVER ? Infinity : words[at] / C.DEPTH_UNIT;
  return depths;
}

export function hitsOf(ids: Int32Array, { width, height, sources }: FrameTables): HitBuffer {
  // Later frames give the same numbers to other things.
  const things = [...sources];
  return {
    width,
    height,
    ids,
    at(x, y) {
      if (!(x >= 0 && x < width && y >= 0 && y < height))
        throw new RangeError(`There is no pixel ${x}, ${y} in a ${width}x${height} frame`);
      const id = ids[Math.floor(y) * width + Math.floor(x)];
      const face = id >> C.HIT_FACE_SHIFT;
      const index = id - (face << C.HIT_FACE_SHIFT);
      if (face === C.FACE_SKY) return undefined;
      if (face >= C.FACE_THING) return thingOf(things[index]);
      return { kind: 'cell', cell: [index & C.PAGE_MASK, index >> C.PAGE_BITS], face: FACE_NAMES[face] };
    },
  };
}
