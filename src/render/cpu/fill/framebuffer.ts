// Where the sweep paints: a box of the frame's columns and rows.

/** In place of colours, which are all opaque: a pixel in none of a view's windows, and one that is left to the core. */
export const OUTSIDE = 0;
export const UNDRAWN = 1;

export class Framebuffer {
  pixels: Int32Array = new Int32Array(0);
  /** A pixel is at `row * stride + column + offset`. */
  stride = 0;
  offset = 0;
  left = 0;
  right = 0;

  /** Keeps its pixels, if they are enough for the box. */
  cover(left: number, right: number, top: number, bottom: number): void {
    [this.left, this.right, this.stride] = [left, right, right - left];
    this.offset = -(top * this.stride + left) | 0;
    const area = this.stride * (bottom - top);
    if (this.pixels.length < area) this.pixels = new Int32Array(2 ** (32 - Math.clz32(area - 1)));
  }
}
