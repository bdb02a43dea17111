// Textures to draw into.

import * as twgl from 'twgl.js';

export interface Target {
  readonly textures: readonly WebGLTexture[];
  /** It grows to hold this size, and never shrinks. */
  bind(width: number, height: number): void;
  dispose(): void;
}

/** Integer textures can only be read whole, texel by texel. */
export function textureOptions(gl: WebGL2RenderingContext, internalFormat: number): twgl.TextureOptions {
  return { internalFormat, minMag: gl.NEAREST, wrap: gl.CLAMP_TO_EDGE, auto: false };
}

/** The format of a texture with so many 32-bit integers to a texel. */
export function integerFormat(gl: WebGL2RenderingContext, size: number): number {
  return size === 1 ? gl.R32I : size === 2 ? gl.RG32I : gl.RGBA32I;
}

/** Sides grow in powers of two, so that a texture is seldom allocated again. */
export function roundUp(side: number, least = 1): number {
  return Math.max(2 ** (32 - Math.clz32(side - 1)), least);
}

export function createTarget(gl: WebGL2RenderingContext, internalFormat: number, count = 1): Target {
  const attachments = Array.from({ length: count }, () => textureOptions(gl, internalFormat));
  const info = twgl.createFramebufferInfo(gl, attachments, 1, 1);
  const textures = info.attachments as WebGLTexture[];
  return {
    textures,
    bind(width, height) {
      if (width > info.width || height > info.height)
        twgl.resizeFramebufferInfo(
          gl,
          info,
          attachments,
          roundUp(width, info.width),
          roundUp(height, info.height),
        );
      gl.bindFramebuffer(gl.FRAMEBUFFER, info.framebuffer);
    },
    dispose() {
      for (const texture of textures) gl.deleteTexture(texture);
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
