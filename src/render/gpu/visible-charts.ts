// Lists the charts of the lightmap that a frame shows, by casting the rays of some of its columns. A chart that is
// missed only costs time, but much of it: its pixels cast all their shadow rays, and a GPU waits for the slowest.

import { isPlane } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import type { Luxel } from '../../core/luxel.ts';
import { drawPixel, Pixel } from '../../core/pixel.ts';
import { castColumn, castWindow } from '../cpu/spans/cast.ts';
import { PlaneRow } from '../cpu/fill/plane-row.ts';
import { SpanPools, type Span } from '../cpu/spans/spans.ts';
import { copyCamera, RootView, Views, type Subview } from '../cpu/spans/views.ts';
import { Charts } from '../tables/charts.ts';
import type { FrameTables } from '../tables/frame.ts';
import { rowHeightAt } from '../tables/projection.ts';

/** So many columns are evenly spaced. Between two that show different surfaces, more are tried. */
const COLUMNS = 64;
/** That search ends at this share of the spacing. Going on to one column takes twice the rays, and finds 1% more charts. */
const NARROWEST = 1 / 7;
const GRID_ROWS = 64;
/** Among many mirrors a column has many views. After so many in all it tries no more columns, and then no more views. */
const MAX_VISITS = 2048;
const MAX_DEEP_VISITS = 4 * MAX_VISITS;
/** Charts are added for at most this many to either side of a ray. */
const MAX_ASIDE = 12;

/** For each row: the plane that was seen there last, the strip of rows that starts there, and its last box of charts. */
const MATERIAL = 0;
const PLANE = 1;
const EYE = 2;
const END = 3;
const BITS = 4;
const NEAR = 5;
const FAR = 6;
const FIRST_S = 7;
const LAST_S = 8;
const FIRST_T = 9;
const LAST_T = 10;
const ROW_SIZE = 11;

export class VisibleCharts extends Charts {
  /** Sprites take no light from the lightmap, and what they hide is listed all the same. */
  readonly #pools = new SpanPools(C.SPRITE | C.SHADOW_ONLY);
  readonly #root = new RootView();
  /** For each number of bounces. */
  readonly #views: Views[] = [];
  readonly #plane = new PlaneRow();
  /** Once for the views that are the right way up, and once for those that are upside down. */
  readonly #rows = new Int32Array(2 * C.MAX_FRAME_SIDE * ROW_SIZE);
  readonly #pixel = new Pixel();
  #spacing = 0;
  #visits = 0;

  collect(frame: FrameTables): void {
    this.clear();
    if (!frame.hasLights) return;
    if (frame.pitched) return this.#sampleGrid(frame);
    this.#root.start(frame, 0, frame.width);
    this.#visits = 0;
    this.#spacing = Math.ceil(frame.width / COLUMNS);
    this.#rows.fill(-1, 0, 2 * frame.height * ROW_SIZE);
    for (let left = 0, before = this.#visit(frame, this.#root, 0, true); left < frame.width - 1;) {
      const right = Math.min(left + this.#spacing, frame.width - 1);
      const after = this.#visit(frame, this.#root, right, true);
      this.#bisect(frame, left, before, right, after);
      [left, before] = [right, after];
    }
  }

  /** Under a pitch no two rays share their steps, so a grid of pixels is traced. Each adds a chart and those round it. */
  #sampleGrid(frame: FrameTables): void {
    const addAround = (_: unknown, luxel: Luxel): number => {
      const [s, t] = [luxel.s >> (luxel.bits + C.CHART_BITS), luxel.t >> (luxel.bits + C.CHART_BITS)];
      for (let near = 0; near < 9; near++)
        this.#add(frame, luxel, s - 1 + (near % 3), t - 1 + ((near / 3) | 0));
      return 0;
    };
    for (let y = 0.5; y < GRID_ROWS; y++)
      for (let x = 0.5; x < COLUMNS; x++)
        drawPixel(
          frame,
          this.#pixel,
          ((x * frame.width) / COLUMNS) | 0,
          ((y * frame.height) / GRID_ROWS) | 0,
          addAround,
        );
  }

