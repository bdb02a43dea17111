// The fast way to draw on the CPU: cut the columns into spans, then sweep down the rows. One line of pixels is
// carried from row to row and only what changes is painted, so that memory is written in order.

import { FACE_SKY, TEXEL_SIZE } from '../core/constants.ts';
import { slopeOf } from '../core/height.ts';
import { Ray } from '../core/ray.ts';
import { isPlane } from '../core/texture.ts';
import type { Frame } from '../scene/frame.ts';
import { cutColumn } from './columns.ts';
import { forgetLights } from './light-cache.ts';
import { clipSlices, paintOverlay } from './overlay.ts';
import { paintPlane, paintSky } from './planes.ts';
import { NO_SPAN, SpanPool, type Span } from './spans.ts';
import { uprightColor, uprightTexel } from './uprights.ts';

export class Sweep {
  private readonly pool = new SpanPool();
  private readonly overlay = new SpanPool();
  /** Per row, the first span that starts there or whose colour may change there. */
  private queues = new Int32Array(0);
  private line = new Int32Array(0);
  /** The span that each column is in. */
  private owners = new Int32Array(0);
  /** One bit per column, set where a run of columns on the same plane, on the sky or on walls ends. */
  private runEnds = new Int32Array(0);
  private stretches = new Int32Array(0);

  draw(frame: Frame, pixels: Int32Array): void {
    this.reset(frame);
    this.cutColumns(frame);
    for (let row = 0; row < frame.height; row++) {
      this.visitSpans(frame, row);
      this.paintRuns(frame, row);
      pixels.set(this.line, row * frame.width);
    }
    paintOverlay(frame, this.overlay, pixels);
  }

  private reset({ width, height, hasLights }: Frame): void {
    if (this.line.length !== width || this.queues.length !== height) {
      this.queues = new Int32Array(height);
      this.line = new Int32Array(width);
      this.owners = new Int32Array(width);
      this.runEnds = new Int32Array((width + 31) >> 5);
      this.stretches = new Int32Array(width * TEXEL_SIZE);
    }
    this.queues.fill(NO_SPAN);
    this.owners.fill(NO_SPAN);
    this.pool.count = this.overlay.count = 0;
    if (!hasLights) return;
    this.stretches.fill(0);
    forgetLights();
  }

  private cutColumns(frame: Frame): void {
    const { pool, queues } = this;
    const ray = new Ray();
    for (let column = 0; column < frame.width; column++) {
      const first = pool.count;
      cutColumn(frame, pool, ray, column);
      if (frame.hasSlices) clipSlices(frame, pool, first, this.overlay, column);
      for (let index = first; index < pool.count; index++) {
        const span = pool.spans[index];
        if (span.start === span.end) continue;
        span.next = queues[span.start];
        queues[span.start] = index;
      }
    }
  }

  /** Starts the spans that begin on this row, and repaints the upright ones that are due. */
  private visitSpans(frame: Frame, row: number): void {
    const { line, owners, queues } = this;
    const { spans } = this.pool;
    const { lit } = frame;
    const slope = slopeOf(frame, row);
    for (let index = queues[row]; index !== NO_SPAN;) {
      const span = spans[index];
      const { next, column } = span;
      if (span.start === row) {
        owners[column] = index;
        if (column > 0) this.markRunEnd(column - 1);
        this.markRunEnd(column);
      }
      if (isUpright(span)) {
        const texel = uprightTexel(frame, span, slope);
        line[column] = lit ? uprightColor(frame, span, slope, texel) : texel;
        const due = row + 1 + span.holds;
        if (due < span.end) {
          span.next = queues[due];
          queues[due] = index;
        }
      }
      index = next;
    }
  }

  private markRunEnd(column: number): void {
    const { owners, runEnds } = this;
    const { spans } = this.pool;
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
        const span = this.pool.spans[owners[start]];
        if (span.face === FACE_SKY) paintSky(frame, row, start, end, line);
        else if (isPlane(span.face)) paintPlane(frame, span, row, start, end, line, this.stretches);
        start = end;
      }
    }
  }
}

function isUpright({ face }: Span): boolean {
  return face !== FACE_SKY && !isPlane(face);
}

function isSameRun(a: Span, b: Span): boolean {
  return isUpright(a) ? isUpright(b) : a.face === b.face && a.material === b.material && a.place === b.place;
}
