// Uploads the core's tables as integer textures, which the shaders read with texelFetch.

import { LISTS_PER_CELL, PAGE_BITS, TEXEL_SIZE } from '../../core/constants.ts';
import type { Charts } from '../tables/charts.ts';
import type { FrameTables } from '../tables/frame.ts';
import { followTables, LEVEL_TABLES, PAGE_SIDE, type Numbers } from '../tables/table.ts';
import { allocateTexture, integerFormat, roundUp, type Format } from './target.ts';

const NAMES = [...LEVEL_TABLES, 'columns', 'rows', 'charts'] as const;
type Name = (typeof NAMES)[number];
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
  /** How many texels across each table is, and the size of its texture. */
  const shapes = new Map<Name, { across: number; size: string }>();
  let follow = followTables();

  const sizeOf = (name: Name): number => SIZES[name] ?? TEXEL_SIZE;
  const formatOf = (name: Name): Format =>
    name === 'cells' ? [gl.RGBA16I, gl.RGBA_INTEGER, gl.SHORT] : integerFormat(gl, sizeOf(name));
  const targetOf = (name: Name): number => (name === 'texels' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);

  /** Makes room for a table. The atlas is the one table that can fill several pages. */
  function allocate(name: Name, data: Numbers, across: number): void {
    const rows = data.length / sizeOf(name) / across;
    const [width, height] = [roundUp(across), roundUp(Math.min(rows, PAGE_SIDE))];
    const depth = name === 'texels' ? Math.ceil(rows / PAGE_SIDE) : undefined;
    const size = [width, height, depth].join();
    if (shapes.get(name)?.size !== size)
      allocateTexture(gl, textures[name], formatOf(name), width, height, depth);
    shapes.set(name, { across, size });
  }

  /** Uploads the numbers from `start` up to `end`, which are whole rows or part of one. */
  function uploadPatch(name: Name, data: Numbers, start: number, end: number): void {
    const [, format, type] = formatOf(name);
    const across = shapes.get(name)?.across as number;
    const [first, last] = [Math.floor(start / sizeOf(name)), Math.ceil(end / sizeOf(name))];
    const [x, width] = [first % across, Math.min(last - first, across)];
    gl.bindTexture(targetOf(name), textures[name]);
    for (let y = Math.floor(first / across); y * across < last; y += PAGE_SIDE) {
      const rows = Math.min(Math.ceil(last / across) - y, PAGE_SIDE);
      const from = (y * across + x) * sizeOf(name);
      if (name !== 'texels') gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, rows, format, type, data, from);
      else
        gl.texSubImage3D(
          gl.TEXTURE_2D_ARRAY,
          0,
          x,
          y % PAGE_SIDE,
          y >> PAGE_BITS,
          width,
          rows,
          1,
          format,
          type,
          data,
          from,
        );
    }
  }

  function replace(name: Name, data: Numbers, across: number, end = data.length): void {
    allocate(name, data, across);
    uploadPatch(name, data, 0, end);
  }

  return {
    textures,
    upload(frame, charts) {
      const { replaced, cleared, patches } = follow(frame);
      const acrossOf = (name: (typeof LEVEL_TABLES)[number]): number =>
        Math.min(
          name === 'cells' || name === 'lists' ? frame.levelWidth : PAGE_SIDE,
          frame[name].length / sizeOf(name),
        );
      for (const name of replaced) replace(name, frame[name], acrossOf(name));
      for (const name of cleared) {
        shapes.delete(name);
        allocate(name, frame[name], acrossOf(name));
      }
      if (replaced.length + cleared.length > 0 && gl.getError() === gl.OUT_OF_MEMORY) {
        follow = followTables();
        shapes.clear();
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
