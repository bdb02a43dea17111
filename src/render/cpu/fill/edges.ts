// A texel usually covers several pixels, and along a row of a plane or a column of a wall the edges between
// texels are evenly spaced. Rounding makes each edge a little uncertain. Beyond that margin the next texel simply
// starts there. Pixels within it fall back to per-pixel sampling.

import { DEPTH_BITS, FRACTION_MASK, UNIT } from '../../../core/constants.ts';

/** Places along a line of pixels are Q16. */
const PIXEL_BITS = 16;
const PIXEL = 1 << PIXEL_BITS;
const DENSE = 3 * PIXEL;
/** Beyond the end of any line. */
const FAR = 1 << 29;

export class Edges {
  /** From here on, the next edge may have been passed. */
  next = 0;
  /** This much later, it surely has. */
  margin = 0;
  /** From one edge to the next. */
  spacing = 0;

  /**
   * Starts a line of `length` pixels at one whose Q20 coordinate is `rising` or falling through `count` edges per
   * unit. `perUnit` is in pixels: Infinity if the coordinate stands still, and 0 if it does not move evenly.
   * The coordinate may be off by `error`.
   */
  start(
    pixel: number,
    coordinate: number,
    rising: boolean,
    count: number,
    perUnit: number,
    error: number,
    length: number,
  ): void {
    const spacing = (perUnit * PIXEL) / count;
    const slack = (error * perUnit * PIXEL) / UNIT + (length * PIXEL) / (spacing + 1) + 2;
    const rest = ((Math.imul(coordinate, count) ^ (rising ? -1 : 0)) & FRACTION_MASK) / UNIT;
    const predictable = spacing >= 2 * PIXEL && 2 * slack < Math.min(spacing, FAR);
    // With an edge that stays at 0, every pixel is sampled.
    this.next = predictable
      ? Math.min(pixel * PIXEL + rest * spacing - slack, FAR) | 0
      : perUnit === Infinity
        ? FAR
        : 0;
    this.margin = predictable ? (2 * slack + 1) | 0 : perUnit === Infinity ? 0 : PIXEL;
    this.spacing = predictable ? Math.min(spacing, FAR) | 0 : 0;
  }

  /** Whether the edges come so often that it is quicker to sample every pixel. */
  isDense(): boolean {
    return this.spacing < DENSE && this.next !== FAR;
  }
}

/** In Q20: a rounded direction moves a position by up to one step per unit of depth, and positions are rounded too. */
export function errorAt(depth: number): number {
  return (depth >> DEPTH_BITS) + 2;
}

/** Moves on to the following edge if a pixel is surely past this one. Branchless, to avoid misprediction. */
export function edgeAfter(pixel: number, next: number, margin: number, spacing: number): number {
  return (next + (spacing & ((next + margin - (pixel << PIXEL_BITS)) >> 31))) | 0;
}

/** The first pixel that may be past an edge. */
export function pixelPast(edge: number): number {
  return (edge >> PIXEL_BITS) + 1;
}

/** Whether a pixel surely is. */
export function isPast(pixel: number, edge: number, margin: number): boolean {
  return pixel > (edge + margin) >> PIXEL_BITS;
}

export function nearer(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

/** The next pixel to sample, after one that was, and at most `end`. */
export function pixelAt(edge: number, after: number, end: number): number {
  const pixel = pixelPast(edge);
  return pixel >= end ? end : pixel > after ? pixel : after + 1;
}

/** Of two such counts of edges per unit, the larger has all the edges of the smaller. */
export function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
