// The fast way to draw on the CPU: cut the columns into spans, then sweep down the rows. One line of pixels is
// carried from row to row and only what changes is painted, so that memory is written in order.

import { FACE_SKY } from '../core/constants.ts';
import { slopeOf } from '../core/height.ts';
import { isPlane } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { cutColumns } from './columns.ts';
import { paintPlane, paintSky } from './planes.ts';
import { NO_SPAN, SpanQueues, type Span } from './spans.ts';
import { paintWall } from './walls.ts';

export class Sweep {
  private readonly queues = new SpanQueues();
  private line = new Int32Array(0);
  /** The span that each column is in. */
  private owners = new Int32Array(0);
  /** One bit per column, set where a run of columns on the same plane or on walls ends. */
  private runEnds = new Int32Array(0);

  draw(frame: Frame, pixels: Int32Array): void {
    const { width, height } = frame;
    if (this.line.length !== width) {
      this.line = new Int32Array(width);
      this.owners = new Int32Array(width);
      this.runEnds = new Int32Array((width + 31) >> 5);
    }
    this.owners.fill(NO_SPAN);
    this.queues.reset(height);
    cutColumns(frame, this.queues);
    for (let row = 0; row < height; row++) {
      this.visitSpans(frame, row);
      this.paintRuns(frame, row);
      pixels.set(this.line, row * width);
    }
  }

  /** Starts the spans that begin on this row, and repaints the walls whose texel is due. */
  private visitSpans(frame: Frame, row: number): void {
    const { line, owners } = this;
    const { spans, firsts } = this.queues;
    const { lit } = frame;
    const slope = slopeOf(frame, row);
    for (let index = firsts[row]; index !== NO_SPAN;) {
      const span = spans[index];
      const { next, column } = span;
      if (owners[column] !== index) {
        owners[column] = index;
        if (column > 0) this.markRunEnd(column - 1);
        this.markRunEnd(column);
      }
      if (!isPlane(span.face)) {
        const due = row + 1 + paintWall(frame, span, slope, lit, line);
        if (due < span.end) {
          span.next = firsts[due];
          firsts[due] = index;
        }
      }
      index = next;
    }
  }

  private markRunEnd(column: number): void {
    const { owners, runEnds } = this;
    const { spans } = this.queues;
    const goesOn =
      column + 1 < owners.length &&
      owners[column] !== NO_SPAN &&
      owners[column + 1] !== NO_SPAN &&
      isSameRun(spans[owners[column]], spans[owners[column + 1]]);
    const bit = 1 << (column & 31);
    runEnds[column >> 5] = goesOn ? runEnds[column >> 5] & ~bit : runEnds[column >> 5] | bit;
  }

  private paintRuns(frame: Frame, row: number): void {
    const { line, owners, runEnds } = this;
    for (let word = 0, start = 0; word < runEnds.length; word++) {
      for (let bits = runEnds[word]; bits !== 0; bits &= bits - 1) {
        const end = 32 * word + 32 - Math.clz32(bits & -bits);
        const span = this.queues.spans[owners[start]];
        if (span.face === FACE_SKY) paintSky(frame, row, start, end, line);
        else if (isPlane(span.face)) paintPlane(frame, span, row, start, end, line);
        start = end;
      }
    }
  }
}

function isSameRun(a: Span, b: Span): boolean {
  return isPlane(a.face)
    ? a.face === b.face && a.material === b.material && a.place === b.place
    : !isPlane(b.face);
}
