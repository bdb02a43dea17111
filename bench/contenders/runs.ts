import { rank } from '../rank.ts';
import type { Camera } from '../../src/level/level.ts';
import type { Contender, Stage } from './contender.ts';

const pixel = new Uint8Array(4);

/** Draws frame after frame, as a game does, and waits for the GPU only after the last. */
export function backToBack(
  stage: Stage,
  draw: (camera: Camera) => void | Promise<void>,
  gl?: WebGL2RenderingContext,
): Contender['run'] {
  return async (cameras) => {
    const calls = [];
    const started = performance.now();
    for (const camera of cameras) {
      stage.animate(stage.level);
      const called = performance.now();
      await draw(camera);
      // A driver may drop the work of a frame that the next one covers, unless it has been handed over.
      gl?.flush();
      calls.push(performance.now() - called);
    }
    // Reading a pixel waits for the GPU in every browser, which `gl.finish` does not.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    // A call blocks whenever the queue is full, which the median leaves out.
    return { frame: (performance.now() - started) / cameras.length, thread: gl && rank(calls) };
  };
}
