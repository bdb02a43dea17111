// The GPU as the validation tools use it: through a context of their own, beside the game's.

import { createGpuBackend, type GpuBackend } from '../../render/gpu/gpu-backend.ts';
import { probeGpu } from '../../render/gpu/probe.ts';
import { gpuOf, type Gpu } from '../../validation/gpu.ts';
import { nextTask } from '../dom.ts';

export const NO_WEBGL2 = 'This browser has no WebGL2, so there is no GPU path to compare.';

export function openBackend(): GpuBackend | undefined {
  return probeGpu().status === 'missing' ? undefined : createGpuBackend();
}

/** For long jobs: it gives way to the page after each picture, and throws once `signal` has aborted. */
export function interruptibleGpu(backend: GpuBackend, signal: AbortSignal): Gpu {
  const gpu = gpuOf(backend);
  return {
    ...gpu,
    async read(...args) {
      const words = await gpu.read(...args);
      await nextTask();
      signal.throwIfAborted();
      return words;
    },
  };
}
