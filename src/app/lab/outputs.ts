// How each output is shown to people: in words, and as a colour.

import { DEPTH_UNIT } from '../../core/constants.ts';
import {
  HIT_CELL,
  HIT_SIZE,
  HIT_UV,
  sampleAt,
  type Drawing,
  type Output,
  type Sample,
} from '../../validation/lab/drawing.ts';
import { FACES } from '../../validation/lab/flat-level.ts';
import { LAYER_STYLES } from '../../validation/layers.ts';

export const labelOf = (output: Output): string => (output === 'uv' ? 'UV' : LAYER_STYLES[output].label);

export function describeOutput(sample: Sample, output: Output): string {
  if (output === 'cell') return `${sample.cellX}, ${sample.cellY}`;
  if (output === 'face') return `${FACES[sample.face] ?? 'no face'} (${sample.face})`;
  if (output === 'depth') return sample.depth.toFixed(4);
  if (output === 'uv') return `${sample.u.toFixed(4)}, ${sample.v.toFixed(4)}`;
  return LAYER_STYLES.color.describe(sample.color);
}

/** In the colours of the compare view's stages. */
export function paintOutput(drawing: Drawing, output: Output): Int32Array {
  if (output === 'color') return drawing.colors;
  function wordAt(pixel: number): number {
    if (output === 'face') return sampleAt(drawing, pixel).face;
    if (output === 'depth') return Math.abs(sampleAt(drawing, pixel).depth) * DEPTH_UNIT;
    return drawing.hits[pixel * HIT_SIZE + (output === 'cell' ? HIT_CELL : HIT_UV)];
  }
  return drawing.colors.map((_, pixel) => LAYER_STYLES[output].paint(wordAt(pixel)));
}
