// A span is a run of rows in one column that show the same face or slice.

export class Span {
  column = 0;
  start = 0;
  /** The row after its last. */
  end = 0;
  face = 0;
  /** 0 for the sky. */
  material = 0;
  /** A plane's height, or the depth of something upright. */
  place = 0;
  /** Whether it is painted by noting its changes of colour. */
  noted = false;

  /** The rest is for upright spans. Their column of texels, and the eye and depth that give `v`: */
  address = 0;
  width = 0;
  height = 0;
  eye = 0;
  scaledDepth = 0;
  /** Their light. */
  tint = 0;
  fog = 0;
  solid = false;
  opacity = 0;
  lights = 0;
  x = 0;
  y = 0;
  latticeBits = 0;
}

/** A list that keeps its memory from frame to frame, so that filling it allocates nothing. */
export class SpanList {
  readonly spans: Span[] = [];
  count = 0;

  push(span: Span): void {
    this.spans[this.count++] = span;
  }
}

/** Likewise, and it keeps the spans too. */
export class SpanPool {
  readonly spans: Span[] = [];
  count = 0;

  add(column: number, start: number, end: number, face: number, material: number, place: number): Span {
    if (this.count === this.spans.length) this.spans.push(new Span());
    const span = this.spans[this.count++];
    span.column = column;
    span.start = start;
    span.end = end;
    span.face = face;
    span.material = material;
    span.place = place;
    return span;
  }
}
