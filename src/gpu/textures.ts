// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import { PAGE_BITS, RECORD_SIZE, TEXEL_SIZE } from '../core/constants.ts';
import { CELL_SIZE } from '../level/solids.ts';
import type { Frame } from '../scene/frame.ts';
import { followTables, type Patch } from '../scene/patches.ts';
import { createTexture } from './target.ts';

const PAGE_SIDE = 1 << PAGE_BITS;

/** Each stays bound to the texture unit of its place in this list. */
export const TABLES = ['cells', 'materials', 'texels', 'columns', 'rows', 'heads', 'lists'] as const;
type Table = (typeof TABLES)[number];

export interface TableTextures {
  upload(frame: Frame): void;
  dispose(): void;
}

export function createTableTextures(gl: WebGL2RenderingContext): TableTextures {
  const select = (table: Table): void => gl.activeTexture(gl.TEXTURE0 + TABLES.indexOf(table));
  const textures = TABLES.map((table) => {
    select(table);
    return createTexture(gl, table === 'texels' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);
  });
  let follow = followTables();
  /** The width of the empty `heads` that the GPU has, if that is what it has. */
  let emptyHeads = 0;

  function send(frame: Frame, table: Table, width = PAGE_SIDE): void {
    const data = frame[table];
    select(table);
    if (table === 'cells') {
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA16I,
        frame.levelWidth,
        frame.levelHeight,
        0,
        gl.RGBA_INTEGER,
        gl.SHORT,
        data,
      );
    } else if (table === 'texels') {
      const pages = Math.ceil(data.length / PAGE_SIDE ** 2);
      gl.texImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        gl.R32I,
        width,
        data.length / width / pages,
        pages,
        0,
        gl.RED_INTEGER,
        gl.INT,
        data,
      );
    } else {
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA32I,
        width,
        data.length / width / TEXEL_SIZE,
        0,
        gl.RGBA_INTEGER,
        gl.INT,
        data,
      );
    }
  }

  function mend(frame: Frame, patch: Patch): void {
    select(patch.table);
    if (patch.table === 'cells') {
      const [left, top, right, bottom] = patch.area;
      for (let y = top; y < bottom; y++) {
        const offset = (y * frame.levelWidth + left) * CELL_SIZE;
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          0,
          left,
          y,
          right - left,
          1,
          gl.RGBA_INTEGER,
          gl.SHORT,
          frame.cells,
          offset,
        );
      }
      return;
    }
    for (let row = patch.start >> PAGE_BITS; row << PAGE_BITS < patch.end; row++) {
      const offset = row << PAGE_BITS;
      if (patch.table === 'materials') {
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          0,
          0,
          row,
          PAGE_SIDE,
          1,
          gl.RGBA_INTEGER,
          gl.INT,
          frame.materials,
          offset * TEXEL_SIZE,
        );
      } else {
        const [y, page] = [row % PAGE_SIDE, row >> PAGE_BITS];
        gl.texSubImage3D(
          gl.TEXTURE_2D_ARRAY,
          0,
          0,
          y,
          page,
          PAGE_SIDE,
          1,
          1,
          gl.RED_INTEGER,
          gl.INT,
          frame.texels,
          offset,
        );
      }
    }
  }

  return {
    upload(frame) {
      const { replaced, patches } = follow(frame);
      for (const table of replaced) send(frame, table);
      if (replaced.length > 0 && gl.getError() === gl.OUT_OF_MEMORY) {
        follow = followTables();
        throw new RangeError('The GPU has no room for this level');
      }
      for (const patch of patches) mend(frame, patch);
      send(frame, 'columns', RECORD_SIZE / TEXEL_SIZE);
      send(frame, 'rows', RECORD_SIZE / TEXEL_SIZE);
      const empty = !frame.hasSlices && !frame.hasLights;
      if (empty && emptyHeads === frame.width) return;
      emptyHeads = empty ? frame.width : 0;
      send(frame, 'heads', 1);
      send(frame, 'lists');
    },
    dispose: () => textures.forEach((texture) => gl.deleteTexture(texture)),
  };
}
