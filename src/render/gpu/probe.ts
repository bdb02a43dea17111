import { closeContext, openContext, rendererName } from './context.ts';

export interface GpuInfo {
  /** Where WebGL2 is emulated in software, the CPU path is several times faster. */
  readonly status: 'hardware' | 'software' | 'missing';
  readonly name: string;
}

/** Goes by what a driver calls itself. */
export function isSoftware(name: string): boolean {
  return /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i.test(name);
}

export function probeGpu(): GpuInfo {
  const gl = openContext();
  if (!gl) return { status: 'missing', name: '' };
  const name = rendererName(gl);
  closeContext(gl);
  return { status: isSoftware(name) ? 'software' : 'hardware', name };
}
