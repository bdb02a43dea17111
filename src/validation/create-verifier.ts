import type { ShaderFiles } from '../gpu/shader-files.ts';
import { gpuOf } from './gpu.ts';
import { verifierOn, type Verifier } from './verifier.ts';

/** Holds this browser's GPU against the CPU, with the built-in shaders or your own. */
export async function createVerifier({ shaders }: { shaders?: ShaderFiles } = {}): Promise<Verifier> {
  const { createGpuPainter } = await import('../gpu/gpu-painter.ts');
  return verifierOn(gpuOf(createGpuPainter(undefined, shaders)));
}
