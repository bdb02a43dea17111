// A worker that draws its slabs of each frame. It keeps its own copy of the tables.

import { RECORD_SIZE, TEXEL_SIZE } from '../core/constants.ts';
import type { Frame } from '../scene/frame.ts';
import { buffersOf, FRAME_TABLES, type SlabJob } from './slab-jobs.ts';
import { Sweep } from './sweep.ts';

const sweep = new Sweep();
const none = new Int32Array(0);
const tables = {
  cells: new Int16Array(0),
  materials: none,
  texels: none,
  columns: none,
  rows: none,
  heads: none,
  lists: none,
};
let unpacked = none;
/** It outlives its job, for the reason given at `Lists.cutter`. */
let part: Frame;

function unpack({ lengths, whole, parts, parcel }: SlabJob): void {
  Object.assign(tables, whole);
  for (const { table, start, values } of parts) tables[table].set(values, start);
  const words = new Int32Array(parcel.tables);
  if (unpacked.length < words.length) unpacked = new Int32Array(words.length);
  unpacked.set(words);
  let at = 0;
  FRAME_TABLES.forEach((table, i) => (tables[table] = unpacked.subarray(at, (at += lengths[i]))));
}

onmessage = ({ data: job }: MessageEvent<SlabJob>) => {
  unpack(job);
  const {
    frame,
    slabs: { width, lefts },
    parcel,
  } = job;
  lefts.forEach((left, slab) => {
    const columns = tables.columns.subarray(left * RECORD_SIZE, (left + width) * RECORD_SIZE);
    const heads = tables.heads.subarray(left * TEXEL_SIZE, (left + width) * TEXEL_SIZE);
    part = { ...frame, ...tables, width, columns, heads } as Frame;
    sweep.draw(part, new Int32Array(parcel.pixels[slab]));
  });
  postMessage(parcel, { transfer: buffersOf(parcel) });
};
