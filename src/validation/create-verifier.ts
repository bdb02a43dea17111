import { createGpuBackend } from '../render/gpu/gpu-backend.ts';
import type { ShaderFiles } from '../render/gpu/shader-files.ts';
import { gpuOf } from './gpu.ts';
import { verifierOn, type Verifier } from './verifier.ts';

/** Compares this browser's GPU with the CPU, using the built-in shaders or your own. */
export function createVerifier({ shaders }: { shaders?: ShaderFiles } = {}): Promise<Verifier> {
  return new Promise((resolve) => resolve(verifierOn(gpuOf(createGpuBackend(undefined, shaders)))));
}
