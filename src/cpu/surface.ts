import type { Canvas } from '../render/renderer.ts';

/** Shows part of a frame, `width` columns from `left`, on a canvas that it keeps at the frame's size. */
export type Surface = (
  pixels: ArrayBuffer,
  left: number,
  width: number,
  frame: { width: number; height: number },
) => void;

export function surfaceOf(canvas?: Canvas): Surface | undefined {
  const context = canvas?.getContext('2d', { alpha: false }) as CanvasRenderingContext2D | null | undefined;
  if (context === null)
    throw new Error('This canvas already serves the GPU path: the CPU path needs one of its own');
  if (!context) return undefined;
  return (pixels, left, width, frame) => {
    if (context.canvas.width !== frame.width) context.canvas.width = frame.width;
    if (context.canvas.height !== frame.height) context.canvas.height = frame.height;
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), left, 0);
  };
}
