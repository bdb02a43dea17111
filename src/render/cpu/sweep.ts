// The fast way to draw on the CPU. The columns are cut into spans, and the rows are swept from the top, one
// band at a time. One line of pixels is carried from row to row: planes repaint their runs of it, and walls
// only those pixels whose texel changes. Far walls, and what can be seen through, are then laid over the band.

import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import { drawPixel, Pixel } from '../../core/pixel.ts';
import { Ray } from '../../core/ray.ts';
import type { FrameTables } from '../tables/frame.ts';
import { cutColumn } from './columns.ts';
import { lightmapOfThread } from './lightmap.ts';
import { BAND_BITS, BAND_ROWS, LINE } from './line.ts';
import { noteUpright } from './note-uprights.ts';
import { isFine, paintSeeThrough, paintSolids } from './paint-uprights.ts';
import { forgetSquares } from './palette.ts';
import { CHANGES, EVENT_SIZE, STARTS } from './row-events.ts';
import { isUpright, noteStart, Runs } from './runs.ts';
import { addSlices, type Pools } from './slices.ts';
import { SpanList, SpanPool, type Span } from './spans.ts';
import { narrowed, stripStarts, widen } from './strips.ts';

const listsByBand = (): SpanList[] =>
  Array.from({ length: MAX_FRAME_SIDE / BAND_ROWS }, () => new SpanList());

export class Sweep {
  readonly #pools: Pools = { solid: new SpanPool(), seeThrough: new SpanPool(), traced: new SpanPool() };
  readonly #ray = new Ray();
  readonly #pixel = new Pixel();
  /** Per band: the spans that start in it or change the line within it, and those that are laid over it. */
  readonly #solids = listsByBand();
  readonly #fine = listsByBand();
  readonly #seeThrough = listsByBand();
  readonly #runs = new Runs();

  draw(frame: FrameTables, pixels: Int32Array): void {
    if (frame.raysPerColumn === 1) return this.#drawRays(frame, pixels);
    const starts = stripStarts(frame);
    this.#drawRays(narrowed(frame, starts), pixels);
    widen(frame, starts, pixels);
  }

  #drawRays(frame: FrameTables, pixels: Int32Array): void {
    this.#runs.startFrame(frame.width);
    const bands = Math.ceil(frame.height / BAND_ROWS);
    const { solid, seeThrough, traced } = this.#pools;
    solid.count = seeThrough.count = traced.count = 0;
    for (let band = 0; band < bands; band++)
      this.#solids[band].count = this.#fine[band].count = this.#seeThrough[band].count = 0;
    if (frame.hasLights) lightmapOfThread().startFrame();
    forgetSquares();
    this.#cutColumns(frame);
    for (let band = 0; band < bands; band++) this.#paintBand(frame, band, pixels);
    const light = frame.hasLights ? lightmapOfThread().lightOn : undefined;
    for (const { column, start, end } of traced.spans.slice(0, traced.count))
      for (let row = start; row < end; row++)
        pixels[row * frame.width + column] = drawPixel(frame, this.#pixel, column, row, light);
  }

  #cutColumns(frame: FrameTables): void {
    const { solid, seeThrough } = this.#pools;
    for (let column = 0; column < frame.width; column++) {
      const first = solid.count;
      cutColumn(frame, solid, this.#ray, column);
      if (frame.hasThings) addSlices(frame, this.#pools, first, this.#ray, column);
      for (let index = first; index < solid.count; index++) {
        const span = solid.spans[index];
        span.noted = isUpright(span) && !isFine(frame, span);
        addToBands(this.#solids, span, span.noted ? span.end : span.start + 1);
        if (isUpright(span) && !span.noted) addToBands(this.#fine, span, span.end);
      }
    }
    for (let index = 0; index < seeThrough.count; index++)
      addToBands(this.#seeThrough, seeThrough.spans[index], seeThrough.spans[index].end);
  }

  #paintBand(frame: FrameTables, band: number, pixels: Int32Array): void {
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
      this.#runs.paint(frame, row, row - top);
      applyChanges(row - top);
      pixels.set(shown, row * frame.width);
    }
    paintSolids(frame, this.#fine[band], top, end, pixels);
    paintSeeThrough(frame, this.#seeThrough[band], top, end, pixels);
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
