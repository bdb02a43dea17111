// A span is a run of rows in one column that show the same face or thing.

import { SHADOW_ONLY } from '../../../core/constants.ts';
import { Luxel } from '../../../core/luxel.ts';
import { Surface } from '../../../core/surface.ts';

/** For the sky and for planes, the only field of the surface that is set is its face. */
export class Span extends Surface {
  column = 0;
  start = 0;
  /** The row after its last. */
  end = 0;
  /** A plane's material. Something vertical has its word of LAYER_HIT here. */
  material = 0;
  /** A plane's height, or the depth of something vertical. */
  place = 0;
  /** For the face of a cell: that cell and the depth at which it starts. For a plane, the first of a run of equal cells. */
  cellX = 0;
  cellY = 0;
  entered = 0;
  /** Whether it is painted by recording its changes of colour. */
  recorded = false;

  /** The rest is for vertical spans. */
  texelColumn = 0;
  fog = 0;
  /** Whether point lights may fall on it. Then `luxel` has all but its `t`. */
  lit = false;
  readonly luxel = new Luxel();

  startAt(cellX: number, cellY: number, entered: number): void {
    this.cellX = cellX;
    this.cellY = cellY;
    this.entered = entered;
  }

  /** Spelt out, because `Object.assign` is many times slower. */
  show(surface: Surface): void {
    this.address = surface.address;
    this.width = surface.width;
    this.height = surface.height;
    this.tint = surface.tint;
    this.opacity = surface.opacity;
    this.base = surface.base;
    this.scale = surface.scale;
  }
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

  /** Adds a copy of a span, from a later row. */
  split(span: Span, start: number): void {
    const copy = this.add(span.column, start, span.end, span.face, span.material, span.place);
    copy.show(span);
    copy.startAt(span.cellX, span.cellY, span.entered);
    copy.texelColumn = span.texelColumn;
    copy.fog = span.fog;
    copy.lit = span.lit;
    if (span.lit) Object.assign(copy.luxel, span.luxel);
  }
}

/** The spans of a view, by how they are painted. */
export class SpanPools {
  readonly solid = new SpanPool();
  readonly transparent = new SpanPool();
  /** Rows that are left to the core, pixel by pixel, such as those that may show something horizontal. */
  readonly traced = new SpanPool();
  /** Things with any of these flags get no spans. */
  readonly skipFlags: number;

  constructor(skipFlags = SHADOW_ONLY) {
    this.skipFlags = skipFlags;
  }

  clear(): void {
    this.solid.count = this.transparent.count = this.traced.count = 0;
  }
}
