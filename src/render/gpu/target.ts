/** Integer textures can only be read whole, texel by texel. It is left bound. */
export function createTexture(gl: WebGL2RenderingContext, target: number): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

/** Textures to draw into, each of which keeps a texture unit to itself. */
export interface Target {
  bind(width: number, height: number): void;
  dispose(): void;
}

/** Its textures hold four 32-bit integers to a texel, or with `bytes` a colour. */
export function createTarget(gl: WebGL2RenderingContext, units: readonly number[], bytes = false): Target {
  const textures = units.map((unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    return createTexture(gl, gl.TEXTURE_2D);
  });
  const [internal, format, type] = bytes
    ? [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE]
    : [gl.RGBA32I, gl.RGBA_INTEGER, gl.INT];
  const framebuffer = gl.createFramebuffer();
  let size = 0;
  return {
    bind(width, height) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      if (size === (size = width | (height << 16))) return;
      const attachments = units.map((unit, index) => {
        const attachment = gl.COLOR_ATTACHMENT0 + index;
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.texImage2D(gl.TEXTURE_2D, 0, internal, width, height, 0, format, type, null);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, textures[index], 0);
        return attachment;
      });
      gl.drawBuffers(attachments);
    },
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
