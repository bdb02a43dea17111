/** A list of numbers that keeps its memory from frame to frame. */
export class Pool {
  data = new Int32Array(1 << 16);
  length = 0;

  /** Sets some numbers aside, and returns the first. It may replace `data`. */
  claim(count: number): number {
    if ((this.length += count) > this.data.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.data);
      this.data = longer;
    }
    return this.length - count;
  }
}
