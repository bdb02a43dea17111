import type { Camera, Level } from '../../src/level/level.ts';

/** One way to draw one level at one size. */
export interface Contender {
  /** Returns, or resolves, only once the frame is complete. */
  draw(camera: Camera): void | Promise<void>;
  /** The frame that was just drawn. */
  picture(): CanvasImageSource;
  dispose(): void;
}

export type CreateContender = (level: Level, width: number, height: number) => Contender | Promise<Contender>;

const pixel = new Uint8Array(4);

/** Reading a pixel waits for the GPU in every browser, which `gl.finish` does not. */
export function waitFor(gl: WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

export function canvasOf(words: Int32Array | Uint32Array, width: number, height: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(words.buffer as ArrayBuffer), width, height), 0, 0);
  return canvas;
}
