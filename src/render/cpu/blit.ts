import type { Canvas } from '../renderer.ts';
import type { FrameTables } from '../tables/frame.ts';

type Size = Pick<FrameTables, 'width' | 'height'>;

/** Shows some columns of a frame, which fill the start of `pixels`, on a canvas that it keeps at the frame's size. */
export type Blit = (pixels: ArrayBuffer, frame: Size, width: number, left: number) => void;

export function blitTo(canvas?: Canvas): Blit | undefined {
  const context = canvas?.getContext('2d', { alpha: false }) as CanvasRenderingContext2D | null | undefined;
  if (context === null)
    throw new Error('This canvas already serves the GPU path: the CPU path needs one of its own');
  if (!context) return undefined;
  return (pixels, frame, width, left) => {
    if (context.canvas.width !== frame.width) context.canvas.width = frame.width;
    if (context.canvas.height !== frame.height) context.canvas.height = frame.height;
    context.putImageData(
      new ImageData(new Uint8ClampedArray(pixels, 0, 4 * width * frame.height), width),
      left,
      0,
    );
  };
}
