// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import * as twgl from 'twgl.js';
import { LISTS_PER_CELL, PAGE_BITS, TEXEL_SIZE } from '../../core/constants.ts';
import type { Charts } from '../tables/charts.ts';
import type { FrameTables } from '../tables/frame.ts';
import { followTables, LEVEL_TABLES, PAGE_AREA } from '../tables/table.ts';
import { integerFormat, roundUp, textureOptions } from './target.ts';

const PAGE_SIDE = 1 << PAGE_BITS;
const NAMES = [...LEVEL_TABLES, 'columns', 'rows', 'charts'] as const;
type Name = (typeof NAMES)[number];
type Numbers = Int16Array | Int32Array;
/** Numbers to a texel. */
const SIZES: Partial<Record<Name, number>> = { lists: LISTS_PER_CELL, lightEntries: 1, texels: 1 };

export interface TableTextures {
  /** By the names of their samplers. */
  readonly textures: Readonly<Record<string, WebGLTexture>>;
  upload(frame: FrameTables, charts: Charts): void;
  dispose(): void;
}

export function createTableTextures(gl: WebGL2RenderingContext): TableTextures {
  const textures = Object.fromEntries(NAMES.map((name) => [name, gl.createTexture()]));
  /** The size of each in texels, and the length of a row of its table. */
  const shapes = new Map<Name, { width: number; height: number; depth: number; rowLength: number }>();
  let follow = followTables();

  const sizeOf = (name: Name): number => SIZES[name] ?? TEXEL_SIZE;
  const formatOf = (name: Name): number => (name === 'cells' ? gl.RGBA16I : integerFormat(gl, sizeOf(name)));

  /** Uploads a whole table that is `across` texels wide. The atlas is the one table that can fill several pages. */
  function replace(name: Name, data: Numbers, across: number, end = data.length): void {
    const rowLength = across * sizeOf(name);
    const rows = data.length / rowLength;
    const [width, height, depth] = [
      roundUp(across),
      roundUp(Math.min(rows, PAGE_SIDE)),
      Math.ceil(rows / PAGE_SIDE),
    ];
    const old = shapes.get(name);
    shapes.set(name, { width, height, depth, rowLength });
    if (old?.width !== width || old.height !== height || old.depth !== depth) {
      const target = name === 'texels' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
      const options = { ...textureOptions(gl, formatOf(name)), target, width, height, depth };
      twgl.setEmptyTexture(gl, textures[name], options);
      twgl.setTextureParameters(gl, textures[name], options);
    }
    uploadPatch(name, data, 0, end);
  }

  /** Uploads whole rows: the numbers from `start` up to `end`. */
  function uploadPatch(name: Name, data: Numbers, start: number, end: number): void {
    const { format, type } = twgl.getFormatAndTypeForInternalFormat(formatOf(name));
    const rowLength = shapes.get(name)?.rowLength as number;
    const width = rowLength / sizeOf(name);
    if (name !== 'texels') {
      gl.bindTexture(gl.TEXTURE_2D, textures[name]);
      const rows = Math.ceil((end - start) / rowLength);
      return gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, start / rowLength, width, rows, format, type, data, start);
    }
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, textures[name]);
    for (let page = Math.floor(start / PAGE_AREA); start < end; start = ++page * PAGE_AREA) {
      const rows = (Math.min(end, (page + 1) * PAGE_AREA) - start) / width;
      const top = (start % PAGE_AREA) / width;
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, top, page, width, rows, 1, format, type, data, start);
    }
  }

  return {
    textures,
    upload(frame, charts) {
      const { replaced, patches } = follow(frame);
      for (const name of replaced) {
        const width = name === 'cells' || name === 'lists' ? frame.levelWidth : PAGE_SIDE;
        replace(name, frame[name], Math.min(width, frame[name].length / sizeOf(name)));
      }
      if (replaced.length > 0 && gl.getError() === gl.OUT_OF_MEMORY) {
        follow = followTables();
        throw new RangeError('The GPU has no room for this level');
      }
      for (const { table, start, end } of patches) uploadPatch(table, frame[table], start, end);
      replace('columns', frame.columns, frame.width);
      replace('rows', frame.rows, frame.height);
      if (frame.hasLights || !shapes.has('charts'))
        replace('charts', charts.table, PAGE_SIDE, ((1 << charts.slotBits) + charts.count) * TEXEL_SIZE);
    },
    dispose: () => Object.values(textures).forEach((texture) => gl.deleteTexture(texture)),
  };
}
