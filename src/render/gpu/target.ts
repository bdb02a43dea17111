// Textures to draw into.

export interface RenderTarget {
  readonly textures: readonly WebGLTexture[];
  /** It grows to hold this size, and never shrinks. */
  bind(width: number, height: number): void;
  dispose(): void;
}

export type Format = readonly [internalFormat: number, format: number, type: number];

export const colorFormat = (gl: WebGL2RenderingContext): Format => [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE];

/** The format of a texture with so many 32-bit integers to a texel. */
export function integerFormat(gl: WebGL2RenderingContext, size: number): Format {
  if (size === 1) return [gl.R32I, gl.RED_INTEGER, gl.INT];
  return size === 2 ? [gl.RG32I, gl.RG_INTEGER, gl.INT] : [gl.RGBA32I, gl.RGBA_INTEGER, gl.INT];
}

/** Gives a texture new storage, full of zeros. With `depth` it is an array. Drivers are slow at this, so frames only update it. */
export function allocateTexture(
  gl: WebGL2RenderingContext,
  texture: WebGLTexture,
  [internalFormat, format, type]: Format,
  width: number,
  height: number,
  depth?: number,
): void {
  const target = depth ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
  gl.bindTexture(target, texture);
  if (depth) gl.texImage3D(target, 0, internalFormat, width, height, depth, 0, format, type, null);
  else gl.texImage2D(target, 0, internalFormat, width, height, 0, format, type, null);
  // An integer texture with any other filter reads as zeros.
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(target, filter, gl.NEAREST);
}

/** Sides grow in powers of two, so that a texture is seldom allocated again. */
export function roundUp(side: number, least = 1): number {
  return Math.max(2 ** (32 - Math.clz32(side - 1)), least);
}

export function createTarget(gl: WebGL2RenderingContext, format: Format, count = 1): RenderTarget {
  const textures = Array.from({ length: count }, () => gl.createTexture());
  const framebuffer = gl.createFramebuffer();
  let [across, down] = [0, 0];

  function bind(width: number, height: number): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (width <= across && height <= down) return;
    [across, down] = [roundUp(width, across), roundUp(height, down)];
    for (const texture of textures) allocateTexture(gl, texture, format, across, down);
  }

  bind(1, 1);
  const attachments = textures.map((_, index) => gl.COLOR_ATTACHMENT0 + index);
  textures.forEach((texture, index) =>
    gl.framebufferTexture2D(gl.FRAMEBUFFER, attachments[index], gl.TEXTURE_2D, texture, 0),
  );
  gl.drawBuffers(attachments);
  return {
    textures,
    bind,
    dispose() {
      for (const texture of textures) gl.deleteTexture(texture);
      gl.deleteFramebuffer(framebuffer);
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
