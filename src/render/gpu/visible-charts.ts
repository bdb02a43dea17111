// Lists the charts of the lightmap that a frame shows, by casting the rays of a few of its columns. A chart that
// falls between them is missed, which only costs time: its pixels then work out their own light.

import { isPlane } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import { positionAt } from '../../core/fixed.ts';
import { Ray } from '../../core/ray.ts';
import { cutColumn } from '../cpu/columns.ts';
import { PlaneRow } from '../cpu/plane-row.ts';
import { addSlices } from '../cpu/slices.ts';
import { SpanPool, type Span } from '../cpu/spans.ts';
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
  readonly #pools = { solid: new SpanPool(), seeThrough: new SpanPool(), traced: new SpanPool() };
  readonly #ray = new Ray();
  readonly #plane = new PlaneRow();
  readonly #rows = new Int32Array(C.MAX_FRAME_SIDE * ROW_SIZE);
  readonly #materials = new Int32Array(C.MAX_FRAME_SIDE);

  collect(frame: FrameTables): void {
    const { solid, seeThrough, traced } = this.#pools;
    const spacing = Math.ceil(frame.width / COLUMNS);
    this.clear();
    if (!frame.hasLights) return;
    this.#materials.fill(-1, 0, frame.height);
    for (let next = 0; next < frame.width + spacing - 1; next += spacing) {
      const column = Math.min(next, frame.width - 1);
      solid.count = seeThrough.count = traced.count = 0;
      cutColumn(frame, solid, this.#ray, column);
      if (frame.hasThings) addSlices(frame, this.#pools, 0, this.#ray, column);
      for (let i = 0; i < solid.count + seeThrough.count; i++) {
        const span = i < solid.count ? solid.spans[i] : seeThrough.spans[i - solid.count];
        if (isPlane(span.face)) this.#addPlane(frame, span);
        else if (span.face !== C.FACE_SKY && span.lit && span.start < span.end)
          this.#addUpright(frame, span, spacing);
      }
    }
  }

  #addUpright(frame: FrameTables, { luxel, place, start, end }: Span, spacing: number): void {
    const { dirX, dirY } = this.#ray;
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
  #addPlane(frame: FrameTables, { face, material, place, start, end }: Span): void {
    const rows = this.#rows;
    const plane = this.#plane;
    const { luxel } = plane;
    const { dirX, dirY } = this.#ray;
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
