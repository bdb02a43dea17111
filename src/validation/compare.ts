// Compares the shaders' output with the CPU's, and finds the first stage at which they differ.

import { drawReference } from '../render/cpu/reference.ts';
import { Sweep } from '../render/cpu/sweep.ts';
import type { Bitmap } from '../level/level.ts';
import { wordsOf } from '../render/backend.ts';
import type { Effect } from '../render/effects/effect.ts';
import { GENERAL, type FrameTables } from '../render/tables/frame.ts';
import { diffImages, type Difference, pictureOfWords } from './diff.ts';
import type { Gpu } from './gpu.ts';
import { LAYER_STYLES, LAYERS, type Layer } from './layers.ts';

/** One way to run the shaders on a frame. All of them must draw the same bytes. */
export interface GpuRun {
  readonly name: string;
  readonly frame: FrameTables;
  readonly prepass: boolean;
}

/** The earliest stage that differs anywhere in a frame, with the first pixel at which it does. */
export interface Divergence {
  readonly stage: Layer;
  readonly at: readonly [x: number, y: number];
  readonly cpu: string;
  readonly gpu: string;
}

export interface Mismatch extends Difference {
  /** A shader variant's name, `stored` where today's CPU frame differs from the stored one, or `effect`. */
  readonly variant: string;
  /** The effect whose shader and twin differ, and what they were given. */
  readonly effect?: { readonly name: string; readonly uniforms: Readonly<Record<string, readonly number[]>> };
  /** Missing where every layer agrees: then the fault is in the last step to the canvas, or in reading it back. */
  readonly divergence?: Divergence;
  readonly expected: Bitmap;
  readonly actual: Bitmap;
}

function variantsOf(frame: FrameTables): GpuRun[] {
  // The general shaders draw any level, so they are tried on simple levels too.
  const general = { ...frame, ...GENERAL };
  return [
    { name: 'default', frame, prepass: true },
    ...(frame.bandBits !== general.bandBits || !frame.hasLights || !frame.hasThings
      ? [{ name: 'general', frame: general, prepass: true }]
      : []),
    { name: 'full walk', frame, prepass: false },
  ];
}

const sweep = /* @__PURE__ */ new Sweep();

/** The CPU's colours, or one layer. */
export function drawOnCpu(frame: FrameTables, layer?: number): Int32Array {
  const words = new Int32Array(frame.width * frame.height);
  if (layer === undefined) sweep.draw(frame, words);
  else drawReference(frame, words, layer);
  return words;
}

export async function findDivergence(
  gpu: Gpu,
  { frame, prepass }: GpuRun,
  cpuLayer: (layer: number) => Int32Array = (layer) => drawOnCpu(frame, layer),
): Promise<Divergence | undefined> {
  for (const [layer, stage] of LAYERS.entries()) {
    const expected = cpuLayer(layer);
    const actual = await gpu.read(frame, prepass, layer);
    const { first: at } = diffImages(pictureOfWords(frame, expected), pictureOfWords(frame, actual));
    if (!at) continue;
    const describe = (words: Int32Array): string =>
      LAYER_STYLES[stage].describe(words[at[1] * frame.width + at[0]]);
    return { stage, at, cpu: describe(expected), gpu: describe(actual) };
  }
  return undefined;
}

export interface CompareOptions {
  /** The picture that the CPU is known to have drawn before. */
  readonly stored?: Bitmap;
  /** Compares every layer even where the colours agree, which finds faults that a plain texture hides. */
  readonly layers?: boolean;
  /** Each that has a twin is compared on its own, whether it is enabled or not. */
  readonly effects?: readonly Effect[];
}

/** Draws a frame on the CPU and with every shader variant that applies. No mismatch means not one byte differs. */
export async function compareFrame(
  gpu: Gpu,
  frame: FrameTables,
  { stored, layers, effects = [] }: CompareOptions = {},
): Promise<Mismatch[]> {
  const expected = pictureOfWords(frame, drawOnCpu(frame));
  const mismatches: Mismatch[] = [];
  const drift = stored && diffImages(stored, expected);
  if (stored && drift?.pixels)
    mismatches.push({ variant: 'stored', ...drift, expected: stored, actual: expected });

  const cpuLayers: Int32Array[] = [];
  const cpuLayer = (layer: number): Int32Array => (cpuLayers[layer] ??= drawOnCpu(frame, layer));
  for (const variant of variantsOf(frame)) {
    const actual = pictureOfWords(frame, await gpu.read(variant.frame, variant.prepass));
    const difference = diffImages(expected, actual);
    const divergence = difference.pixels || layers ? await findDivergence(gpu, variant, cpuLayer) : undefined;
    if (difference.pixels || divergence)
      mismatches.push({ variant: variant.name, ...difference, divergence, expected, actual });
  }
  // An effect is not to blame for the picture that it is given.
  if (mismatches.some(({ variant }) => variant === 'default')) return mismatches;
  for (const effect of effects) {
    const mismatch = await compareEffect(gpu, frame, expected, effect);
    if (mismatch) mismatches.push(mismatch);
  }
  return mismatches;
}

/** In seconds. After a day of play, a product with the time may no longer fit in 32 bits. */
const LATER = [1.234, 86_400];

/** Tries its parameters and each of its samples, and later times if it reads those. */
async function compareEffect(
  gpu: Gpu,
  frame: FrameTables,
  picture: Bitmap,
  effect: Effect,
): Promise<Mismatch | undefined> {
  const { width, height } = frame;
  for (const delay of effect.animated ? [0, ...LATER] : [0]) {
    for (const sample of [{}, ...effect.samples]) {
      const pass = { ...effect.passOver({ width, height, time: frame.time + delay }, sample), enabled: true };
      // With no twin, this still shows that it compiles.
      const actual = pictureOfWords(frame, await gpu.read(frame, true, undefined, [pass]));
      if (!pass.run) return undefined;
      const words = wordsOf(picture.data).slice();
      pass.run(words);
      const expected = pictureOfWords(frame, words);
      const difference = diffImages(expected, actual);
      const { name, uniforms } = pass;
      if (difference.pixels)
        return { variant: 'effect', effect: { name, uniforms }, ...difference, expected, actual };
    }
  }
  return undefined;
}

export function describeDivergence({ stage, at, cpu, gpu }: Divergence): string {
  return `first diverges at the ${stage} stage: pixel ${at.join(', ')} is ${cpu} on the CPU and ${gpu} on the GPU`;
}

export function describeDifference({ pixels, maxError }: Difference): string {
  if (pixels === 0) return '0 pixels differ';
  return `${pixels.toLocaleString('en')} ${pixels === 1 ? 'pixel differs' : 'pixels differ'}, by up to ${maxError}`;
}

export function describeMismatch(mismatch: Mismatch): string {
  const { variant, divergence, effect, first } = mismatch;
  const count = describeDifference(mismatch);
  if (variant === 'stored') return `today's CPU frame against the stored one: ${count}`;
  if (effect) {
    const given = Object.entries(effect.uniforms).map(([name, numbers]) => `${name} ${numbers.join(' ')}`);
    return `the effect "${effect.name}" against its twin: ${count}; first at pixel ${first?.join(', ')}, with ${given.join(', ')}`;
  }
  const where = divergence
    ? describeDivergence(divergence)
    : 'every layer agrees, so suspect the output or the readback';
  return `${variant} shader against the CPU: ${count}; ${where}`;
}
