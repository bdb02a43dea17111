// The fast way to draw on the CPU. The columns are cut into spans, and the rows are swept from the top, one
// band at a time. One scanline is carried from row to row: planes repaint their runs of it, and walls
// only those pixels whose texel changes. Far walls and transparent spans are then painted over the band.
// Each view in a mirror or a portal takes a sweep of its own.

import * as C from '../../core/constants.ts';
import { drawPixel, Pixel } from '../../core/pixel.ts';
import type { FrameTables } from '../tables/frame.ts';
import { castColumn, castWindow } from './spans/cast.ts';
import { lightmapOfThread } from './light/lightmap.ts';
import { BAND_BITS, BAND_ROWS, SCANLINE } from './fill/scanline.ts';
import { recordNearWall } from './fill/near-walls.ts';
import { isFar, paintFarWalls } from './fill/far-walls.ts';
import { paintTransparent } from './fill/transparent.ts';
import { clearColorCache } from './fill/color-cache.ts';
import { compositeView } from './fill/reflections.ts';
import { CHANGES, EVENT_SIZE, STARTS } from './fill/row-events.ts';
import { BLANK, isVertical, recordStart, Runs } from './fill/runs.ts';
import { SpanPools, SpanList, type Span } from './spans/spans.ts';
import { narrowed, stripStarts, widen } from './strips.ts';
import { Framebuffer, UNDRAWN } from './fill/framebuffer.ts';
import { copyCamera, RootView, Views, type Subview } from './spans/views.ts';

const listsByBand = (): SpanList[] =>
  Array.from({ length: C.MAX_FRAME_SIDE / BAND_ROWS }, () => new SpanList());

const runs = /* @__PURE__ */ new Runs();
const pixel = /* @__PURE__ */ new Pixel();

