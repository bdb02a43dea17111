import type { EffectPass } from '../render/effects/effect.ts';
import type { GpuBackend } from '../render/gpu/gpu-backend.ts';
import type { FrameTables } from '../render/tables/frame.ts';

/** The shaders at work: in this page, or in a browser that Node has started. */
export interface Gpu {
  /** What the driver calls itself. */
  readonly name: string;
  /** One word per pixel: the colours on the canvas, or one layer. */
  read(
    frame: FrameTables,
    prepass: boolean,
    layer?: number,
    effects?: readonly EffectPass[],
  ): Promise<Int32Array>;
  dispose(): Promise<void>;
}

export function gpuOf(backend: GpuBackend): Gpu {
  return {
    name: backend.name,
    read: (frame, prepass, layer, effects) =>
      new Promise((resolve) => resolve(backend.capture(frame, prepass, layer, undefined, effects))),
    dispose: () => Promise.resolve(backend.dispose()),
  };
}
