// The fast way to draw on the CPU. The columns are cut into spans, and the rows are swept from the top, one
// band at a time. One line of pixels is carried from row to row: planes repaint their runs of it, and walls
// only those pixels whose texel changes. Far walls, and what can be seen through, are then laid over the band.
// Each view in a mirror or a portal takes a sweep of its own.

import * as C from '../../core/constants.ts';
import { drawPixel, Pixel } from '../../core/pixel.ts';
import type { FrameTables } from '../tables/frame.ts';
import { cutColumn, cutWindow } from './cut.ts';
import { lightmapOfThread } from './lightmap.ts';
import { BAND_BITS, BAND_ROWS, LINE } from './line.ts';
import { noteUpright } from './note-uprights.ts';
import { isFine, paintSeeThrough, paintSolids } from './paint-uprights.ts';
import { forgetSquares } from './palette.ts';
import { layView } from './reflections.ts';
import { CHANGES, EVENT_SIZE, STARTS } from './row-events.ts';
import { BLANK, isUpright, noteStart, Runs } from './runs.ts';
import { Pools, SpanList, type Span } from './spans.ts';
import { narrowed, stripStarts, widen } from './strips.ts';
import { Framebuffer, UNDRAWN } from './framebuffer.ts';
import { copyCamera, RootView, Views, type View } from './views.ts';

const listsByBand = (): SpanList[] =>
  Array.from({ length: C.MAX_FRAME_SIDE / BAND_ROWS }, () => new SpanList());

const runs = /* @__PURE__ */ new Runs();
const pixel = /* @__PURE__ */ new Pixel();

export class Sweep {
  readonly #root = new RootView();
  readonly #target = new Framebuffer();
  readonly #pools = new Pools();
  /** Per band: the spans that start in it or change the line within it, and those that are laid over it. */
  readonly #solids = listsByBand();
  readonly #fine = listsByBand();
  readonly #seeThrough = listsByBand();
  /** What its mirrors and portals show, and the sweep that draws each of those. */
  readonly #views = new Views();
  #beyond: Sweep | undefined;

  /** Draws `width` columns of a frame, from `left` on. */
  draw(frame: FrameTables, pixels: Int32Array, left = 0, width = frame.width): void {
    if (frame.raysPerColumn === 1) return this.#drawRays(frame, pixels, left, left + width);
    const starts = stripStarts(frame, left, left + width);
    this.#drawRays(narrowed(frame, starts), pixels, 0, starts.length - 1);
    widen(frame, starts, pixels);
  }

