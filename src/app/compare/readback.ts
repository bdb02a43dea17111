// Some browsers add noise to the pixels that a page reads back, against fingerprinting. That is no fault of the GPU.

import { OPAQUE } from '../../core/constants.ts';
import { colorFormat, createTarget, readWords } from '../../render/gpu/target.ts';
import { bytesOf } from '../../render/backend.ts';

const SIDE = 256;

export const ALTERED_READBACK =
  'This browser alters the pixels that a page reads back, so differences say nothing about the GPU. ' +
  'Turn off its fingerprinting protection for this page, or use another browser.';

/** Copies a known pattern to the canvas, with no shader involved, and reads it back as frames are read. */
export function altersReadback(gl: WebGL2RenderingContext): boolean {
  const pattern = new Int32Array(SIDE * SIDE).map((_, i) => i | ((i ^ (i >> 8)) << 16) | OPAQUE);
  gl.canvas.width = gl.canvas.height = SIDE;
  const source = createTarget(gl, colorFormat(gl));
  source.bind(SIDE, SIDE);
  gl.bindTexture(gl.TEXTURE_2D, source.textures[0]);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pattern));
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  // Upside down, since `readWords` turns it over.
  gl.blitFramebuffer(0, 0, SIDE, SIDE, 0, SIDE, SIDE, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  const read = readWords(gl, SIDE, SIDE);
  source.dispose();
  if (gl.isContextLost()) throw new Error('The WebGL context was lost');
  return read.some((word, i) => word !== pattern[i]);
}
