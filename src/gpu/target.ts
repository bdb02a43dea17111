import { bindFramebufferInfo, createFramebufferInfo, resizeFramebufferInfo } from 'twgl.js';

/** A texture to draw into. */
export interface Target {
  readonly texture: WebGLTexture;
  bind(width: number, height: number): void;
  dispose(): void;
}

export function createTarget(gl: WebGL2RenderingContext, internalFormat: number): Target {
  const attachments = [{ internalFormat, minMag: gl.NEAREST, auto: false }];
  const info = createFramebufferInfo(gl, attachments, 1, 1);
  return {
    texture: info.attachments[0],
    bind(width, height) {
      if (info.width !== width || info.height !== height)
        resizeFramebufferInfo(gl, info, attachments, width, height);
      bindFramebufferInfo(gl, info);
    },
    dispose() {
      gl.deleteTexture(info.attachments[0]);
      gl.deleteFramebuffer(info.framebuffer);
    },
  };
}

/** Reads what is bound, and turns it over: GL's first row is the bottom one. */
export function readWords(gl: WebGL2RenderingContext, width: number, height: number): Int32Array {
  const words = new Int32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(words.buffer));
  const spare = new Int32Array(width);
  for (let top = 0, bottom = (height - 1) * width; top < bottom; top += width, bottom -= width) {
    spare.set(words.subarray(top, top + width));
    words.copyWithin(top, bottom, bottom + width);
    words.set(spare, bottom);
  }
  return words;
}
