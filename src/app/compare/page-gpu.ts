// The GPU as the validation tools use it: through a context of their own, beside the game's.

import { createGpuBackend, type GpuBackend } from '../../render/gpu/gpu-backend.ts';
import { probeGpu } from '../../render/gpu/probe.ts';
import { gpuOf, type Gpu } from '../../validation/gpu.ts';

export const NO_WEBGL2 = 'This browser has no WebGL2, so there is no GPU path to compare.';

export function openPainter(): GpuBackend | undefined {
  return probeGpu().status === 'missing' ? undefined : createGpuBackend();
}

/** Lets the page take input and repaint. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** For long jobs: it gives way to the page after each picture, and throws once `signal` has aborted. */
export function patientGpu(painter: GpuBackend, signal: AbortSignal): Gpu {
  const gpu = gpuOf(painter);
  return {
    ...gpu,
    async read(...args) {
      const words = await gpu.read(...args);
      await breathe();
      signal.throwIfAborted();
      return words;
    },
  };
}
