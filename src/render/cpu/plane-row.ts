// One row of a floor or a ceiling. Along it the depth, the mip level and the fog are fixed.

import * as C from '../../core/constants.ts';
import { fractionAt } from '../../core/fixed.ts';
import { depthAt, slopeOf } from '../../core/height.ts';
import { fogAt } from '../../core/shade.ts';
import { findMip, Mip, mipLevel } from '../../core/texture.ts';
import type { Frame } from '../tables/frame.ts';
import { Edges } from './edges.ts';

/** Fewer columns than this are not worth foreseeing. */
const SHORT = 4;

export class PlaneRow extends Mip {
  depth = 0;
  tint = 0;
  fog = 0;
  readonly edgesX = new Edges();
  readonly edgesY = new Edges();

  start(frame: Frame, material: number, height: number, row: number): void {
    const depth = (this.depth = depthAt(frame, row, height));
    const logs = frame.materials[material + C.MATERIAL_LOGS];
    this.tint = frame.materials[material + C.MATERIAL_TINT];
    this.fog = fogAt(frame, depth);
    findMip(frame, material, mipLevel(frame, logs, depth, slopeOf(frame, row), true), this);
  }

  /** Finds the edges of a grid with so many squares to a unit. From column to column the point moves evenly. */
  startEdges(frame: Frame, alongX: number, alongY: number, start: number, end: number): void {
    const { columns, forwardX, forwardY } = frame;
    const { depth } = this;
    const length = end - start;
    const perUnit =
      length < SHORT ? 0 : (frame.focal * frame.raysPerColumn * C.DEPTH_UNIT * C.UNIT) / Math.max(depth, 1);
    const x = fractionAt(frame.eyeX, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_X], depth);
    const y = fractionAt(frame.eyeY, columns[start * C.RECORD_SIZE + C.COLUMN_DIR_Y], depth);
    this.edgesX.start(start, x, forwardY < 0, alongX, perUnit / Math.abs(forwardY), depth, length);
    this.edgesY.start(start, y, forwardX > 0, alongY, perUnit / Math.abs(forwardX), depth, length);
  }
}
