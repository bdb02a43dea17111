import type { ShaderFiles } from '../render/gpu/shader-files.ts';
import { verifierOn, type Verifier } from '../validation/verifier.ts';
import type { GlStack } from './gl-stacks.ts';

export interface VerifierOptions {
  /** Your own shaders: their sources by file name, or their folder. */
  readonly shaders?: ShaderFiles | string;
  readonly gl?: GlStack;
}

/** Starts a browser, whose GPU's frames the verifier compares with the CPU's. */
export async function createVerifier({ shaders, gl }: VerifierOptions = {}): Promise<Verifier> {
  const [{ openRemoteGpu }, { readShaders }] = await Promise.all([
    import('./remote/remote-gpu.ts'),
    import('./shader-folder.ts'),
  ]);
  return verifierOn(
    await openRemoteGpu(typeof shaders === 'object' ? shaders : await readShaders(shaders), gl),
  );
}
