// One row of a floor or a ceiling. Along it the depth, the mip level and the fog are fixed.

import * as C from '../../../core/constants.ts';
import { fractionAt } from '../../../core/fixed.ts';
import { Luxel, luxelBits } from '../../../core/luxel.ts';
import { depthAt } from '../../../core/ray.ts';
import { fogAt } from '../../../core/shade.ts';
import { cellSurface, logPixel, Surface } from '../../../core/surface.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { slopeOf } from '../../tables/projection.ts';
import { Edges, errorAt } from './edges.ts';

/** A run of fewer columns than this samples every pixel. */
const SHORT = 4;

export class PlaneRow extends Surface {
  depth = 0;
  fog = 0;
  /** All but its `s` and `t`. */
  readonly luxel = new Luxel();
  readonly edgesX = new Edges();
  readonly edgesY = new Edges();

  start(frame: FrameTables, material: number, height: number, row: number): void {
    const { luxel } = this;
    const slope = slopeOf(frame, row);
    const depth = (this.depth = depthAt(frame.eyeZ, slope, height));
    const pixel = logPixel(depth, frame.logFocal);
    // A set's materials are in the order of its faces.
    cellSurface(
      frame,
      material,
      ((material / C.MATERIAL_SIZE) % C.MATERIAL_SET_SIZE) | 0,
      pixel,
      slope,
      this,
    );
    this.fog = fogAt(frame, depth);
    luxel.face = slope > 0 ? C.FACE_CEILING : C.FACE_FLOOR;
    luxel.plane = height << C.HEIGHT_SHIFT;
    luxel.bits = luxelBits(depth, frame.logFocal, true, slope, this.width);
  }

  /** Finds the edges of a grid with so many squares to a unit. From column to column the point moves evenly. */
  startEdges(frame: FrameTables, alongX: number, alongY: number, start: number, end: number): void {
    const { columns, forwardX, forwardY } = frame;
    const { depth } = this;
    const length = end - start;
    const perUnit =
      length < SHORT ? 0 : (frame.focal * frame.raysPerColumn * C.DEPTH_UNIT * C.UNIT) / Math.max(depth, 1);
    const x = fractionAt(frame.eyeX, columns[start * C.TEXEL_SIZE + C.COLUMN_DIR_X], depth);
    const y = fractionAt(frame.eyeY, columns[start * C.TEXEL_SIZE + C.COLUMN_DIR_Y], depth);
    this.edgesX.start(start, x, forwardY < 0, alongX, perUnit / Math.abs(forwardY), errorAt(depth), length);
    this.edgesY.start(start, y, forwardX > 0, alongY, perUnit / Math.abs(forwardX), errorAt(depth), length);
  }
}
