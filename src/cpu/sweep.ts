// The fast way to draw on the CPU. The columns are cut into spans, and the rows are swept from the top, one
// band at a time. One line of pixels is carried from row to row: planes repaint their runs of it, and walls
// only those pixels whose texel changes. Far walls, and what can be seen through, are then laid over the band.

import { Ray } from '../core/ray.ts';
import type { Frame } from '../scene/frame.ts';
import { cutColumn } from './columns.ts';
import { forgetLights } from './light-cache.ts';
import { LINE } from './line.ts';
import { CHANGE_SIZE, noteUpright } from './note-uprights.ts';
import { clipSlices } from './overlay.ts';
import { isFine, paintUprights } from './paint-uprights.ts';
import { forgetSquares } from './palette.ts';
import { RowEvents } from './row-events.ts';
import { RowLights } from './row-lights.ts';
import { isUpright, Runs } from './runs.ts';
import { SpanList, SpanPool, type Span } from './spans.ts';
import { narrowed, stripStarts, widen } from './strips.ts';

const BAND_BITS = 8;
const BAND_ROWS = 1 << BAND_BITS;

/** The memory for frames of one height, up to a width. */
class Buffers {
  /** Per band, the spans that start in it and those that change the line within it. */
  readonly solids: SpanList[];
  /** Per band, the spans that are painted straight over the frame, each column's from far to near. */
  readonly overlays: SpanList[];
  readonly runs: Runs;
  readonly changes: RowEvents;
  readonly lights: RowLights;
  readonly width: number;
  readonly height: number;

  constructor(width: number, height: number) {
    const lists = (): SpanList[] =>
      Array.from({ length: Math.ceil(height / BAND_ROWS) }, () => new SpanList());
    this.solids = lists();
    this.overlays = lists();
    this.runs = new Runs(Math.min(height, BAND_ROWS), width);
    this.changes = new RowEvents(Math.min(height, BAND_ROWS), width, CHANGE_SIZE);
    this.lights = new RowLights(width);
    this.width = width;
    this.height = height;
  }
}

export class Sweep {
  readonly #pool = new SpanPool();
  readonly #overlay = new SpanPool();
  readonly #ray = new Ray();
  #buffers = new Buffers(0, 0);

  draw(frame: Frame, pixels: Int32Array): void {
    if (frame.raysPerColumn === 1) return this.#drawRays(frame, pixels);
    const starts = stripStarts(frame);
    this.#drawRays(narrowed(frame, starts), pixels);
    widen(frame, starts, pixels);
  }

  #drawRays(frame: Frame, pixels: Int32Array): void {
    const { width, height } = frame;
    // With strips, a worker's slabs differ a little in width.
    const room = this.#buffers.width;
    if (room < width || room > 2 * width || this.#buffers.height !== height)
      this.#buffers = new Buffers(width, height);
    const { solids, overlays, lights, runs } = this.#buffers;
    runs.startFrame(width);
    for (const list of [this.#pool, this.#overlay, ...solids, ...overlays]) list.count = 0;
    if (frame.hasLights) {
      lights.reset();
      forgetLights();
      forgetSquares();
    }
    this.#cutColumns(frame);
    for (let band = 0; band < solids.length; band++) this.#paintBand(frame, band, pixels);
  }

  #cutColumns(frame: Frame): void {
    const pool = this.#pool;
    const overlay = this.#overlay;
    const { solids, overlays } = this.#buffers;
    for (let column = 0; column < frame.width; column++) {
      const first = pool.count;
      const nearest = overlay.count;
      cutColumn(frame, pool, this.#ray, column);
      if (frame.hasSlices) clipSlices(frame, pool, first, overlay, column);
      for (let index = first; index < pool.count; index++) {
        const span = pool.spans[index];
        span.noted = isUpright(span) && !isFine(frame, span);
        addToBands(solids, span, span.noted ? span.end : span.start + 1);
        if (isUpright(span) && !span.noted) addToBands(overlays, span, span.end);
      }
      for (let index = overlay.count - 1; index >= nearest; index--)
        addToBands(overlays, overlay.spans[index], overlay.spans[index].end);
    }
  }

  #paintBand(frame: Frame, band: number, pixels: Int32Array): void {
    const { solids, overlays, runs, changes, lights } = this.#buffers;
    const top = band << BAND_BITS;
    const end = Math.min(top + BAND_ROWS, frame.height);
    runs.startBand();
    changes.clear();
    for (let i = 0, { spans, count } = solids[band]; i < count; i++) {
      const span = spans[i];
      if (span.start >= top) runs.add(span, span.start - top);
      if (span.noted) noteUpright(frame, span, top, end, changes);
    }
    const shown = LINE.pixels.subarray(0, frame.width);
    for (let row = top; row < end; row++) {
      runs.paint(frame, row, row - top, lights);
      applyChanges(changes, row - top);
      pixels.set(shown, row * frame.width);
    }
    paintUprights(frame, overlays[band], top, end, pixels);
  }
}

function addToBands(bands: SpanList[], span: Span, end: number): void {
  if (span.start === span.end) return;
  for (let band = span.start >> BAND_BITS; band << BAND_BITS < end; band++) bands[band].push(span);
}

function applyChanges({ table, ends, stride }: RowEvents, bandRow: number): void {
  const line = LINE.pixels;
  for (let at = bandRow * stride, last = ends[bandRow]; at < last; at += CHANGE_SIZE)
    line[table[at]] = table[at + 1];
}
