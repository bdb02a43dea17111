// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import { createTexture, setTextureFromArray, type TextureOptions } from 'twgl.js';
import { MATERIAL_SIZE, PAGE_BITS, RECORD_SIZE } from '../core/constants.ts';
import type { Frame } from '../scene/frame.ts';

const PAGE_SIDE = 1 << PAGE_BITS;

export interface TableTextures {
  /** By the name of each one's uniform. */
  readonly samplers: Readonly<Record<string, WebGLTexture>>;
  upload(frame: Frame): void;
  dispose(): void;
}

export function createTableTextures(gl: WebGL2RenderingContext): TableTextures {
  const formats = {
    u_cells: { internalFormat: gl.RGBA16I },
    u_materials: { internalFormat: gl.RGBA32I },
    u_texels: { internalFormat: gl.R32I, target: gl.TEXTURE_2D_ARRAY },
    u_columns: { internalFormat: gl.RGBA32I },
    u_rows: { internalFormat: gl.RGBA32I },
  };
  const samplers = Object.fromEntries(
    Object.entries(formats).map(([name, format]) => [
      name,
      createTexture(gl, { ...format, minMag: gl.NEAREST, auto: false, width: 1, height: 1, depth: 1 }),
    ]),
  );
  let uploaded: Int32Array | undefined;

  function set(name: keyof typeof formats, data: Int16Array | Int32Array, size: TextureOptions): void {
    setTextureFromArray(gl, samplers[name], data, { ...formats[name], ...size });
  }

  function uploadScene({ cells, materials, texels, levelWidth: width, levelHeight: height }: Frame): void {
    const rows = texels.length / PAGE_SIDE;
    set('u_cells', cells, { width, height });
    set('u_materials', materials, { width: PAGE_SIDE, height: materials.length / MATERIAL_SIZE / PAGE_SIDE });
    set('u_texels', texels, {
      width: PAGE_SIDE,
      height: Math.min(rows, PAGE_SIDE),
      depth: Math.ceil(rows / PAGE_SIDE),
    });
    if (gl.getError() === gl.OUT_OF_MEMORY)
      throw new RangeError("The GPU has no room for this level's textures");
  }

  return {
    samplers,
    upload(frame) {
      if (uploaded !== frame.texels) {
        uploaded = undefined;
        uploadScene(frame);
        uploaded = frame.texels;
      }
      set('u_columns', frame.columns, { width: RECORD_SIZE / 4, height: frame.width });
      set('u_rows', frame.rows, { width: RECORD_SIZE / 4, height: frame.height });
    },
    dispose: () => Object.values(samplers).forEach((texture) => gl.deleteTexture(texture)),
  };
}
