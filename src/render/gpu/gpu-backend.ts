import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import type { Backend } from '../backend.ts';
import type { EffectPass } from '../effects/effect.ts';
import type { Canvas } from '../renderer.ts';
import type { FrameTables } from '../tables/frame.ts';
import { checkAlive, closeContext, maxSideOf, openContext, rendererName, whenDone } from './context.ts';
import { createPasses, type DrawOptions, type Passes } from './passes.ts';
import { currentShaders, type ShaderFiles } from './shader-files.ts';
import { readWords } from './target.ts';

export interface GpuBackend extends Backend {
  readonly gl: WebGL2RenderingContext;
  /** What the driver calls itself. */
  readonly name: string;
  /** Draws and reads back the colours, or one stage's result for every pixel, or for one column. */
  capture(
    frame: FrameTables,
    prepass: boolean,
    layer?: number,
    column?: number,
    effects?: readonly EffectPass[],
  ): Int32Array;
}

export function createGpuBackend(canvas?: Canvas, shaders?: ShaderFiles): GpuBackend {
  const gl = openContext(canvas);
  if (!gl) throw new Error('The GPU path needs WebGL2, and a canvas that serves no other path');
  let passes: Passes | undefined;
  /** The frame that was uploaded last, and what holds its tables. */
  let last: { frame: FrameTables; options: DrawOptions; passes: Passes };
  let disposed = false;

  const onLost = (event: Event): void => {
    // Without this the browser would never restore the context.
    event.preventDefault();
    passes = undefined;
  };
  gl.canvas.addEventListener('webglcontextlost', onLost);

  const currentPasses = (): Passes => {
    checkAlive(gl);
    const files = shaders ?? currentShaders();
    if (passes?.files === files) return passes;
    passes?.dispose();
    return (passes = createPasses(gl, files));
  };

  const upload = (frame: FrameTables, options: DrawOptions): Passes => {
    const current = currentPasses();
    current.upload(frame, options);
    last = { frame, options, passes: current };
    return current;
  };

  /** Draws the last frame. It is uploaded again if the context or the shaders have been replaced since. */
  const run = (frame = last.frame, options = last.options): void => {
    const current = last.passes === currentPasses() ? last.passes : upload(last.frame, last.options);
    const { width, height } = frame;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
      checkAlive(gl);
      throw new RangeError(`This device cannot draw ${width}x${height} pixels on the GPU`);
    }
    current.draw(frame, options);
  };

  /** The browser clears the canvas's buffer once it has shown it, and keeping it would slow every frame. */
  const runAndRead = (frame = last.frame, options = last.options): Int32Array => {
    run(frame, options);
    const words = readWords(gl, frame.width, frame.height);
    checkAlive(gl);
    return words;
  };

  return {
    gl,
    name: rendererName(gl),
    maxSide: Math.min(MAX_FRAME_SIDE, maxSideOf(gl)),
    draw(frame, prepass, effects) {
      const options = { prepass, effects };
      const linking = upload(frame, options).link(frame, options);
      return linking ? linking.then(() => void (disposed || run())) : run();
    },
    finish: () => whenDone(gl),
    capture(frame, prepass, layer, column, effects) {
      upload(frame, { prepass, layer, column, effects, exact: true });
      return runAndRead();
    },
    read: () => runAndRead(),
    // Light changes no hit, so its passes are left out.
    readHits: (layer) =>
      runAndRead(
        { ...last.frame, hasLights: false, shaded: false },
        { prepass: last.options.prepass, layer },
      ),
    dispose() {
      disposed = true;
      gl.canvas.removeEventListener('webglcontextlost', onLost);
      passes?.dispose();
      passes = undefined;
      if (!canvas) closeContext(gl);
    },
  };
}
