import type { Canvas } from '../renderer.ts';

/** Nothing may come between the shader's output and the screen. */
const PLAIN: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  premultipliedAlpha: false,
  powerPreference: 'high-performance',
};

function hasCanvases(): boolean {
  return typeof document !== 'undefined' || typeof OffscreenCanvas !== 'undefined';
}

/** Without a canvas, makes one that is not in the page. */
export function openContext(canvas?: Canvas): WebGL2RenderingContext | null {
  if (!hasCanvases()) return null;
  canvas ??= typeof document === 'undefined' ? new OffscreenCanvas(1, 1) : document.createElement('canvas');
  return (canvas as HTMLCanvasElement).getContext('webgl2', PLAIN);
}

/** Browsers allow a page only a few contexts, and would otherwise keep this one until it is collected. */
export function closeContext(gl: WebGL2RenderingContext): void {
  // One that is lost already may be on its way back.
  gl.canvas.addEventListener('webglcontextrestored', () => closeContext(gl), { once: true });
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

export function rendererName(gl: WebGL2RenderingContext): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

/** The largest width and height that it draws. A lost context knows of no limit. */
export function maxSideOf(gl: WebGL2RenderingContext): number {
  const viewport = gl.getParameter(gl.MAX_VIEWPORT_DIMS) as Int32Array;
  const sizes = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map(
    (limit) => gl.getParameter(limit) as number,
  );
  return gl.isContextLost() ? Infinity : Math.min(...viewport, ...sizes);
}

export function checkAlive(gl: WebGL2RenderingContext): void {
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
}

/** WebGL has no events for what it completes. Timers may be 30 ms late, and a hidden page has no animation frames. */
export function nextPoll(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      globalThis.cancelAnimationFrame?.(request);
      resolve();
    };
    const timer = setTimeout(end);
    const request = globalThis.requestAnimationFrame?.(end);
  });
}

/** Resolves once the GPU has done all that it was given. A lost context has nothing left to do. */
export async function whenDone(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await nextPoll();
  gl.deleteSync(fence);
}
