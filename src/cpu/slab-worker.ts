// A worker that draws one slab of columns of each frame. It keeps its own copy of the level's tables.

import { Sweep } from './sweep.ts';
import type { SlabJob } from './slab-jobs.ts';
import type { Frame } from '../scene/frame.ts';

const sweep = new Sweep();
const tables = { cells: new Int16Array(0), materials: new Int32Array(0), texels: new Int32Array(0) };

onmessage = ({ data: { frame, whole, parts, spare } }: MessageEvent<SlabJob>) => {
  Object.assign(tables, whole);
  for (const { table, start, values } of parts) tables[table].set(values, start);
  const length = frame.width * frame.height;
  const pixels = spare?.length === length ? spare : new Int32Array(length);
  sweep.draw({ ...frame, ...tables } as Frame, pixels);
  postMessage(pixels, { transfer: [pixels.buffer] });
};
