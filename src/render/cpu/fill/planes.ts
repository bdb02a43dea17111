// Paints runs of floors, ceilings and the sky into the scanline.

import { GLOW } from '../../../core/constants.ts';
import { shadeSky } from '../../../core/shade.ts';
import { skyOfPixel } from '../../../core/sky.ts';
import type { FrameTables } from '../../tables/frame.ts';
import { SCANLINE, LONGEST_RUN } from './scanline.ts';
import { paintLit } from './plane-lights.ts';
import { PlaneRow } from './plane-row.ts';
import { paintUnlit } from './plane-texels.ts';

const plane = /* @__PURE__ */ new PlaneRow();
const overshot = /* @__PURE__ */ new Int32Array(LONGEST_RUN);

export function paintSky(frame: FrameTables, row: number, start: number, end: number): void {
  for (let column = start; column < end; column++)
    SCANLINE.pixels[column] = shadeSky(frame, frame.texels[skyOfPixel(frame, column, row)]);
}

export function paintPlane(
  frame: FrameTables,
  material: number,
  height: number,
  row: number,
  start: number,
  end: number,
): void {
  const { pixels } = SCANLINE;
  plane.start(frame, material, height, row);
  // The walls beside the run keep their pixels from row to row.
  const kept = end < frame.width ? LONGEST_RUN : 0;
  for (let i = 0; i < kept; i++) overshot[i] = pixels[end + i];
  if (frame.hasLights && (plane.finish & GLOW) === 0) paintLit(frame, plane, start, end);
  else paintUnlit(frame, plane, start, end);
  for (let i = 0; i < kept; i++) pixels[end + i] = overshot[i];
}
