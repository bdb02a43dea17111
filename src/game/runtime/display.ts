// Shows frames from either path. A canvas serves one path for life, so there are two, and one is hidden.

import { createRenderer } from '../../render/create-renderer.ts';
import { createThreadedRenderer } from '../../render/create-threaded-renderer.ts';
import { closeContext } from '../../render/gpu/context.ts';
import { probeGpu } from '../../render/gpu/probe.ts';
import type { Renderer, RenderPath } from '../../render/renderer.ts';
import type { Frame, Notify, View } from './game.ts';

export interface Display {
  /** The chosen path, or the CPU while the GPU cannot draw. */
  readonly path: RenderPath;
  readonly maxSide: number;
  /** How many frames may be drawn at once. With two, the page prepares one while the GPU draws the other. */
  readonly maxInFlight: number;
  /** Counts the times that the picture needed redrawing: a canvas regained its context, or the GPU became ready. */
  readonly invalidations: number;
  /** Never rejects: if the GPU cannot start, says so and stays on the CPU. */
  choose(path: RenderPath | 'auto'): Promise<void>;
  /** Resolves once the frame is complete, or to `undefined` if the GPU was lost and the CPU must draw it. */
  draw(view: View): Promise<Frame | undefined>;
  dispose(): void;
}

const GPU_FRAMES_IN_FLIGHT = 2;

/** It starts on the CPU. */
export async function createDisplay(parent: HTMLElement, notify: Notify): Promise<Display> {
  const canvases = { cpu: createCanvas('cpu'), gpu: createCanvas('gpu') };
  const cpu = await createThreadedRenderer({ canvas: canvases.cpu, width: 1, height: 1 });
  let gpu: Renderer | undefined;
  let gl: WebGL2RenderingContext | null = null;
  let gpuStarting: Promise<void> | undefined;
  let chosen: RenderPath = 'cpu';
  let disposed = false;
  let invalidations = 0;
  /** While the GPU compiles shaders, the CPU stands in for it. */
  let warming = false;
  /** The renderer of the latest frame, and the time at which a frame was last completed. */
  let latest = cpu;
  let lastDone = 0;
  /** Withdraws the last warning about the GPU. */
  let gpuWarning: AbortController | undefined;

  canvases.cpu.addEventListener('contextrestored', () => invalidations++);
  canvases.gpu.addEventListener('webglcontextrestored', () => {
    invalidations++;
    gpuWarning?.abort();
  });
  canvases.gpu.addEventListener('webglcontextlost', () => {
    if (chosen === 'gpu' && !disposed) warn('The GPU was lost. The CPU draws until it is back.');
  });
  const active = (): Renderer => (chosen === 'gpu' && gpu && !gl?.isContextLost() ? gpu : cpu);
  const nextRenderer = (): Renderer => (warming ? cpu : active());

  function warn(text: string): void {
    gpuWarning?.abort();
    notify(text, 'warning', (gpuWarning = new AbortController()).signal);
  }

  function leaveGpu(error: unknown): void {
    chosen = 'cpu';
    warn(`The GPU cannot draw, so the CPU does: ${(error as Error).message}`);
  }

  async function startGpu(): Promise<void> {
    gpu = await createRenderer({ path: 'gpu', canvas: canvases.gpu, width: 1, height: 1 });
    gl = canvases.gpu.getContext('webgl2');
    if (disposed) dispose();
  }

  function dispose(): void {
    disposed = true;
    cpu.dispose();
    gpu?.dispose();
    if (gl) closeContext(gl);
  }

  async function choose(path: RenderPath | 'auto'): Promise<void> {
    chosen = path === 'auto' ? bestPath(notify) : path;
    if (chosen === 'cpu') return;
    await (gpuStarting ??= startGpu()).catch((error) => {
      gpuStarting = undefined;
      leaveGpu(error);
    });
  }

  /** Drivers put off the last of the compiling until a shader first draws, so this waits for that hidden frame too. */
  async function warmUp(renderer: Renderer, rendering: Promise<void>): Promise<void> {
    warming = true;
    try {
      await rendering;
      await renderer.finish();
    } catch (error) {
      if (!disposed && !gl?.isContextLost()) leaveGpu(error);
    }
    warming = false;
    invalidations++;
  }

  async function drawWith(renderer: Renderer, view: View): Promise<Frame | undefined> {
    const { path } = (latest = renderer);
    const started = performance.now();
    try {
      renderer.configure(view.settings);
      const rendering = renderer.render(view.level, view.camera, { time: view.time });
      if (renderer.compiling) {
        void warmUp(renderer, rendering);
        return drawWith(cpu, view);
      }
      await rendering;
      // Only now, or the other canvas would flash its stale frame.
      show(canvases.cpu, path === 'cpu');
      show(canvases.gpu, path === 'gpu');
      await renderer.finish();
    } catch (error) {
      if (disposed) return undefined;
      if (path === 'cpu') throw error;
      if (gl?.isContextLost()) return undefined;
      // If the CPU throws too, the fault is in the view, and the GPU stays.
      const frame = await drawWith(cpu, view);
      if (frame) leaveGpu(error);
      return frame;
    }
    if (path === 'gpu' && !gl?.isContextLost()) gpuWarning?.abort();
    // Frames overlap, so the cost of one is the time since the last ended, not its own latency.
    const from = Math.max(started, lastDone);
    lastDone = performance.now();
    return { view, path, milliseconds: lastDone - from };
  }

  parent.append(canvases.cpu, canvases.gpu);
  return {
    get path() {
      return active().path;
    },
    // One limit for both paths, so that switching keeps the resolution.
    get maxSide() {
      return Math.min(cpu.maxSide, gpu?.maxSide ?? Infinity);
    },
    get maxInFlight() {
      // A frame from the CPU would come after a later one from the GPU, and cover it.
      return latest === gpu && nextRenderer() === gpu ? GPU_FRAMES_IN_FLIGHT : 1;
    },
    get invalidations() {
      return invalidations;
    },
    choose,
    draw: (view) => drawWith(nextRenderer(), view),
    dispose,
  };
}

function bestPath(notify: Notify): RenderPath {
  const { status } = probeGpu();
  if (status === 'hardware') return 'gpu';
  const reason = status === 'missing' ? 'This browser has no WebGL2' : 'WebGL2 runs in software here';
  notify(`${reason}, so the CPU draws. The picture is the same.`, 'info');
  return 'cpu';
}

function createCanvas(path: RenderPath): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.dataset.path = path;
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;object-fit:contain;display:none';
  // Browsers enlarge a WebGL canvas bottom up, and a 2D one top down. Where a row of the screen falls just between
  // two of the frame, they would pick different ones, so an enlarged frame is moved off the tie.
  canvas.style.translate = '0 calc(var(--nudge) * 0.0625px)';
  return canvas;
}

function show(canvas: HTMLCanvasElement, visible: boolean): void {
  canvas.style.display = visible ? 'block' : 'none';
}
