import { LAYER_COLOR } from '../core/constants.ts';
import type { Painter } from '../render/painter.ts';
import type { Canvas } from '../render/renderer.ts';
import { MAX_FRAME_SIDE } from '../scene/frame.ts';
import { drawReference } from './reference.ts';
import { Sweep } from './sweep.ts';

export function createCpuPainter(canvas?: Canvas): Painter {
  const context = canvas?.getContext('2d', { alpha: false }) as CanvasRenderingContext2D | null | undefined;
  if (context === null)
    throw new Error('This canvas already serves the GPU path: the CPU path needs one of its own');
  let sweep = new Sweep();
  let pixels = new Int32Array(0);
  return {
    maxSide: MAX_FRAME_SIDE,
    draw(frame, prepass) {
      const { width, height } = frame;
      if (pixels.length !== width * height) pixels = new Int32Array(width * height);
      if (prepass) sweep.draw(frame, pixels);
      else drawReference(frame, pixels, LAYER_COLOR, false);
      if (!context) return;
      if (context.canvas.width !== width) context.canvas.width = width;
      if (context.canvas.height !== height) context.canvas.height = height;
      context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
    },
    finish: () => Promise.resolve(),
    read: () => pixels.slice(),
    dispose() {
      sweep = new Sweep();
      pixels = new Int32Array(0);
    },
  };
}
