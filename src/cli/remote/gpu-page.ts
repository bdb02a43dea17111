// The browser's half of remote-gpu.ts. It is bundled into a script of its own.

import type { EffectPass } from '../../render/effects/effect.ts';
import { createGpuBackend, type GpuBackend } from '../../render/gpu/gpu-backend.ts';
import type { ShaderFiles } from '../../render/gpu/shader-files.ts';
import type { FrameTables } from '../../render/tables/frame.ts';

/** Asks for a frame, as JSON. The answer is its pixels, or the text of an error. */
export interface DrawRequest {
  /** The frame's fields, less its arrays. */
  readonly fields: Record<string, unknown>;
  /** The arrays that were sent just before this, a message each. The others are those of the last frame. */
  readonly arrays: readonly (readonly [key: string, bytesPerElement: number])[];
  readonly prepass: boolean;
  readonly layer?: number;
  readonly effects: readonly EffectPass[];
}

export interface GpuPage {
  /** Returns the driver's name. */
  open(shaders: ShaderFiles): string;
  /** Answers the requests that come from this WebSocket server. */
  connect(url: string): Promise<void>;
}

let backend: GpuBackend;
const received: ArrayBuffer[] = [];
const tables: Record<string, Int16Array | Int32Array> = {};

function draw({ fields, arrays, prepass, layer, effects }: DrawRequest): ArrayBuffer {
  for (const [key, bytesPerElement] of arrays)
    tables[key] = new (bytesPerElement === 2 ? Int16Array : Int32Array)(received.shift()!);
  const frame = { ...fields, ...tables } as unknown as FrameTables;
  return backend.capture(frame, prepass, layer, undefined, effects).buffer as ArrayBuffer;
}

const page: GpuPage = {
  open: (shaders) => (backend = createGpuBackend(undefined, shaders)).name,
  connect(url) {
    const socket = new WebSocket(url);
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      if (typeof data !== 'string') return void received.push(data);
      try {
        socket.send(draw(JSON.parse(data) as DrawRequest));
      } catch (error) {
        socket.send((error as Error).message);
      }
    };
    return new Promise((resolve, reject) => {
      socket.onopen = () => resolve();
      socket.onerror = () => reject(new Error(`The browser cannot reach ${url}`));
    });
  },
};

Object.assign(globalThis, { gpuPage: page });
