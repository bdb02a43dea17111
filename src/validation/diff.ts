// Compares two pictures: exactly, or with some tolerance in colour and in place.

import type { Bitmap } from '../level/level.ts';
import { bytesOf, wordsOf } from '../render/backend.ts';
import { checkWhole } from '../render/settings.ts';

export interface Difference {
  /** How many pixels differ. */
  readonly pixels: number;
  /** The largest difference in any channel of any pixel, from 0 to 255. */
  readonly maxError: number;
  /** The first pixel that differs, in reading order. */
  readonly first?: readonly [x: number, y: number];
}

/** Marks are a share of the picture's width, so that they stay visible when it is scaled to fit a screen. */
const MARKS_ACROSS = 80;
const WRONG = 0xff2020ff | 0;
const MARK = 0xff00d8ff | 0;

/** The largest difference in any channel. */
export function errorOf(a: number, b: number): number {
  let error = 0;
  for (let shift = 0; shift < 32; shift += 8)
    error = Math.max(error, Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)));
  return error;
}

function pairOf(expected: Bitmap, actual: Bitmap): [Int32Array, Int32Array] {
  if (expected.width !== actual.width || expected.height !== actual.height) {
    throw new RangeError(
      `The sizes differ: expected ${expected.width}x${expected.height}, found ${actual.width}x${actual.height}`,
    );
  }
  for (const { width, height, data } of [expected, actual]) {
    if (data.length !== width * height * 4)
      throw new RangeError(`Expected ${width * height * 4} bytes of RGBA, found ${data.length}`);
  }
  return [wordsOf(expected.data), wordsOf(actual.data)];
}

/** The search for a colour grows with the square of this. */
export const MAX_WITHIN = 16;

/** For each pixel, 1 if it differs: see `diffImages`. */
export function differingPixels(expected: Bitmap, actual: Bitmap, tolerance = 0, within = 0): Uint8Array {
  const [a, b] = pairOf(expected, actual);
  const { width, height } = expected;
  checkWhole('distance "within"', within, 0, MAX_WITHIN);

  function isNear(picture: Int32Array, color: number, x: number, y: number): boolean {
    const [left, right] = [Math.max(x - within, 0), Math.min(x + within, width - 1)];
    for (let row = Math.max(y - within, 0); row <= Math.min(y + within, height - 1); row++) {
      for (let at = row * width + left; at <= row * width + right; at++)
        if (picture[at] === color || (tolerance > 0 && errorOf(picture[at], color) <= tolerance)) return true;
    }
    return false;
  }

  const differing = new Uint8Array(a.length);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++)
      if (a[i] !== b[i] && !(isNear(a, b[i], x, y) && isNear(b, a[i], x, y))) differing[i] = 1;
  }
  return differing;
}

/**
 * A pixel passes if each picture has the other's colour within `within` pixels of it, across and down. Two colours
 * are the same if no channel is off by more than `tolerance`.
 */
export function diffImages(expected: Bitmap, actual: Bitmap, tolerance = 0, within = 0): Difference {
  const [a, b] = pairOf(expected, actual);
  const differing = differingPixels(expected, actual, tolerance, within);
  let pixels = 0;
  let maxError = 0;
  let first: Difference['first'];
  for (let i = 0; i < a.length; i++) {
    if (a[i] === b[i]) continue;
    maxError = Math.max(maxError, errorOf(a[i], b[i]));
    if (differing[i] && pixels++ === 0) first = [i % expected.width, Math.floor(i / expected.width)];
  }
  return { pixels, maxError, first };
}

/** The expected picture in dim grey, with differing pixels in red and a yellow outline around each patch of them. */
export function drawDifference(expected: Bitmap, actual: Bitmap, tolerance = 0, within = 0): Bitmap {
  return markPixels(expected, differingPixels(expected, actual, tolerance, within));
}

/** The same for any pixels: those for which `differing` is not 0. */
export function markPixels(expected: Bitmap, differing: Uint8Array): Bitmap {
  const a = wordsOf(expected.data);
  const { width, height } = expected;
  const data = new Uint8Array(a.length * 4);
  const words = wordsOf(data);
  const side = Math.max(8, Math.ceil(width / MARKS_ACROSS));
  const across = Math.ceil(width / side);
  const marked = new Set<number>();
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const grey = ((a[i] & 255) + 2 * ((a[i] >> 8) & 255) + ((a[i] >> 16) & 255)) >> 4;
      const wrong = differing[i] !== 0;
      words[i] = wrong ? WRONG : Math.imul(grey, 0x010101) | (0xff << 24);
      if (wrong) marked.add(Math.floor(y / side) * across + Math.floor(x / side));
    }
  }

  const stroke = Math.ceil(side / 8);
  const fill = (left: number, top: number, right: number, bottom: number): void => {
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, width); x++)
        if (words[y * width + x] !== WRONG) words[y * width + x] = MARK;
    }
  };
  for (const tile of marked) {
    const left = (tile % across) * side;
    const top = Math.floor(tile / across) * side;
    if (!marked.has(tile - across)) fill(left - stroke, top - stroke, left + side + stroke, top);
    if (!marked.has(tile + across))
      fill(left - stroke, top + side, left + side + stroke, top + side + stroke);
    if (!marked.has(tile - 1)) fill(left - stroke, top, left, top + side);
    if (!marked.has(tile + 1)) fill(left + side, top, left + side + stroke, top + side);
  }
  return { width, height, data };
}

/** Shares the memory of the words, which are RGBA colours. */
export function pictureOfWords(
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
  words: Int32Array,
): Bitmap {
  return { width, height, data: bytesOf(words) };
}
