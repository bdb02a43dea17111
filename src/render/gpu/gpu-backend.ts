import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import type { Backend } from '../backend.ts';
import type { Canvas } from '../renderer.ts';
import type { FrameTables } from '../tables/frame.ts';
import { closeContext, maxSideOf, openContext, rendererName, whenDone } from './context.ts';
import { createPasses, type DrawOptions, type Passes } from './passes.ts';
import { currentShaders, type ShaderFiles } from './shader-files.ts';
import { readWords } from './target.ts';

export interface GpuBackend extends Backend {
  readonly gl: WebGL2RenderingContext;
  /** What the driver calls itself. */
  readonly name: string;
  /** Draws and reads back the colours, or one stage's result for every pixel, or for one column. */
  capture(frame: FrameTables, prepass: boolean, layer?: number, column?: number): Int32Array;
}

export function createGpuBackend(canvas?: Canvas, shaders?: ShaderFiles): GpuBackend {
  const gl = openContext(canvas);
  if (!gl) throw new Error('The GPU path needs WebGL2, and a canvas that serves no other path');
  let passes: Passes | undefined;
  let last: { frame: FrameTables; options: DrawOptions; passes?: Passes };

  const onLost = (event: Event): void => {
    // Without this the browser would never restore the context.
    event.preventDefault();
    passes = undefined;
  };
  gl.canvas.addEventListener('webglcontextlost', onLost);

  const checkAlive = (): void => {
    if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  };

  const currentPasses = (): Passes => {
    checkAlive();
    const files = shaders ?? currentShaders();
    if (passes?.files === files) return passes;
    passes?.dispose();
    return (passes = createPasses(gl, files));
  };

  /** Draws the frame that was uploaded last. */
  const run = (frame: FrameTables, options: DrawOptions): void => {
    const { width, height } = frame;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
      checkAlive();
      throw new RangeError(`This device cannot draw ${width}x${height} pixels on the GPU`);
    }
    currentPasses().draw(frame, options);
  };

  const draw = (frame: FrameTables, options: DrawOptions): void => {
    currentPasses().upload(frame);
    run(frame, options);
    last = { frame, options, passes };
  };

  const read = ({ width, height }: FrameTables): Int32Array => {
    const words = readWords(gl, width, height);
    checkAlive();
    return words;
  };

  return {
    gl,
    name: rendererName(gl),
    maxSide: Math.min(MAX_FRAME_SIDE, maxSideOf(gl)),
    draw: (frame, prepass) => draw(frame, { prepass }),
    finish: () => whenDone(gl),
    capture(frame, prepass, layer, column) {
      draw(frame, { prepass, layer, column, exact: true });
      return read(frame);
    },
    read() {
      // The browser clears the canvas's buffer once it has shown it, and keeping it would slow every frame.
      (last.passes === currentPasses() ? run : draw)(last.frame, last.options);
      return read(last.frame);
    },
    dispose() {
      gl.canvas.removeEventListener('webglcontextlost', onLost);
      passes?.dispose();
      passes = undefined;
      if (!canvas) closeContext(gl);
    },
  };
}
