// Twinray's own paths, through the public API. The CPU ones have no canvas, like the textbook loop.

import * as library from '../../src/index.ts';
import type { CreateContender } from './contender.ts';
import { backToBack } from './runs.ts';

type Options = library.RendererOptions & library.ThreadedOptions;
type Library = Pick<typeof library, 'createRenderer' | 'createThreadedRenderer'>;

const { createRenderer, createThreadedRenderer } = library;

/** `from` may be another release. */
export function twinray(
  options: Options,
  from: Library = { createRenderer, createThreadedRenderer },
): CreateContender {
  const create = options.workers ? from.createThreadedRenderer : from.createRenderer;
  /** The next scene takes over a GPU renderer, and with it the programs that it has compiled. */
  const idle: { canvas?: OffscreenCanvas; renderer: library.Renderer }[] = [];
  async function open() {
    const canvas = options.path === 'gpu' ? new OffscreenCanvas(1, 1) : undefined;
    return { canvas, renderer: await create({ ...options, canvas }) };
  }
  return async (stage) => {
    const { level, width, height } = stage;
    const { canvas, renderer } = idle.pop() ?? (await open());
    renderer.configure({ width, height });
    const gl = canvas?.getContext('webgl2') ?? undefined;
    let frames = 0;
    return {
      gl,
      run: backToBack(stage, (camera) => renderer.render(level, camera, { time: frames++ / 60 }), gl),
      picture: canvas && (() => canvas),
      dispose: () => void (gl ? idle.push({ canvas, renderer }) : renderer.dispose()),
    };
  };
}
