// The stages of a pixel, and how to show their 32-bit results to people.

import { hash } from '../assets/textures/noise.ts';
import {
  DEPTH_BITS,
  HALF_BITS,
  HALF_MASK,
  FULL,
  NEVER,
  OPAQUE,
  TINT_BITS,
  TINT_MASK,
} from '../core/constants.ts';
import { FACE_NAMES } from '../render/targets.ts';

/** In the order of the pipeline, and of the LAYER_ constants. */
export const LAYERS = ['cell', 'steps', 'face', 'depth', 'uv', 'texel', 'light', 'slice', 'color'] as const;
export type Layer = (typeof LAYERS)[number];

interface LayerStyle {
  readonly label: string;
  describe(word: number): string;
  paint(word: number): number;
}

const rgb = (red: number, green: number, blue: number): number => red | (green << 8) | (blue << 16) | OPAQUE;
/** Neighbouring numbers get colours that are easy to tell apart. */
const scatter = (word: number): number => (hash(word, 0, 0) * 0x1000000) | 0x303030 | OPAQUE;
const heat = (share: number): number =>
  rgb(255 * Math.min(1, 1.6 * share), 255 * share * share, 255 * (0.15 + 1.6 * share * (1 - share) ** 2));

const channelsOf = (tint: number): number[] =>
  [0, 1, 2].map((channel) => (tint >> (channel * TINT_BITS)) & TINT_MASK);

export const LAYER_STYLES: Readonly<Record<Layer, LayerStyle>> = {
  cell: {
    label: 'Cell',
    describe: (word) => (word === -1 ? 'none' : `${word & HALF_MASK}, ${word >> HALF_BITS}`),
    paint: (word) => (word === -1 ? OPAQUE : scatter(word)),
  },
  steps: { label: 'DDA steps', describe: String, paint: (word) => heat(word / (word + 12)) },
  face: { label: 'Face', describe: (word) => FACE_NAMES[word] ?? String(word), paint: scatter },
  depth: {
    label: 'Depth',
    describe: (word) => (word === NEVER ? 'none' : (word / 2 ** DEPTH_BITS).toFixed(6)),
    paint: (word) => heat(1 / (1 + word / 2 ** DEPTH_BITS / 6)),
  },
  uv: {
    label: 'Texture coordinates',
    describe: (word) =>
      [word & HALF_MASK, word >>> HALF_BITS].map((half) => (half / 2 ** HALF_BITS).toFixed(5)).join(', '),
    paint: (word) => rgb((word >> 8) & 255, word >>> 24, 64),
  },
  texel: { label: 'Texel address', describe: String, paint: scatter },
  light: {
    label: 'Light',
    describe: (word) =>
      channelsOf(word)
        .map((light) => (light / FULL).toFixed(3))
        .join(', '),
    paint: (word) =>
      rgb(...(channelsOf(word).map((light) => (255 * light) / (light + FULL)) as [number, number, number])),
  },
  slice: {
    label: 'Thin walls and sprites',
    describe: (word) => (word === -1 ? 'none' : `texel ${word}`),
    paint: (word) => (word === -1 ? OPAQUE : scatter(word)),
  },
  color: {
    label: 'Colour',
    describe: (word) =>
      `#${[0, 8, 16].map((shift) => ((word >> shift) & 255).toString(16).padStart(2, '0')).join('')}`,
    paint: (word) => word,
  },
};
