// Paints runs of floors, ceilings and the sky into the sweep's line.

import * as C from '../../core/constants.ts';
import { skyAddress } from '../../core/hit.ts';
import { snap } from '../../core/light.ts';
import type { Frame } from '../tables/frame.ts';
import { LINE, LONGEST_RUN } from './line.ts';
import { paintInLights } from './plane-lights.ts';
import { PlaneRow } from './plane-row.ts';
import { paintUnlit } from './plane-texels.ts';
import type { RowLights } from './row-lights.ts';

const plane = /* @__PURE__ */ new PlaneRow();
const overshot = /* @__PURE__ */ new Int32Array(LONGEST_RUN);

export function paintSky(frame: Frame, row: number, start: number, end: number): void {
  for (let column = start; column < end; column++)
    LINE.pixels[column] = frame.texels[skyAddress(frame, column, row)];
}

export function paintPlane(
  frame: Frame,
  lights: RowLights,
  material: number,
  height: number,
  row: number,
  start: number,
  end: number,
): void {
  const { pixels } = LINE;
  // A skin's materials are in the order of its faces.
  const face = ((material / C.MATERIAL_SIZE) % C.SKIN_SIZE) | 0;
  plane.start(frame, material, height, row);
  // The walls beside the run keep their pixels from row to row.
  const kept = end < frame.width ? LONGEST_RUN : 0;
  for (let i = 0; i < kept; i++) overshot[i] = pixels[end + i];
  for (let stop = end; start < end; start = stop) {
    const set = frame.hasLights ? lights.setAt(frame, start, plane.depth) : 0;
    if (frame.hasLights) stop = lights.runEnd(frame, start, end, plane.depth, set);
    if (set === 0) paintUnlit(frame, plane, start, stop);
    else paintInLights(frame, plane, start, stop, set, snap(height << C.HEIGHT_SHIFT, 0, true), face);
  }
  for (let i = 0; i < kept; i++) pixels[end + i] = overshot[i];
}
