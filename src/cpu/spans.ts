// A span is a run of rows in one column that show the same face. Spans wait in one queue per row, for the row
// at which their colour next changes.

export const NO_SPAN = -1;

export class Span {
  /** The next span that waits for the same row. */
  next = NO_SPAN;
  column = 0;
  /** The row after its last. */
  end = 0;
  face = 0;
  /** 0 for the sky. */
  material = 0;
  /** A plane's height, or a wall's depth. */
  place = 0;
  /** Walls only: the column of texels that the span shows, and its light. */
  address = 0;
  width = 0;
  height = 0;
  rowsPerTexel = 0;
  tint = 0;
  fog = 0;
}

/** Keeps its spans from frame to frame, so that steady play allocates nothing. */
export class SpanQueues {
  readonly spans: Span[] = [];
  firsts = new Int32Array(0);
  private count = 0;

  reset(rows: number): void {
    if (this.firsts.length !== rows) this.firsts = new Int32Array(rows);
    this.firsts.fill(NO_SPAN);
    this.count = 0;
  }

  add(column: number, start: number, end: number, face: number, material: number, place: number): Span {
    if (this.count === this.spans.length) this.spans.push(new Span());
    const span = this.spans[this.count];
    span.next = this.firsts[start];
    span.column = column;
    span.end = end;
    span.face = face;
    span.material = material;
    span.place = place;
    this.firsts[start] = this.count++;
    return span;
  }
}
