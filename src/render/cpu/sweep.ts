// The fast way to draw on the CPU. The columns are cut into spans, and the rows are swept from the top, one
// band at a time. One line of pixels is carried from row to row: planes repaint their runs of it, and walls
// only those pixels whose texel changes. Far walls, and what can be seen through, are then laid over the band.

import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import { Ray } from '../../core/ray.ts';
import type { Frame } from '../tables/frame.ts';
import { cutColumn } from './columns.ts';
import { forgetLights } from './light-cache.ts';
import { BAND_BITS, BAND_ROWS, LINE } from './line.ts';
import { noteUpright } from './note-uprights.ts';
import { clipSlices } from './overlay.ts';
import { isFine, paintUprights } from './paint-uprights.ts';
import { forgetSquares } from './palette.ts';
import { CHANGES, EVENT_SIZE, STARTS } from './row-events.ts';
import { RowLights } from './row-lights.ts';
import { isUpright, noteStart, Runs } from './runs.ts';
import { SpanList, SpanPool, type Span } from './spans.ts';
import { narrowed, stripStarts, widen } from './strips.ts';

const listsByBand = (): SpanList[] =>
  Array.from({ length: MAX_FRAME_SIDE / BAND_ROWS }, () => new SpanList());

export class Sweep {
  readonly #pool = new SpanPool();
  readonly #overlay = new SpanPool();
  readonly #ray = new Ray();
  /** Per band, the spans that start in it and those that change the line within it. */
  readonly #solids = listsByBand();
  /** Per band, the spans that are painted straight over the frame, each column's from far to near. */
  readonly #overlays = listsByBand();
  readonly #runs = new Runs();
  readonly #lights = new RowLights();

  draw(frame: Frame, pixels: Int32Array): void {
    if (frame.raysPerColumn === 1) return this.#drawRays(frame, pixels);
    const starts = stripStarts(frame);
    this.#drawRays(narrowed(frame, starts), pixels);
    widen(frame, starts, pixels);
  }

  #drawRays(frame: Frame, pixels: Int32Array): void {
    this.#runs.startFrame(frame.width);
    const bands = Math.ceil(frame.height / BAND_ROWS);
    this.#pool.count = this.#overlay.count = 0;
    for (let band = 0; band < bands; band++) this.#solids[band].count = this.#overlays[band].count = 0;
    if (frame.hasLights) {
      this.#lights.reset(frame.width);
      forgetLights();
      forgetSquares();
    }
    this.#cutColumns(frame);
    for (let band = 0; band < bands; band++) this.#paintBand(frame, band, pixels);
  }

  #cutColumns(frame: Frame): void {
    const pool = this.#pool;
    const overlay = this.#overlay;
    const solids = this.#solids;
    const overlays = this.#overlays;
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
    const top = band << BAND_BITS;
    const end = Math.min(top + BAND_ROWS, frame.height);
    CHANGES.clear(frame.width);
    STARTS.clear(frame.width);
    for (let i = 0, { spans, count } = this.#solids[band]; i < count; i++) {
      const span = spans[i];
      if (span.start >= top) noteStart(span, span.start - top);
      if (span.noted) noteUpright(frame, span, top, end);
    }
    const shown = LINE.pixels.subarray(0, frame.width);
    for (let row = top; row < end; row++) {
      this.#runs.paint(frame, row, row - top, this.#lights);
      applyChanges(row - top);
      pixels.set(shown, row * frame.width);
    }
    paintUprights(frame, this.#overlays[band], top, end, pixels);
  }
}

function addToBands(bands: SpanList[], span: Span, end: number): void {
  if (span.start === span.end) return;
  for (let band = span.start >> BAND_BITS; band << BAND_BITS < end; band++) bands[band].push(span);
}

function applyChanges(bandRow: number): void {
  const { table, firsts, ends } = CHANGES;
  const { pixels } = LINE;
  for (let at = firsts[bandRow], last = ends[bandRow]; at < last; at += EVENT_SIZE)
    pixels[table[at]] = table[at + 1];
}
