// What a mirror or a portal shows is the view of a virtual eye, cut to some windows. Its columns and rows are the
// frame's own, turned over where need be, so that it is a camera like any other and is drawn in the same way.

import { bounce, isMirrored, orientX, orientY } from '../../../core/bounce.ts';
import { aimAtColumn } from '../../../core/camera.ts';
import { isPlane } from '../../../core/cell.ts';
import * as C from '../../../core/constants.ts';
import { depthAt, Ray } from '../../../core/ray.ts';
import { skyColumnOf, skyRowOf } from '../../../core/sky.ts';
import { fetchCell, fetchMaterial } from '../../../core/tables.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { firstRowBelow, slopeOf } from '../../tables/projection.ts';
import { unwrapped } from '../../tables/rays.ts';
import { SpanPool, type Span } from './spans.ts';

const NO_RAYS: Int32Array = /* @__PURE__ */ new Int32Array(0);

export class Subview {
  eyeX = 0;
  eyeY = 0;
  eyeZ = 0;
  forwardX = 0;
  forwardY = 0;
  horizon = 0;
  columns = NO_RAYS;
  rows = NO_RAYS;
  /** As in `Ray`. */
  orientation = 0;
  bounces = 0;
  strength = C.FULL;
  /** That of the faces that show it. */
  finish = 0;
  /** Copies of those faces' spans, in this view's columns and rows. `cellX`, `cellY` and `entered` are where each starts. */
  readonly windows = new SpanPool();
  /** A box round them. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
}

type ViewCamera = Pick<
  Subview,
  'eyeX' | 'eyeY' | 'eyeZ' | 'forwardX' | 'forwardY' | 'horizon' | 'columns' | 'rows'
>;

/** A frame is pointed at each view in turn, and back. A second type of frame would make its readers polymorphic, and slow. */
export function copyCamera(to: ViewCamera, from: Readonly<ViewCamera>): void {
  to.eyeX = from.eyeX;
  to.eyeY = from.eyeY;
  to.eyeZ = from.eyeZ;
  to.forwardX = from.forwardX;
  to.forwardY = from.forwardY;
  to.horizon = from.horizon;
  to.columns = from.columns;
  to.rows = from.rows;
}

/** The real camera's view, and its rays in each orientation. */
export class RootView extends Subview {
  readonly #columns: Int32Array[] = [];
  readonly #rows: Int32Array[] = [];
  /** A bit for each of those that is up to date. */
  #known = 0;

  start(frame: FrameTables, left: number, right: number): void {
    copyCamera(this, frame);
    [this.left, this.right, this.bottom] = [left, right, frame.height];
    this.#known = 0;
  }

  /** Gives a view its columns and rows. */
  aim(frame: FrameTables, view: Subview): void {
    const turn = view.orientation & ~C.FLIP_Z;
    const flipped = +(view.orientation >= C.FLIP_Z);
    view.horizon = flipped ? frame.height - this.horizon : this.horizon;
    view.columns = this.#table(
      this.#columns,
      turn,
      turn,
      this.columns,
      isMirrored(turn),
      (table, to, from) => {
        const [x, y] = [this.columns[from + C.COLUMN_DIR_X], this.columns[from + C.COLUMN_DIR_Y]];
        table[to + C.COLUMN_DIR_X] = orientX(turn, x, y);
        table[to + C.COLUMN_DIR_Y] = orientY(turn, x, y);
        table[to + C.COLUMN_SKY] = skyColumnOf(frame, orientX(turn, x, y), orientY(turn, x, y));
      },
    );
    view.rows = this.#table(
      this.#rows,
      flipped,
      C.FLIP_Z + flipped,
      this.rows,
      flipped > 0,
      (table, to, from) => {
        table[to + C.ROW_SLOPE] = (1 - 2 * flipped) * this.rows[from + C.ROW_SLOPE];
        table[to + C.ROW_MAX_DEPTH] = this.rows[from + C.ROW_MAX_DEPTH];
        table[to + C.ROW_SKY] = skyRowOf(frame, table[to + C.ROW_SLOPE], C.UNIT);
      },
    );
  }

  #table(
    tables: Int32Array[],
    index: number,
    bit: number,
    { length }: Int32Array,
    reversed: boolean,
    fill: (table: Int32Array, to: number, from: number) => void,
  ): Int32Array {
    if (tables[index]?.length !== length) tables[index] = new Int32Array(length);
    for (let at = this.#known & (1 << bit) ? length : 0; at < length; at += C.TEXEL_SIZE)
      fill(tables[index], at, reversed ? length - C.TEXEL_SIZE - at : at);
    this.#known |= 1 << bit;
    return tables[index];
  }
}

const ray = /* @__PURE__ */ new Ray();

/** The views that open from one view. */
export class Views {
  readonly list: Subview[] = [];
  count = 0;

  /**
   * Adds the window that a span is, if it is one. The frame must look from `parent`. Returns the first of its rows
   * that show nothing of the face itself, or else its end.
   */
  open(frame: FrameTables, parent: Subview, span: Span): number {
    const { face, column, end, place } = span;
    if (face >= C.FACE_SKY || span.start === end) return end;
    const material = fetchMaterial(frame, fetchCell(frame, span.cellX, span.cellY), face);
    const finish = frame.materials[material + C.MATERIAL_FINISH];
    if (finish >> C.REFLECT_SHIFT === 0) return end;
    const lintel = frame.materials[material + C.MATERIAL_TOP] << C.HEIGHT_SHIFT;
    const start = finish & C.PORTAL ? firstRowBelow(frame, lintel, place, span.start, end) : span.start;
    if (start === end) return end;

    aimAtColumn(frame, ray, column);
    ray.dirZ = slopeOf(frame, start);
    ray.face = face;
    ray.cellX = span.cellX;
    ray.cellY = span.cellY;
    ray.depth = isPlane(face) ? depthAt(frame.eyeZ, ray.dirZ, place) : place;
    ray.orientation = parent.orientation;
    ray.bounces = parent.bounces;
    ray.strength = parent.strength;
    const share = bounce(frame, ray);
    if (share === 0) return end;

    const view = this.#viewOf(finish);
    const across = isMirrored(view.orientation ^ parent.orientation) ? frame.width - 1 - column : column;
    const top = isPlane(face) ? frame.height - end : start;
    const window = view.windows.add(across, top, top + end - start, face, 0, place);
    window.startAt(ray.cellX, ray.cellY, span.entered);
    view.left = Math.min(view.left, across);
    view.right = Math.max(view.right, across + 1);
    view.top = Math.min(view.top, window.start);
    view.bottom = Math.max(view.bottom, window.end);
    return share === C.FULL ? start : end;
  }

  /** The view of the ray that has just bounced. */
  #viewOf(finish: number): Subview {
    const [x, y] = [unwrapped(ray.originX), unwrapped(ray.originY)];
    for (let index = this.count - 1; index >= 0; index--) {
      const view = this.list[index];
      const placed = view.eyeX === x && view.eyeY === y && view.eyeZ === ray.originZ;
      if (placed && view.orientation === ray.orientation && view.finish === finish) return view;
    }
    const view = (this.list[this.count++] ??= new Subview());
    [view.eyeX, view.eyeY, view.eyeZ] = [x, y, ray.originZ];
    [view.forwardX, view.forwardY] = [ray.facingX, ray.facingY];
    [view.orientation, view.bounces, view.strength, view.finish] = [
      ray.orientation,
      ray.bounces,
      ray.strength,
      finish,
    ];
    view.windows.count = view.right = view.bottom = 0;
    view.left = view.top = C.MAX_FRAME_SIDE;
    return view;
  }
}
