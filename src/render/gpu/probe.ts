import { closeContext, openContext, rendererName } from './context.ts';

export interface GpuInfo {
  /** Where WebGL2 is emulated in software, the CPU path is several times faster. */
  readonly status: 'hardware' | 'software' | 'missing';
  readonly name: string;
}

const SOFTWARE = /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i;

export function probeGpu(): GpuInfo {
  const gl = openContext();
  if (!gl) return { status: 'missing', name: '' };
  const name = rendererName(gl);
  closeContext(gl);
  return { status: SOFTWARE.test(name) ? 'software' : 'hardware', name };
}
