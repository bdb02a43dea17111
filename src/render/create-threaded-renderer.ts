import { createCpuBackend } from './cpu/cpu-backend.ts';
import { rendererFor } from './create-renderer.ts';
import type { Renderer, RendererOptions } from './renderer.ts';
import { checkWhole } from './settings.ts';

/** Each worker holds its own copy of the level's textures. */
const MAX_DEFAULT_WORKERS = 4;
const MAX_WORKERS = 64;

export interface ThreadedOptions extends Omit<RendererOptions, 'path' | 'shaders'> {
  /** Defaults to one for each core, up to 4. */
  workers?: number;
}

/** A CPU renderer that draws in Web Workers. Where there are none, as in Node, it draws on this thread. */
export async function createThreadedRenderer(options: ThreadedOptions = {}): Promise<Renderer> {
  const { canvas, workers = Math.min(globalThis.navigator?.hardwareConcurrency ?? 1, MAX_DEFAULT_WORKERS) } =
    options;
  checkWhole('number of workers', workers, 1, MAX_WORKERS);
  if (typeof Worker === 'undefined') return rendererFor(createCpuBackend(canvas), 'cpu', options);
  const { createThreadedBackend } = await import('./cpu/workers/threaded-backend.ts');
  return rendererFor(createThreadedBackend(canvas, workers), 'cpu', options);
}
