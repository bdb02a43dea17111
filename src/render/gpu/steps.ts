// The draw calls that a frame takes. shaders/lines.glsl explains the small ones.

import { HEAD_BAND_BITS, TILE_BITS } from '../../core/constants.ts';
import type { Frame } from '../tables/frame.ts';
import type { Variant } from './programs.ts';

/** The textures that can be drawn into, by the names of their samplers. */
export const TARGETS = [
  'wideStarts',
  'headStarts',
  'bands columnLines',
  'tiles tileWalls',
  'rowLines',
  'bandHeads',
  'layers',
] as const;

export interface Step {
  readonly variant: Variant;
  /** Missing for the canvas. */
  readonly target?: (typeof TARGETS)[number];
  readonly width: number;
  readonly height: number;
  readonly vertices: number;
}

/** How many pieces of `2^bits` it takes to cover a length. */
const piecesOf = (length: number, bits: number): number => ((length - 1) >> bits) + 1;

export function stepsOf(frame: Frame, prepass: boolean, layers = false): Step[] {
  const { width, height, wideBandBits, bandBits, lit, hasLights, hasSlices } = frame;
  const steps: Step[] = [];
  const add = (
    variant: Variant,
    target: Step['target'],
    columns: number,
    rowBits: number,
    vertices = 3,
  ): number => steps.push({ variant, target, width: columns, height: piecesOf(height, rowBits), vertices });

  // The least that the frame needs.
  const features =
    (lit ? ' LIT' : '') +
    (hasLights ? ' LIGHTS' : '') +
    (hasSlices ? ' SLICES' : '') +
    (layers ? ' LAYERS' : '');
  const picture = layers ? 'layers' : undefined;
  if (!prepass) {
    add(`pixel${features}`, picture, width, 0);
    return steps;
  }
  const twoRounds = wideBandBits > bandBits;
  const across = piecesOf(width, TILE_BITS);
  add('prepass WIDE', twoRounds ? 'wideStarts' : 'headStarts', width, wideBandBits);
  if (twoRounds) add('prepass', 'headStarts', width, bandBits);
  add('column-lines', 'bands columnLines', width, bandBits);
  add('tiles', 'tiles tileWalls', across, bandBits);
  add('row-lines', 'rowLines', across, 0);
  if (hasLights || hasSlices) add('band-heads', 'bandHeads', width, HEAD_BAND_BITS);
  const oneBox = 6 * across * piecesOf(height, bandBits);
  // Where a tile is as tall as the frame, most of its rows are all wall or have none, and get shorter shaders.
  if (twoRounds) add(`pixel LINES${features}`, picture, width, 0);
  else
    for (const rows of ['ALL_WALL', 'SOME_WALL', 'NO_WALL'])
      add(`pixel LINES ${rows}${features}`, picture, width, 0, 2 * oneBox);
  add(`pixel PREPASS${features}`, picture, width, 0, oneBox);
  return steps;
}
