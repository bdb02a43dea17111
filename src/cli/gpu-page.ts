// The browser's half of remote-gpu.ts. It is bundled into a script of its own.

import { createGpuPainter, type GpuPainter } from '../render/gpu/gpu-painter.ts';
import type { ShaderFiles } from '../render/gpu/shader-files.ts';
import type { Frame } from '../render/tables/frame.ts';

/** Stands in for a typed array in a frame. The same id means the same contents. */
export interface ArrayStub {
  readonly arrayId: number;
  readonly bytesPerElement: number;
}

export interface GpuPage {
  /** Returns the driver's name. */
  open(shaders: ShaderFiles): string;
  /** Fetches the frame's arrays, draws it, and posts the pixels. */
  read(frame: Record<string, unknown>, prepass: boolean, layer: number | null): Promise<void>;
}

let painter: GpuPainter;
let arrays = new Map<number, Int16Array | Int32Array>();

const page: GpuPage = {
  open: (shaders) => (painter = createGpuPainter(undefined, shaders)).name,
  async read(frame, prepass, layer) {
    const known = arrays;
    arrays = new Map();
    const stubs = Object.entries(frame).filter(([, value]) => typeof value === 'object') as [
      string,
      ArrayStub,
    ][];
    await Promise.all(
      stubs.map(async ([key, { arrayId, bytesPerElement }]) => {
        const Kind = bytesPerElement === 2 ? Int16Array : Int32Array;
        const array = known.get(arrayId) ?? new Kind(await (await fetch(key)).arrayBuffer());
        arrays.set(arrayId, array);
        frame[key] = array;
      }),
    );
    const words = painter.capture(frame as unknown as Frame, prepass, layer ?? undefined);
    await fetch('pixels', { method: 'POST', body: new Blob([words.buffer as ArrayBuffer]) });
  },
};

Object.assign(globalThis, { gpuPage: page });
