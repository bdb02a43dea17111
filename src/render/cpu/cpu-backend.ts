import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import type { Backend } from '../backend.ts';
import { runTwins, type EffectPass } from '../effects/effect.ts';
import type { Canvas } from '../renderer.ts';
import type { FrameTables } from '../tables/frame.ts';
import { drawReference } from './reference.ts';
import { blitTo } from './blit.ts';
import { drawHits } from './hits.ts';
import { Sweep } from './sweep.ts';

export interface CpuBackend extends Backend {
  draw(frame: FrameTables, prepass: boolean, effects?: readonly EffectPass[]): void;
}

export function createCpuBackend(canvas?: Canvas): CpuBackend {
  const show = blitTo(canvas);
  let sweep = new Sweep();
  let pixels = new Int32Array(0);
  return {
    maxSide: MAX_FRAME_SIDE,
    draw(frame, prepass, effects = []) {
      const { width, height } = frame;
      if (pixels.length !== width * height) pixels = new Int32Array(width * height);
      if (prepass) sweep.draw(frame, pixels);
      else drawReference(frame, pixels);
      runTwins(effects, pixels);
      show?.(pixels.buffer, frame, width, 0);
    },
    finish: () => Promise.resolve(),
    read: () => pixels.slice(),
    readHits(layer, current) {
      const frame = current();
      const words = new Int32Array(frame.width * frame.height);
      drawHits(frame, words, layer);
      return words;
    },
    dispose() {
      sweep = new Sweep();
      pixels = new Int32Array(0);
    },
  };
}
