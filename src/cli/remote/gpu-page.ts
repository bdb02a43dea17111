// The browser's half of remote-gpu.ts. It is bundled into a script of its own.

import type { EffectPass } from '../../render/effects/effect.ts';
import { createGpuBackend, type GpuBackend } from '../../render/gpu/gpu-backend.ts';
import type { ShaderFiles } from '../../render/gpu/shader-files.ts';
import type { FrameTables } from '../../render/tables/frame.ts';

/** Stands in for a typed array in a frame. The same id means the same contents. */
export interface ArrayStub {
  readonly arrayId: number;
  readonly bytesPerElement: number;
  readonly byteLength: number;
}

export interface GpuPage {
  /** Returns the driver's name. */
  open(shaders: ShaderFiles): string;
  /** Fetches the frame's arrays, draws it, and posts the pixels. */
  read(
    frame: Record<string, unknown>,
    prepass: boolean,
    layer: number | null,
    effects: EffectPass[],
  ): Promise<void>;
}

type Stubs = [key: string, stub: ArrayStub][];
type ArraysById = Map<number, Int16Array | Int32Array>;

let backend: GpuBackend;
let arrays: ArraysById = new Map();

/** Asks for all of them at once, since a request costs more than drawing a small frame. */
async function fetchArrays(stubs: Stubs): Promise<ArraysById> {
  if (stubs.length === 0) return new Map();
  const bytes = await (await fetch(stubs.map(([key]) => key).join())).arrayBuffer();
  let end = 0;
  return new Map(
    stubs.map(([, { arrayId, bytesPerElement, byteLength }]) => {
      const Kind = bytesPerElement === 2 ? Int16Array : Int32Array;
      return [arrayId, new Kind(bytes.slice(end, (end += byteLength)))];
    }),
  );
}

const page: GpuPage = {
  open: (shaders) => (backend = createGpuBackend(undefined, shaders)).name,
  async read(frame, prepass, layer, effects) {
    const stubs = Object.entries(frame).filter(([, value]) => typeof value === 'object') as Stubs;
    const fetched = await fetchArrays(stubs.filter(([, { arrayId }]) => !arrays.has(arrayId)));
    const known = new Map([...arrays, ...fetched]);
    arrays = new Map(stubs.map(([, { arrayId }]) => [arrayId, known.get(arrayId)!]));
    for (const [key, { arrayId }] of stubs) frame[key] = arrays.get(arrayId);
    const words = backend.capture(
      frame as unknown as FrameTables,
      prepass,
      layer ?? undefined,
      undefined,
      effects,
    );
    await fetch('pixels', { method: 'POST', body: new Blob([words.buffer as ArrayBuffer]) });
  },
};

Object.assign(globalThis, { gpuPage: page });
