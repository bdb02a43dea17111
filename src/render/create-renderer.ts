import { createCpuBackend } from './cpu/cpu-backend.ts';
import { createGpuBackend } from './gpu/gpu-backend.ts';
import { probeGpu } from './gpu/probe.ts';
import { frameOf, type FrameTables } from './tables/frame.ts';
import { viewOf } from './tables/view.ts';
import { bytesOf, type Backend } from './backend.ts';
import type { Renderer, RendererOptions, RenderPath } from './renderer.ts';
import { changeSettings, DEFAULT_SETTINGS } from './settings.ts';

/** Makes a renderer. Its size defaults to that of its canvas, or without one to 1920x1080. */
// eslint-disable-next-line @typescript-eslint/require-await -- a refusal must come as a rejection
export async function createRenderer(options: RendererOptions = {}): Promise<Renderer> {
  const { canvas, shaders } = options;
  const path = choosePath(options.path ?? 'auto');

  const backend = path === 'gpu' ? createGpuBackend(canvas, shaders) : createCpuBackend(canvas);
  return rendererFor(backend, path, options);
}

function choosePath(path: string): RenderPath {
  if (path === 'auto') return probeGpu().status === 'hardware' ? 'gpu' : 'cpu';
  if (path === 'gpu' || path === 'cpu') return path;
  throw new RangeError(`The path must be "gpu", "cpu" or "auto", not "${path}"`);
}

export function rendererFor(backend: Backend, path: RenderPath, options: RendererOptions): Renderer {
  const { canvas } = options;
  let settings = canvas
    ? { ...DEFAULT_SETTINGS, width: canvas.width, height: canvas.height }
    : DEFAULT_SETTINGS;
  let frame: FrameTables | undefined;
  let drawing: Promise<unknown> | undefined;
  let disposed = false;
  const logged = new Set<string>();

  /** Runs at once, unless workers are still drawing the last frame. */
  async function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    while (drawing) await drawing;
    if (disposed) throw new Error('This renderer has been disposed of');
    return work();
  }

  const renderer: Renderer = {
    path,
    maxSide: backend.maxSide,
    get settings() {
      return settings;
    },
    get warnings() {
      return frame?.warnings ?? [];
    },
    configure(changes) {
      settings = changeSettings(settings, changes, backend.maxSide);
    },
    render: (level, camera, { time } = {}) =>
      inTurn(() => {
        if (!level?.cellTypes) throw new TypeError('render needs a level from loadLevel');
        const next = frameOf(level, viewOf(level, camera), { ...settings, time }, frame);
        const done = backend.draw(next, settings.prepass);
        frame = next;
        for (const warning of next.warnings) if (!logged.has(warning)) console.warn(warning);
        for (const warning of next.warnings) logged.add(warning);
        const free = (): undefined => (drawing = undefined);
        drawing = done?.then(free, free);
        return done;
      }),
    finish: () => inTurn(() => backend.finish()),
    readPixels: () =>
      inTurn(() => {
        if (!frame) throw new Error('There are no pixels to read before the first render');
        return bytesOf(backend.read());
      }),
    dispose() {
      if (!disposed) backend.dispose();
      disposed = true;
      frame = undefined;
    },
  };
  try {
    renderer.configure(options);
  } catch (error) {
    renderer.dispose();
    throw error;
  }
  return renderer;
}
