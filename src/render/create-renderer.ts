import { LAYER_HIT, LAYER_HIT_DEPTH } from '../core/constants.ts';
import { createCpuBackend } from './cpu/cpu-backend.ts';
import { describeTwinless } from './effects/effect.ts';
import { createGpuBackend } from './gpu/gpu-backend.ts';
import { probeGpu } from './gpu/probe.ts';
import { frameOf, type FrameTables } from './tables/frame.ts';
import { currentRevision } from './tables/table.ts';
import { viewOf } from './tables/view.ts';
import { bytesOf, type Backend } from './backend.ts';
import { depthsOf, hitsOf } from './buffers.ts';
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
  /** The last frame, and a way to make it again from its level. */
  let last: { frame: FrameTables; remake: () => FrameTables } | undefined;
  let warnings: readonly string[] = [];
  let busy: Promise<unknown> | undefined;
  let disposed = false;
  const logged = new Set<string>();

  /** Runs at once, unless earlier work is still waiting for workers or for shaders. */
  async function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    while (busy) await busy;
    if (disposed) throw new Error('This renderer has been disposed of');
    return work();
  }

  /** Makes other work wait for this. */
  function occupy<Work>(work: Work): Work {
    const free = (): undefined => (busy = undefined);
    if (work instanceof Promise) busy = work.then(free, free);
    return work;
  }

  function lastFrame(): NonNullable<typeof last> {
    if (!last) throw new Error('There are no pixels to read before the first render');
    return last;
  }

  const readLayer = <Result>(
    layer: number,
    decode: (words: Int32Array, frame: FrameTables) => Result,
  ): Promise<Result> =>
    inTurn(async () => {
      const { frame, remake } = lastFrame();
      // A query or another renderer may have rewritten the tables since.
      const current = (): FrameTables => (frame.revision === currentRevision() ? frame : remake());
      return decode(await occupy(backend.readHits(layer, current)), frame);
    });

  const renderer: Renderer = {
    path,
    maxSide: backend.maxSide,
    get settings() {
      return settings;
    },
    get compiling() {
      return path === 'gpu' && busy !== undefined;
    },
    get warnings() {
      return warnings;
    },
    configure(changes) {
      settings = changeSettings(settings, changes, backend.maxSide);
    },
    render: (level, camera, { time } = {}) =>
      inTurn(() => {
        if (!level?.cellTypes) throw new TypeError('render needs a level from loadLevel');
        const [view, shape] = [viewOf(level, camera), { ...settings, time }];
        const frame = frameOf(level, view, shape, last?.frame);
        const effects = settings.effects.map((effect) => effect.passOver(frame));
        const done = backend.draw(frame, settings.prepass, effects);
        last = { frame, remake: () => frameOf(level, view, shape) };
        warnings = [
          ...frame.warnings,
          ...settings.effects.filter(({ hasTwin }) => !hasTwin).map(describeTwinless),
        ];
        for (const warning of warnings) if (!logged.has(warning)) console.warn(warning);
        for (const warning of warnings) logged.add(warning);
        return occupy(done);
      }),
    finish: () => inTurn(() => backend.finish()),
    readPixels: () => inTurn(() => lastFrame() && bytesOf(backend.read())),
    readDepth: () => readLayer(LAYER_HIT_DEPTH, depthsOf),
    readHits: () => readLayer(LAYER_HIT, hitsOf),
    dispose() {
      if (!disposed) backend.dispose();
      disposed = true;
      last = undefined;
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
