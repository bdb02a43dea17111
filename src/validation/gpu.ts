import type { GpuPainter } from '../render/gpu/gpu-painter.ts';
import type { Frame } from '../render/tables/frame.ts';

/** The shaders at work: in this page, or in a browser that Node has started. */
export interface Gpu {
  /** What the driver calls itself. */
  readonly name: string;
  /** One word per pixel: the colours on the canvas, or one layer. */
  read(frame: Frame, prepass: boolean, layer?: number): Promise<Int32Array>;
  dispose(): Promise<void>;
}

export function gpuOf(painter: GpuPainter): Gpu {
  return {
    name: painter.name,
    read: (frame, prepass, layer) =>
      new Promise((resolve) => resolve(painter.capture(frame, prepass, layer))),
    dispose: () => Promise.resolve(painter.dispose()),
  };
}
