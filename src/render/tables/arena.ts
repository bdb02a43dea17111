/** An arena allocator for integers, which keeps its memory from frame to frame. */
export class Arena {
  data = new Int32Array(1 << 16);
  length = 0;

  /** Sets some numbers aside, and returns the first. It may replace `data`. */
  allocate(count: number): number {
    if ((this.length += count) > this.data.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.data);
      this.data = longer;
    }
    return this.length - count;
  }
}