export class Sweep {
  readonly #root = new RootView();
  readonly #target = new Framebuffer();
  readonly #pools = new SpanPools();
  /** Per band: the spans that start in it or change the line within it, and those that are laid over it. */
  readonly #solids = listsByBand();
  readonly #far = listsByBand();
  readonly #transparent = listsByBand();
  /** What its mirrors and portals show, and the sweep that draws each of those. */
  readonly #views = new Views();
  #nested: Sweep | undefined;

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
  #drawView(frame: FrameTables, root: RootView, view: Subview): void {
    const [first, last] = [view.top >> BAND_BITS, (view.bottom - 1) >> BAND_BITS];
    const topOf = (band: number): number => Math.max(band << BAND_BITS, view.top);
    const endOf = (band: number): number => Math.min((band + 1) << BAND_BITS, view.bottom);
    this.#pools.clear();
    this.#views.count = 0;
    for (let band = first; band <= last; band++)
      this.#solids[band].count = this.#far[band].count = this.#transparent[band].count = 0;
    if (view === root) this.#castColumns(frame, root);
    else this.#castWindows(frame, view);
    const { transparent } = this.#pools;
    for (let index = 0; index < transparent.count; index++)
      addToBands(this.#transparent, transparent.spans[index], transparent.spans[index].end);

    clearColorCache();
    runs.start(view.left, view.right);
    for (let band = first; band <= last; band++) this.#paintBand(frame, band, topOf(band), endOf(band));
    for (let index = 0; index < this.#views.count; index++)
      this.#drawReflection(frame, root, view, this.#views.list[index]);
    for (let band = first; band <= last; band++)
      paintTransparent(frame, this.#transparent[band], topOf(band), endOf(band), this.#target);
  }

  #drawReflection(frame: FrameTables, root: RootView, parent: Subview, view: Subview): void {
    const nested = (this.#nested ??= new Sweep());
    const source = nested.#target;
    const { traced } = nested.#pools;
    root.aim(frame, view);
    source.cover(view.left, view.right, view.top, view.bottom);
    copyCamera(frame, view);
    nested.#drawView(frame, root, view);
    copyCamera(frame, parent);
    for (let index = 0; index < traced.count; index++) {
      const { column, start, end } = traced.spans[index];
      for (let row = Math.max(start, view.top); row < Math.min(end, view.bottom); row++)
        source.pixels[row * source.stride + column + source.offset] = UNDRAWN;
    }
    compositeView(frame, parent, this.#target, view, source, this.#pools.traced);
  }

  #castColumns(frame: FrameTables, root: RootView): void {
    const pools = this.#pools;
    // Ripples reach sideways, so the columns beside a tile open their windows too.
    const ripple = Math.min((frame.finishes >> C.RIPPLE_SHIFT) & C.RIPPLE_MASK, C.FULL);
    const margin = (frame.rippleFocal * ripple) >> (C.LIGHT_BITS + C.RIPPLE_REACH_BITS + 1);
    const [left, right] = [Math.max(root.left - margin, 0), Math.min(root.right + margin, frame.width)];
    for (let column = left; column < right; column++) {
      const first = pools.solid.count;
      const transparent = pools.transparent.count;
      const traced = pools.traced.count;
      castColumn(frame, pools, column);
      if (column >= root.left && column < root.right) this.#binSpans(frame, root, first);
      else {
        for (let index = first; index < pools.solid.count; index++)
          if (!isVertical(pools.solid.spans[index])) this.#views.open(frame, root, pools.solid.spans[index]);
        pools.solid.count = first;
        pools.transparent.count = transparent;
        pools.traced.count = traced;
      }
    }
  }

  /** What lies between the windows is left blank. */
  #castWindows(frame: FrameTables, view: Subview): void {
    const { solid } = this.#pools;
    const windows = view.windows.spans.slice(0, view.windows.count);
    windows.sort((a, b) => a.column - b.column || a.start - b.start);
    for (let column = view.left, index = 0; column < view.right; column++) {
      const first = solid.count;
      let row = view.top;
      for (; index < windows.length && windows[index].column === column; row = windows[index++].end) {
        if (row < windows[index].start) solid.add(column, row, windows[index].start, C.FACE_SKY, BLANK, 0);
        castWindow(frame, this.#pools, windows[index]);
      }
      if (row < view.bottom) solid.add(column, row, view.bottom, C.FACE_SKY, BLANK, 0);
      this.#binSpans(frame, view, first);
    }
  }

  /** Sorts the solid spans from `first` on into the bands, and opens the windows among them. */
  #binSpans(frame: FrameTables, view: Subview, first: number): void {
    const { solid } = this.#pools;
    const reflects = frame.finishes >> C.REFLECT_SHIFT !== 0;
    for (let index = first; index < solid.count; index++) {
      const span = solid.spans[index];
      const hidden = reflects ? this.#views.open(frame, view, span) : span.end;
      if (hidden < span.end) solid.add(span.column, hidden, span.end, C.FACE_SKY, BLANK, 0);
      span.end = hidden;
      span.recorded = isVertical(span) && !isFar(frame, span);
      addToBands(this.#solids, span, span.recorded ? span.end : span.start + 1);
      if (isVertical(span) && !span.recorded) addToBands(this.#far, span, span.end);
    }
  }

  #paintBand(frame: FrameTables, band: number, top: number, end: number): void {
    const { pixels, stride, offset, left, right } = this.#target;
    CHANGES.clear(stride);
    STARTS.clear(stride);
    for (let i = 0, { spans, count } = this.#solids[band]; i < count; i++) {
      const span = spans[i];
      if (span.start >= top) recordStart(span, span.start - top);
      if (span.recorded) recordNearWall(frame, span, top, end);
    }
    const shown = SCANLINE.pixels.subarray(left, right);
    for (let row = top; row < end; row++) {
      runs.paint(frame, row, row - top);
      applyChanges(row - top);
      pixels.set(shown, row * stride + left + offset);
    }
    paintFarWalls(frame, this.#far[band], top, end, this.#target);
  }
}

function addToBands(bands: SpanList[], span: Span, end: number): void {
  if (span.start === span.end) return;
  for (let band = span.start >> BAND_BITS; band << BAND_BITS < end; band++) bands[band].push(span);
}

function applyChanges(bandRow: number): void {
  const { table, firsts, ends } = CHANGES;
  const { pixels } = SCANLINE;
  for (let at = firsts[bandRow], last = ends[bandRow]; at < last; at += EVENT_SIZE)
    pixels[table[at]] = table[at + 1];
}
