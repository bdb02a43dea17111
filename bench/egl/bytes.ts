// Holds the shaders against the CPU path, as `twinray verify` does in a browser.

import { createGpuBackend } from '../../src/render/gpu/gpu-backend.ts';
import type { ShaderFiles } from '../../src/render/gpu/shader-files.ts';
import { compareFrame, describeMismatch } from '../../src/validation/compare.ts';
import { gpuOf } from '../../src/validation/gpu.ts';
import { frameOfShot, type SceneShot } from '../../src/validation/shot.ts';

export interface Batch {
  readonly name: string;
  readonly shots: Iterable<SceneShot>;
  /** Whether to compare every layer, and not only the colours. */
  readonly layers: boolean;
}

/** Returns whether no byte differs. */
export async function compareBytes(batches: readonly Batch[], shaders?: ShaderFiles): Promise<boolean> {
  const gpu = gpuOf(createGpuBackend(undefined, shaders));
  console.log(gpu.name);
  let same = true;
  for (const { name, shots, layers } of batches) {
    let [frames, differing] = [0, 0];
    for (const shot of shots) {
      const mismatches = await compareFrame(gpu, frameOfShot(shot), { stored: shot.stored, layers });
      for (const mismatch of mismatches) console.log(`${shot.name}: ${describeMismatch(mismatch)}`);
      if (++frames % 25 === 0) console.error(`${name}: ${frames} frames compared`);
      differing += Math.sign(mismatches.length);
    }
    console.log(`${name}: ${differing} of ${frames} frames differ`);
    same &&= differing === 0;
  }
  await gpu.dispose();
  return same;
}