  #drawRays(frame: FrameTables, pixels: Int32Array, left: number, right: number): void {
    const target = this.#target;
    const { traced } = this.#pools;
    target.pixels = pixels;
    target.cover(left, right, 0, frame.height);
    this.#root.start(frame, left, right);
    if (frame.hasLights) lightmapOfThread().startFrame(frame);
    traced.count = 0;
    if (frame.pitched)
      for (let column = left; column < right; column++) traced.add(column, 0, frame.height, 0, 0, 0);
    else this.#drawView(frame, this.#root, this.#root);
    const light = frame.hasLights ? lightmapOfThread().lightOn : undefined;
    for (const { column, start, end } of traced.spans.slice(0, traced.count))
      for (let row = start; row < end; row++)
        pixels[row * target.stride + column + target.offset] = drawPixel(frame, pixel, column, row, light);
  }

  /** The frame must look from the view. */
  #drawView(frame: FrameTables, root: RootView, view: View): void {
    const [first, last] = [view.top >> BAND_BITS, (view.bottom - 1) >> BAND_BITS];
    const topOf = (band: number): number => Math.max(band << BAND_BITS, view.top);
    const endOf = (band: number): number => Math.min((band + 1) << BAND_BITS, view.bottom);
    this.#pools.clear();
    this.#views.count = 0;
    for (let band = first; band <= last; band++)
      this.#solids[band].count = this.#fine[band].count = this.#seeThrough[band].count = 0;
    if (view === root) this.#cutColumns(frame, root);
    else this.#cutWindows(frame, view);
    const { seeThrough } = this.#pools;
    for (let index = 0; index < seeThrough.count; index++)
      addToBands(this.#seeThrough, seeThrough.spans[index], seeThrough.spans[index].end);

    forgetSquares();
    runs.start(view.left, view.right);
    for (let band = first; band <= last; band++) this.#paintBand(frame, band, topOf(band), endOf(band));
    for (let index = 0; index < this.#views.count; index++)
      this.#drawBeyond(frame, root, view, this.#views.list[index]);
    for (let band = first; band <= last; band++)
      paintSeeThrough(frame, this.#seeThrough[band], topOf(band), endOf(band), this.#target);
  }

  #drawBeyond(frame: FrameTables, root: RootView, parent: View, view: View): void {
    const beyond = (this.#beyond ??= new Sweep());
    const source = beyond.#target;
    const { traced } = beyond.#pools;
    root.aim(frame, view);
    source.cover(view.left, view.right, view.top, view.bottom);
    copyCamera(frame, view);
    beyond.#drawView(frame, root, view);
    copyCamera(frame, parent);
    for (let index = 0; index < traced.count; index++) {
      const { column, start, end } = traced.spans[index];
      for (let row = Math.max(start, view.top); row < Math.min(end, view.bottom); row++)
        source.pixels[row * source.stride + column + source.offset] = UNDRAWN;
    }
    layView(frame, parent, this.#target, view, source, this.#pools.traced);
  }

  #cutColumns(frame: FrameTables, root: RootView): void {
    const pools = this.#pools;
    // Ripples reach sideways, so the columns beside a tile open their windows too.
    const ripple = Math.min((frame.finishes >> C.RIPPLE_SHIFT) & C.RIPPLE_MASK, C.FULL);
    const margin = (frame.rippleFocal * ripple) >> (C.LIGHT_BITS + C.RIPPLE_REACH_BITS + 1);
    const [left, right] = [Math.max(root.left - margin, 0), Math.min(root.right + margin, frame.width)];
    for (let column = left; column < right; column++) {
      const first = pools.solid.count;
      const seeThrough = pools.seeThrough.count;
      const traced = pools.traced.count;
      cutColumn(frame, pools, column);
      if (column >= root.left && column < root.right) this.#fileSpans(frame, root, first);
      else {
        for (let index = first; index < pools.solid.count; index++)
          if (!isUpright(pools.solid.spans[index])) this.#views.open(frame, root, pools.solid.spans[index]);
        pools.solid.count = first;
        pools.seeThrough.count = seeThrough;
        pools.traced.count = traced;
      }
    }
  }

  /** What lies between the windows is left blank. */
  #cutWindows(frame: FrameTables, view: View): void {
    const { solid } = this.#pools;
    const windows = view.windows.spans.slice(0, view.windows.count);
    windows.sort((a, b) => a.column - b.column || a.start - b.start);
    for (let column = view.left, index = 0; column < view.right; column++) {
      const first = solid.count;
      let row = view.top;
      for (; index < windows.length && windows[index].column === column; row = windows[index++].end) {
        if (row < windows[index].start) solid.add(column, row, windows[index].start, C.FACE_SKY, BLANK, 0);
        cutWindow(frame, this.#pools, windows[index]);
      }
      if (row < view.bottom) solid.add(column, row, view.bottom, C.FACE_SKY, BLANK, 0);
      this.#fileSpans(frame, view, first);
    }
  }

  /** Sorts the solid spans from `first` on into the bands, and opens the windows among them. */
  #fileSpans(frame: FrameTables, view: View, first: number): void {
    const { solid } = this.#pools;
    const reflects = frame.finishes >> C.REFLECT_SHIFT !== 0;
    for (let index = first; index < solid.count; index++) {
      const span = solid.spans[index];
      const hidden = reflects ? this.#views.open(frame, view, span) : span.end;
      if (hidden < span.end) solid.add(span.column, hidden, span.end, C.FACE_SKY, BLANK, 0);
      span.end = hidden;
      span.noted = isUpright(span) && !isFine(frame, span);
      addToBands(this.#solids, span, span.noted ? span.end : span.start + 1);
      if (isUpright(span) && !span.noted) addToBands(this.#fine, span, span.end);
    }
  }

  #paintBand(frame: FrameTables, band: number, top: number, end: number): void {
    const { pixels, stride, offset, left, right } = this.#target;
    CHANGES.clear(stride);
    STARTS.clear(stride);
    for (let i = 0, { spans, count } = this.#solids[band]; i < count; i++) {
      const span = spans[i];
      if (span.start >= top) noteStart(span, span.start - top);
      if (span.noted) noteUpright(frame, span, top, end);
    }
    const shown = LINE.pixels.subarray(left, right);
    for (let row = top; row < end; row++) {
      runs.paint(frame, row, row - top);
      applyChanges(row - top);
      pixels.set(shown, row * stride + left + offset);
    }
    paintSolids(frame, this.#fine[band], top, end, this.#target);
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
