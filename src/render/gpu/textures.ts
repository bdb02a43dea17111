// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import { PAGE_BITS, RECORD_SIZE, TEXEL_SIZE } from '../../core/constants.ts';
import type { Frame } from '../tables/frame.ts';
import { followTables, type Patch } from '../tables/patches.ts';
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

  /** How a table is held: its internal format, and the format and type of its data. */
  const formatsOf = (table: Table): [number, number, number] =>
    table === 'cells'
      ? [gl.RGBA16I, gl.RGBA_INTEGER, gl.SHORT]
      : table === 'texels'
        ? [gl.R32I, gl.RED_INTEGER, gl.INT]
        : [gl.RGBA32I, gl.RGBA_INTEGER, gl.INT];

  function send(frame: Frame, table: Table, width = table === 'cells' ? frame.levelWidth : PAGE_SIDE): void {
    const data = frame[table];
    const [internal, format, type] = formatsOf(table);
    const rows = data.length / width;
    const pages = Math.ceil(rows / PAGE_SIDE);
    select(table);
    if (table === 'texels')
      gl.texImage3D(gl.TEXTURE_2D_ARRAY, 0, internal, width, rows / pages, pages, 0, format, type, data);
    else gl.texImage2D(gl.TEXTURE_2D, 0, internal, width, rows / TEXEL_SIZE, 0, format, type, data);
  }

  function mend(frame: Frame, patch: Patch): void {
    const { table } = patch;
    const data = frame[table];
    const [, format, type] = formatsOf(table);
    const stride = table === 'cells' ? frame.levelWidth : PAGE_SIDE;
    // The paged tables are sent by whole rows.
    const [left, top, right, bottom] =
      patch.table === 'cells'
        ? patch.area
        : [0, patch.start >> PAGE_BITS, PAGE_SIDE, Math.ceil(patch.end / PAGE_SIDE)];
    select(table);
    for (let y = top; y < bottom; y++) {
      const at = y * stride + left;
      if (table === 'texels')
        gl.texSubImage3D(
          gl.TEXTURE_2D_ARRAY,
          0,
          0,
          y % PAGE_SIDE,
          y >> PAGE_BITS,
          right,
          1,
          1,
          format,
          type,
          data,
          at,
        );
      else gl.texSubImage2D(gl.TEXTURE_2D, 0, left, y, right - left, 1, format, type, data, at * TEXEL_SIZE);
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
