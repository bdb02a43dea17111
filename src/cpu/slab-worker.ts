// A worker that draws its slabs of each frame. It keeps its own copy of the level's tables.

import { RECORD_SIZE, TEXEL_SIZE } from '../core/constants.ts';
import type { Frame } from '../scene/frame.ts';
import { pixelsOf, type SlabJob } from './slab-jobs.ts';
import { Sweep } from './sweep.ts';

const sweep = new Sweep();
const tables = { cells: new Int16Array(0), materials: new Int32Array(0), texels: new Int32Array(0) };

onmessage = ({ data: { frame, whole, parts, slabs, pixels } }: MessageEvent<SlabJob>) => {
  Object.assign(tables, whole);
  for (const { table, start, values } of parts) tables[table].set(values, start);
  const { width, lefts } = slabs;
  lefts.forEach((left, slab) => {
    const columns = frame.columns.subarray(left * RECORD_SIZE, (left + width) * RECORD_SIZE);
    const heads = frame.heads.subarray(left * TEXEL_SIZE, (left + width) * TEXEL_SIZE);
    sweep.draw({ ...frame, ...tables, width, columns, heads } as Frame, pixelsOf(pixels, slabs, slab));
  });
  postMessage(pixels, { transfer: [pixels.buffer] });
};
