// A tiny synthesiser. A sound is the sum of a few notes, each a wave that glides in pitch and dies away.

import { hash, lerp } from '../textures/noise.ts';

export const SAMPLE_RATE = 22050;
/** Seconds that a note takes to start, unless it swells. Any less would click. */
const ATTACK = 0.003;

/** From a phase, counted in cycles, to a sample from -1 to 1. */
export type Wave = (phase: number) => number;

export const sine: Wave = (phase) => Math.sin(2 * Math.PI * phase);
/** Odd harmonics, like a reed. */
export const buzz: Wave = (phase) => 0.9 * sine(phase) + 0.3 * sine(3 * phase) + 0.18 * sine(5 * phase);
/** Partials that are no multiples of the pitch, like struck metal. */
export const bell: Wave = (phase) => 0.65 * sine(phase) + 0.25 * sine(2.76 * phase) + 0.1 * sine(5.4 * phase);
/** Noise, band-limited to about the pitch. */
export const hiss: Wave = (phase) => {
  const step = Math.floor(2 * phase);
  return 2 * lerp(hash(step, 0, 0), hash(step + 1, 0, 0), (1 - sine((2 * phase - step) / 2 + 0.25)) / 2) - 1;
};

export interface Note {
  readonly wave: Wave;
  /** In hertz. It glides from `pitch` to `to`. */
  readonly pitch: number;
  readonly to?: number;
  /** In seconds. */
  readonly at?: number;
  readonly length: number;
  readonly volume: number;
  /** Fades in and out, in place of a sharp attack and a decay. */
  readonly swells?: boolean;
}

export function synthesize(notes: readonly Note[]): Float32Array {
  const seconds = Math.max(...notes.map(({ at = 0, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const { wave, pitch, to = pitch, at = 0, length, volume, swells } of notes) {
    const first = Math.floor(at * SAMPLE_RATE);
    const count = length * SAMPLE_RATE;
    for (let i = 0, phase = 0; i < count; i++) {
      const done = i / count;
      const envelope = swells ? sine(done / 2) : Math.min(1, i / SAMPLE_RATE / ATTACK) * (1 - done) ** 3;
      samples[first + i] += volume * envelope * wave(phase);
      phase += (pitch * (to / pitch) ** done) / SAMPLE_RATE;
    }
  }
  // Soft clipping, for notes that peak together.
  return samples.map(Math.tanh);
}
