// The draw calls that a frame takes. shaders/shortcuts/ explains the small ones.

import * as C from '../../core/constants.ts';
import type { FrameTables } from '../tables/frame.ts';
import type { Variant } from './variants.ts';

/** The textures that can be drawn into, by the names of their samplers, and how many numbers a texel has. */
export const TARGETS = {
  widePoints: 4,
  skyline: 1,
  resumePoints: 4,
  'bands columnSpans': 4,
  tiles: 4,
  rowSpans: 4,
  'sliceIds0 sliceIds1 sliceIds2 sliceIds3': 4,
  sliceSpans: 4,
  sliceMasks: 1,
  corners: 2,
  lightmap: 4,
} as const;

export interface DrawCall {
  readonly variant: Variant;
  /** Missing for the picture. */
  readonly target?: keyof typeof TARGETS;
  readonly width: number;
  readonly height: number;
  readonly vertices: number;
}

/** How many pieces of `2^bits` it takes to cover a length. */
const piecesOf = (length: number, bits: number): number => ((Math.max(length, 1) - 1) >> bits) + 1;

/** The switches for lights that are more than a point. */
function kindsOf({ lightKinds, finishes, hasLights }: FrameTables): string {
  const directional = lightKinds & ((1 << C.SUN) | (1 << C.SPOTLIGHT)) ? ' DIRECTIONAL' : '';
  const occlusion = lightKinds & (1 << C.AMBIENT) ? ' OCCLUSION' : '';
  return hasLights ? directional + occlusion + (finishes & C.PORTAL ? ' PORTALS' : '') : '';
}

export function stepsOf(frame: FrameTables, prepass: boolean, layers: boolean, charts: number): DrawCall[] {
  const { width, height, wideBandBits, bandBits, general } = frame;
  const steps: DrawCall[] = [];
  const add = (
    variant: Variant,
    target: DrawCall['target'],
    columns: number,
    rows: number,
    vertices = 3,
  ): number => steps.push({ variant, target, width: columns, height: rows, vertices });

  // The least that the frame needs.
  const things = general || frame.hasThings ? ' THINGS' : '';
  const lights = general || frame.hasLights ? ` LIGHTS${kindsOf(frame)}` : '';
  const features = (general || frame.shaded ? ' SHADED' : '') + lights + things + (layers ? ' LAYERS' : '');
  // No span covers a face that has a finish, so only the shaders that trace need know of them.
  const traced = features + (frame.finishes === 0 ? '' : ' FINISHES');
  const lightmap = prepass && lights ? ' LIGHTMAP' : '';
  if (lightmap) {
    const [columns, rows] = [1 << C.CHART_ROW_BITS, piecesOf(charts, C.CHART_ROW_BITS)];
    const switches = kindsOf(frame) + things;
    add(`chart-corners${switches}`, 'corners', columns * (C.CHART_SIDE + 1), rows * (C.CHART_SIDE + 1));
    add(`lightmap${switches}`, 'lightmap', columns * C.CHART_SIDE, rows * C.CHART_SIDE);
  }
  if (!prepass || frame.pitched) {
    add(`pixel${traced}${lightmap}${frame.pitched ? ' PITCH' : ''}`, undefined, width, height);
    return steps;
  }
  const twoRounds = wideBandBits > bandBits;
  const across = piecesOf(width, C.TILE_BITS);
  const bands = piecesOf(height, bandBits);
  add('prepass WIDE', twoRounds ? 'widePoints' : 'resumePoints', width, piecesOf(height, wideBandBits));
  if (frame.skylineIntervals > 0) add('skyline-slopes', 'skyline', width, frame.skylineIntervals);
  if (twoRounds) add('prepass', 'resumePoints', width, bands);
  add('column-spans', 'bands columnSpans', width, bands);
  add('tiles', 'tiles', across, bands);
  add('row-spans', 'rowSpans', across, height);
  if (things) {
    add('slice-ids', 'sliceIds0 sliceIds1 sliceIds2 sliceIds3', width, 1);
    add('slice-spans', 'sliceSpans', width, 2 * C.MAX_SLICES);
    add('slice-masks', 'sliceMasks', width, piecesOf(height, C.SLICE_BAND_BITS));
  }
  add(`pixel SHORTCUTS${features}${lightmap}`, undefined, width, height);
  add(`pixel BOXES SHORTCUTS RESUME${traced}${lightmap}`, undefined, width, height, 6 * across * bands);
  if (things) add(`pixel BOXES${traced}${lightmap}`, undefined, width, height, 6 * across);
  return steps;
}