  /** Looks between two columns for surfaces that neither shows, given the hashes of those that they do. */
  #bisect(frame: FrameTables, left: number, before: number, right: number, after: number): void {
    const narrow = right - left <= Math.max(this.#spacing * NARROWEST, 1);
    if (before === after || narrow || this.#visits > MAX_VISITS) return;
    const middle = (left + right) >> 1;
    const hash = this.#visit(frame, this.#root, middle, false);
    if (hash !== before && hash !== after) this.#visit(frame, this.#root, middle, true);
    this.#bisect(frame, left, before, middle, hash);
    this.#bisect(frame, middle, hash, right, after);
  }

  /** Returns a hash of the lit surfaces in a column, or in a view's windows, and `adds` the charts round them. */
  #visit(frame: FrameTables, view: Subview, column: number, adds: boolean): number {
    const views = (this.#views[view.bounces] ??= new Views());
    const { solid, transparent } = this.#pools;
    let hash = 0;
    this.#visits++;
    views.count = 0;
    this.#pools.clear();
    if (view === this.#root) castColumn(frame, this.#pools, column);
    for (let i = 0; i < view.windows.count; i++) castWindow(frame, this.#pools, view.windows.spans[i]);
    for (let i = 0; i < solid.count + transparent.count; i++) {
      const span = i < solid.count ? solid.spans[i] : transparent.spans[i - solid.count];
      if (frame.finishes !== 0) span.end = views.open(frame, view, span);
      const { face, luxel } = span;
      if (span.start === span.end || face === C.FACE_SKY || !(isPlane(face) || span.lit)) continue;
      const surface = isPlane(face) ? span.place : luxel.plane ^ luxel.bits;
      hash = Math.imul(hash ^ surface, C.HASH_FACTOR) + face;
      if (adds && isPlane(face)) this.#addPlane(frame, view, span);
      else if (adds) this.#addVertical(frame, span);
    }
    for (let i = 0; i < views.count && this.#visits < MAX_DEEP_VISITS; i++) {
      this.#root.aim(frame, views.list[i]);
      copyCamera(frame, views.list[i]);
      hash ^= this.#visit(frame, views.list[i], column, adds);
      copyCamera(frame, view);
    }
    return hash;
  }

  /** `s` and `t` count charts. */
  #add(frame: FrameTables, luxel: Luxel, s: number, t: number): void {
    luxel.s = s << (luxel.bits + C.CHART_BITS);
    luxel.t = t << (luxel.bits + C.CHART_BITS);
    this.find(frame, luxel);
  }

  #addVertical(frame: FrameTables, { column, luxel, place, start, end, cellX, cellY }: Span): void {
    const dirX = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
    const dirY = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
    const bits = luxel.bits + C.CHART_BITS;
    const thin = luxel.face >= C.FACE_THING;
    const alongY = luxel.face <= C.FACE_EAST;
    const approach = thin ? C.UNIT / 2 : Math.abs(alongY ? dirX : dirY);
    const between = ((this.#spacing * place) / frame.focal / approach) * C.UNIT * (C.UNIT / C.DEPTH_UNIT);
    const aside = Math.min(between, MAX_ASIDE << bits);
    const top = rowHeightAt(frame, start, place) >> bits;
    const bottom = rowHeightAt(frame, end - 1, place) >> bits;
    // Where there are more charts than rows, few pixels share one.
    if (top - bottom > end - start) return;
    const { s } = luxel;
    const first = thin ? 0 : this.#faceEnd(frame, cellX, cellY, alongY, -1, s - aside);
    const last = thin ? 2 ** 31 - 1 : this.#faceEnd(frame, cellX, cellY, alongY, 1, s + aside);
    for (let along = Math.max(s - aside, first) >> bits; along <= Math.min(s + aside, last) >> bits; along++)
      for (let t = bottom; t <= top; t++) this.#add(frame, luxel, along, t);
  }

  /** How far a wall goes on from a cell, one way, as far as a Q20 `limit`. */
  #faceEnd(frame: FrameTables, x: number, y: number, alongY: boolean, way: number, limit: number): number {
    const { cells, mapWidth, mapHeight } = frame;
    const step = (alongY ? mapWidth : 1) * C.TEXEL_SIZE * way;
    const last = Math.max(0, Math.min(limit / C.UNIT, (alongY ? mapHeight : mapWidth) - 1)) | 0;
    let along = alongY ? y : x;
    for (let cell = (y * mapWidth + x) * C.TEXEL_SIZE; (last - along) * way > 0; cell += step, along += way)
      if (cells[cell + step + C.CELL_FLOOR] < cells[cell + C.CELL_FLOOR]) break;
    return (along << C.UNIT_BITS) + (way > 0 ? C.FRACTION_MASK : 0);
  }

  /** In strips of rows that are about a chart deep, it adds a box round what lies within reach of the column. */
  #addPlane(frame: FrameTables, view: Subview, span: Span): void {
    const { column, face, material, place, end } = span;
    const rows = this.#rows;
    const { luxel } = this.#plane;
    const dirX = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
    const dirY = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
    const asideX = (Math.abs(frame.forwardY) * this.#spacing) / frame.focal;
    const asideY = (Math.abs(frame.forwardX) * this.#spacing) / frame.focal;
    const table = view.orientation >= C.FLIP_Z ? frame.height : 0;
    for (let row = span.start; row < end;) {
      const at = (table + row) * ROW_SIZE;
      const known =
        rows[at + MATERIAL] === material && rows[at + PLANE] === place && rows[at + EYE] === frame.eyeZ;
      if (!known) this.#startStrip(frame, material, place, row, at);
      const [near, far] = [rows[at + NEAR], rows[at + FAR]];
      const bits = rows[at + BITS] + C.CHART_BITS;
      const firstS = reachOf(frame.eyeX, dirX - asideX, near, far, Math.min) >> bits;
      const lastS = reachOf(frame.eyeX, dirX + asideX, near, far, Math.max) >> bits;
      const firstT = reachOf(frame.eyeY, dirY - asideY, near, far, Math.min) >> bits;
      const lastT = reachOf(frame.eyeY, dirY + asideY, near, far, Math.max) >> bits;
      row = rows[at + END];
      if (Math.max(lastS - firstS, lastT - firstT) > 2 * MAX_ASIDE) continue;
      luxel.face = face === C.FACE_CEILING ? face : C.FACE_FLOOR;
      luxel.plane = place << C.HEIGHT_SHIFT;
      luxel.bits = rows[at + BITS];
      for (let s = firstS; s <= lastS; s++) {
        const before = s >= rows[at + FIRST_S] && s <= rows[at + LAST_S];
        for (let t = firstT; t <= lastT; t++)
          if (!before || t < rows[at + FIRST_T] || t > rows[at + LAST_T]) this.#add(frame, luxel, s, t);
      }
      rows[at + FIRST_S] = firstS;
      rows[at + LAST_S] = lastS;
      rows[at + FIRST_T] = firstT;
      rows[at + LAST_T] = lastT;
    }
  }

  /** A strip ends on a multiple of its height, so that columns share strips, and sooner if its luxels change size. */
  #startStrip(frame: FrameTables, material: number, height: number, row: number, at: number): void {
    const rows = this.#rows;
    const plane = this.#plane;
    plane.start(frame, material, height, row);
    const { depth } = plane;
    const { bits } = plane.luxel;
    const toHorizon = Math.abs(row + 0.5 - frame.horizon);
    const perChart = (toHorizon * (C.CHART_SIDE << (bits - C.UNIT_BITS + C.DEPTH_BITS))) / (depth + 1);
    const size = 1 << (31 - Math.clz32(Math.max(1, Math.min(perChart, toHorizon / 2))));
    let last = Math.min(row | (size - 1), frame.height - 1);
    for (plane.start(frame, material, height, last); plane.luxel.bits !== bits;)
      plane.start(frame, material, height, (last = (row + last) >> 1));
    rows[at + MATERIAL] = material;
    rows[at + PLANE] = height;
    rows[at + EYE] = frame.eyeZ;
    rows[at + END] = last + 1;
    rows[at + BITS] = bits;
    rows[at + NEAR] = depth;
    rows[at + FAR] = plane.depth;
    rows[at + LAST_S] = -1;
  }
}

/** The least or the most that a ray has of a coordinate, between two depths and within the largest map. */
function reachOf(origin: number, rate: number, near: number, far: number, pick: typeof Math.min): number {
  const position = origin + pick(rate * near, rate * far) / C.DEPTH_UNIT;
  return Math.max(0, Math.min(position, 2 ** 31 - 1));
}
