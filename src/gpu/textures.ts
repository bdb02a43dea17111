// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import { createTexture, setTextureFromArray } from 'twgl.js';
import { PAGE_BITS, RECORD_SIZE, TEXEL_SIZE } from '../core/constants.ts';
import { CELL_SIZE } from '../level/solids.ts';
import type { Frame } from '../scene/frame.ts';
import type { Patch } from '../scene/patches.ts';

const PAGE_SIDE = 1 << PAGE_BITS;
/** These last as long as the level, and only their changes are sent. */
const LASTING = ['cells', 'materials', 'texels'] as const;
const TABLES = [...LASTING, 'columns', 'rows', 'heads', 'lists'] as const;
type Table = (typeof TABLES)[number];

export interface TableTextures {
  /** By the name of each one's uniform. */
  readonly samplers: Readonly<Record<string, WebGLTexture>>;
  upload(frame: Frame): void;
  dispose(): void;
}

export function createTableTextures(gl: WebGL2RenderingContext): TableTextures {
  const formatOf = (table: Table): { internalFormat: number; target: number } => ({
    internalFormat: table === 'cells' ? gl.RGBA16I : table === 'texels' ? gl.R32I : gl.RGBA32I,
    target: table === 'texels' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D,
  });
  const create = (table: Table): WebGLTexture =>
    createTexture(gl, { ...formatOf(table), minMag: gl.NEAREST, auto: false, width: 1, height: 1, depth: 1 });
  const samplers = Object.fromEntries(TABLES.map((table) => [`u_${table}`, create(table)]));
  const sent: Partial<Record<Table, ArrayBufferView>> = {};
  let revision = 0;

  function send(frame: Frame, table: Table): void {
    const data = frame[table];
    const widths = {
      cells: frame.levelWidth,
      columns: RECORD_SIZE / TEXEL_SIZE,
      rows: RECORD_SIZE / TEXEL_SIZE,
      heads: 1,
    };
    const width = (widths as Partial<Record<Table, number>>)[table] ?? PAGE_SIDE;
    const rows = data.length / width / (table === 'texels' ? 1 : TEXEL_SIZE);
    const depth = table === 'texels' ? Math.ceil(rows / PAGE_SIDE) : 1;
    setTextureFromArray(gl, samplers[`u_${table}`], data, {
      ...formatOf(table),
      width,
      height: rows / depth,
      depth,
    });
    sent[table] = data;
  }

  function mend(frame: Frame, patch: Patch): void {
    gl.bindTexture(formatOf(patch.table).target, samplers[`u_${patch.table}`]);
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
    samplers,
    upload(frame) {
      const patches = frame.patches ? frame.patches.since(revision) : [];
      revision = frame.patches?.revision ?? 0;
      const replaced = LASTING.filter((table) => !patches || sent[table] !== frame[table]);
      for (const table of replaced) send(frame, table);
      if (replaced.length > 0 && gl.getError() === gl.OUT_OF_MEMORY) {
        for (const table of replaced) sent[table] = undefined;
        throw new RangeError('The GPU has no room for this level');
      }
      for (const patch of patches ?? []) if (!replaced.includes(patch.table)) mend(frame, patch);
      send(frame, 'columns');
      send(frame, 'rows');
      // Without slices and lights these are empty, and need sending only when they have just become so.
      if (!frame.hasSlices && !frame.hasLights && sent.heads === frame.heads && !sent.lists) return;
      send(frame, 'heads');
      send(frame, 'lists');
      if (!frame.hasSlices && !frame.hasLights) sent.lists = undefined;
    },
    dispose: () => Object.values(samplers).forEach((texture) => gl.deleteTexture(texture)),
  };
}
