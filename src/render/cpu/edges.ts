// A texel usually covers several pixels, and along a row of a plane or a column of a wall the edges between
// texels are evenly spaced. Rounding makes each edge a little uncertain. Where that leaves no doubt about the
// pixel, the next texel simply starts there. Any pixel within the margin is asked of the core.

import { DEPTH_BITS, FRACTION_MASK, UNIT } from '../../core/constants.ts';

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
  doubt = 0;
  /** From one edge to the next. */
  spacing = 0;

  /**
   * Starts a line of `length` pixels at one whose Q20 coordinate is `rising` or falling through `count` edges per
   * unit. `perUnit` is in pixels: Infinity if the coordinate stands still, and 0 if it cannot be foreseen.
   */
  start(
    pixel: number,
    coordinate: number,
    rising: boolean,
    count: number,
    perUnit: number,
    depth: number,
    length: number,
  ): void {
    const spacing = (perUnit * PIXEL) / count;
    // A rounded rate moves a position by up to one Q20 step per unit of depth, and positions are rounded too.
    const error = (((depth >> DEPTH_BITS) + 2) * perUnit * PIXEL) / UNIT;
    const margin = error + (length * PIXEL) / (spacing + 1) + 2;
    const rest = ((Math.imul(coordinate, count) ^ (rising ? -1 : 0)) & FRACTION_MASK) / UNIT;
    const foreseen = spacing >= 2 * PIXEL && 2 * margin < Math.min(spacing, FAR);
    // An edge that stays at 0, and in doubt, has every pixel asked about.
    this.next = foreseen
      ? Math.min(pixel * PIXEL + rest * spacing - margin, FAR) | 0
      : perUnit === Infinity
        ? FAR
        : 0;
    this.doubt = foreseen ? (2 * margin + 1) | 0 : perUnit === Infinity ? 0 : PIXEL;
    this.spacing = foreseen ? Math.min(spacing, FAR) | 0 : 0;
  }

  /** Whether the edges come so often that it is quicker to ask about every pixel. */
  isDense(): boolean {
    return this.spacing < DENSE && this.next !== FAR;
  }
}

/** Moves on to the following edge if a pixel is surely past this one. It has no branch, which would be a guess. */
export function edgeAfter(pixel: number, next: number, doubt: number, spacing: number): number {
  return (next + (spacing & ((next + doubt - (pixel << PIXEL_BITS)) >> 31))) | 0;
}

/** The first pixel that may be past an edge. */
export function pixelPast(edge: number): number {
  return (edge >> PIXEL_BITS) + 1;
}

/** Whether a pixel surely is. */
export function isPast(pixel: number, edge: number, doubt: number): boolean {
  return pixel > (edge + doubt) >> PIXEL_BITS;
}

export function nearer(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

/** The next pixel to ask about, after one that was, and at most `end`. */
export function pixelAt(edge: number, after: number, end: number): number {
  const pixel = pixelPast(edge);
  return pixel >= end ? end : pixel > after ? pixel : after + 1;
}

/** Of two such counts of edges per unit, the larger has all the edges of the smaller. */
export function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
