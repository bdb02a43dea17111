// Lists the charts of the lightmap that a frame shows, by casting the rays of a few of its columns. A chart that
// falls between them is missed, which only costs time: its pixels then work out their own light.

import { isPlane } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { cutColumn, cutWindow } from '../cpu/cut.ts';
import { PlaneRow } from '../cpu/plane-row.ts';
import { Pools, type Span } from '../cpu/spans.ts';
import { copyCamera, RootView, Views, type View } from '../cpu/views.ts';
import { Charts } from '../tables/charts.ts';
import type { FrameTables } from '../tables/frame.ts';
import { rowHeightAt } from '../tables/projection.ts';

const COLUMNS = 128;
/** On a wall at a slant, charts are added for at most this many to either side of a ray. */
const MAX_ASIDE = 8;
const MAX_ROW_STEP = 32;

/** For each row: the plane that was sampled there last, what holds along that row of it, and the chart. */
const ROW_SIZE = 6;
const [PLANE, DEPTH, BITS, STEP, LAST_S, LAST_T] = [0, 1, 2, 3, 4, 5];

export class VisibleCharts extends Charts {
  readonly #pools = new Pools();
  readonly #root = new RootView();
  /** For each number of bounces. */
  readonly #views: Views[] = [];
  readonly #plane = new PlaneRow();
  readonly #rows = new Int32Array(C.MAX_FRAME_SIDE * ROW_SIZE);
  readonly #materials = new Int32Array(C.MAX_FRAME_SIDE);

  collect(frame: FrameTables): void {
    this.clear();
    this.#root.start(frame, 0, frame.width);
    if (frame.hasLights && !frame.pitched) this.#collect(frame, this.#root);
  }

  #collect(frame: FrameTables, view: View): void {
    const views = (this.#views[view.bounces] ??= new Views());
    const { windows } = view;
    const spacing = Math.ceil(frame.width / COLUMNS);
    const { solid, seeThrough } = this.#pools;
    const count = view === this.#root ? Math.ceil((frame.width - 1) / spacing) + 1 : windows.count;
    views.count = 0;
    this.#materials.fill(-1, 0, frame.height);
    for (let index = 0; index < count; index++) {
      this.#pools.clear();
      if (view === this.#root) cutColumn(frame, this.#pools, Math.min(index * spacing, frame.width - 1));
      else cutWindow(frame, this.#pools, windows.spans[index]);
      for (let i = 0; i < solid.count + seeThrough.count; i++) {
        const span = i < solid.count ? solid.spans[i] : seeThrough.spans[i - solid.count];
        if (frame.finishes !== 0) span.end = views.open(frame, view, span);
        if (isPlane(span.face)) this.#addPlane(frame, span);
        else if (span.face !== C.FACE_SKY && span.lit && span.start < span.end)
          this.#addUpright(frame, span, spacing);
      }
    }
    for (const beyond of views.list.slice(0, views.count)) {
      this.#root.aim(frame, beyond);
      copyCamera(frame, beyond);
      this.#collect(frame, beyond);
    }
    copyCamera(frame, view);
  }

  #addUpright(frame: FrameTables, { column, luxel, place, start, end }: Span, spacing: number): void {
    const dirX = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
    const dirY = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
    const bits = luxel.bits + C.CHART_BITS;
    const approach =
      luxel.face >= C.FACE_THING ? C.UNIT / 2 : Math.abs(luxel.face <= C.FACE_EAST ? dirX : dirY);
    const between = ((spacing * place) / frame.focal / approach) * C.UNIT * (C.UNIT / C.DEPTH_UNIT);
    const aside = Math.min(between / 2, MAX_ASIDE << bits);
    const last = Math.min(luxel.s + aside, 2 ** 31 - 1) >> bits;
    const top = rowHeightAt(frame, start, place) >> bits;
    const bottom = rowHeightAt(frame, end - 1, place) >> bits;
    // Where there are more charts than rows, few pixels share one.
    if (top - bottom > end - start) return;
    for (let s = Math.max(luxel.s - aside, 0) >> bits; s <= last; s++) {
      for (let t = bottom; t <= top; t++) {
        luxel.s = s << bits;
        luxel.t = t << bits;
        this.find(frame, luxel);
      }
    }
  }

  /** Samples rows that are about half a chart apart. */
  #addPlane(frame: FrameTables, { column, face, material, place, start, end }: Span): void {
    const rows = this.#rows;
    const plane = this.#plane;
    const { luxel } = plane;
    const dirX = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_X];
    const dirY = frame.columns[column * C.TEXEL_SIZE + C.COLUMN_DIR_Y];
    for (let row = start; row < end;) {
      const at = row * ROW_SIZE;
      if (this.#materials[row] !== material || rows[at + PLANE] !== place) {
        plane.start(frame, material, place, row);
        const rowsPerChart =
          (Math.abs(row - frame.horizon) * (C.CHART_SIDE << (luxel.bits - C.UNIT_BITS + C.DEPTH_BITS))) /
          (plane.depth + 1);
        this.#materials[row] = material;
        rows[at + PLANE] = place;
        rows[at + DEPTH] = plane.depth;
        rows[at + BITS] = luxel.bits;
        rows[at + STEP] = 1 << (31 - Math.clz32(Math.max(1, Math.min(rowsPerChart / 2, MAX_ROW_STEP))));
        rows[at + LAST_S] = -1;
      }
      const s = positionAt(frame.eyeX, dirX, rows[at + DEPTH]);
      const t = positionAt(frame.eyeY, dirY, rows[at + DEPTH]);
      if (((s ^ rows[at + LAST_S]) | (t ^ rows[at + LAST_T])) >> (rows[at + BITS] + C.CHART_BITS) !== 0) {
        luxel.face = face === C.FACE_CEILING ? face : C.FACE_FLOOR;
        luxel.plane = place << C.HEIGHT_SHIFT;
        luxel.bits = rows[at + BITS];
        luxel.s = rows[at + LAST_S] = s;
        luxel.t = rows[at + LAST_T] = t;
        this.find(frame, luxel);
      }
      row = row === end - 1 ? end : Math.min((row + rows[at + STEP]) & -rows[at + STEP], end - 1);
    }
  }
}
