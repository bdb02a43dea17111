// Twinray's own paths, through the public API. The CPU ones have no canvas, like the textbook loop.

import { closeContext } from '../../src/render/gpu/context.ts';
import {
  createRenderer,
  createThreadedRenderer,
  type RendererOptions,
  type ThreadedOptions,
} from '../../src/index.ts';
import { waitFor, type CreateContender } from './contender.ts';

export function twinray(options: RendererOptions & ThreadedOptions): CreateContender {
  return async (level, width, height) => {
    const canvas = options.path === 'gpu' ? document.createElement('canvas') : undefined;
    const renderer = await (options.workers ? createThreadedRenderer : createRenderer)({
      ...options,
      canvas,
      width,
      height,
    });
    const gl = canvas?.getContext('webgl2');
    return {
      async draw(camera) {
        await renderer.render(level, camera);
        if (gl) waitFor(gl);
      },
      picture: () => canvas as HTMLCanvasElement,
      dispose() {
        renderer.dispose();
        if (gl) closeContext(gl);
      },
    };
  };
}
