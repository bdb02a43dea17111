import type { EffectPass } from './effects/effect.ts';
import type { FrameTables } from './tables/frame.ts';

/** What the two paths have in common: frame tables in, pixels out. */
export interface Backend {
  readonly maxSide: number;
  /** Draws a frame and shows it, if there is a canvas. It takes what it needs of the level before it returns. */
  draw(frame: FrameTables, prepass: boolean, effects?: readonly EffectPass[]): void | Promise<void>;
  finish(): Promise<void>;
  /** One word per pixel of the frame drawn last, top row first. The caller owns it. */
  read(): Int32Array;
  /** Likewise its LAYER_HIT or LAYER_HIT_DEPTH. `current` gives that frame with tables that are safe to read. */
  readHits(layer: number, current: () => FrameTables): Int32Array | Promise<Int32Array>;
  dispose(): void;
}

export function bytesOf(words: Int32Array): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}

/** Shares the bytes, unless they start at an address that words cannot. */
export function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}
