// A worker that draws its slabs of each frame. It keeps its own copy of the tables.

import * as C from '../../core/constants.ts';
import type { Frame } from '../tables/frame.ts';
import { buffersOf, FRAME_TABLES, type Reply, type SlabJob } from './slab-jobs.ts';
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
  const needed = lengths.reduce((sum, length) => sum + length);
  const words = new Int32Array(parcel.tables, 0, needed);
  if (unpacked.length < needed) unpacked = new Int32Array(2 * needed);
  unpacked.set(words);
  let at = 0;
  FRAME_TABLES.forEach((table, i) => (tables[table] = unpacked.subarray(at, (at += lengths[i]))));
}

/** A slab is drawn as a frame of its own, so the rows of slices must count from its top. */
function raiseSlices({ heads, lists }: typeof tables, top: number): void {
  const raised = (row: number): number => Math.max(row - top, 0);
  for (let head = 0; head < heads.length; head += C.TEXEL_SIZE) {
    for (
      let at = heads[head + C.HEAD_SLICE] * C.TEXEL_SIZE;
      at !== 0;
      at = lists[at + C.SLICE_NEXT] * C.TEXEL_SIZE
    ) {
      const rows = lists[at + C.SLICE_ROWS];
      lists[at + C.SLICE_ROWS] = raised(rows & C.HALF_MASK) | (raised(rows >> C.HALF_BITS) << C.HALF_BITS);
    }
  }
}

onmessage = ({ data: job }: MessageEvent<SlabJob>) => {
  const started = performance.now();
  const { frame, slabs, parcel } = job;
  const { lefts, top, width, height } = slabs;
  unpack(job);
  if (top > 0) raiseSlices(tables, top);
  const rows = tables.rows.subarray(top * C.RECORD_SIZE, (top + height) * C.RECORD_SIZE);
  const horizon = frame.horizon - top;
  lefts.forEach((left, slab) => {
    const columns = tables.columns.subarray(left * C.RECORD_SIZE, (left + width) * C.RECORD_SIZE);
    const heads = tables.heads.subarray(left * C.TEXEL_SIZE, (left + width) * C.TEXEL_SIZE);
    part = { ...frame, ...tables, width, height, horizon, columns, rows, heads } as Frame;
    sweep.draw(part, new Int32Array(parcel.pixels[slab]));
  });
  const reply: Reply = { parcel, slabs, milliseconds: performance.now() - started };
  postMessage(reply, { transfer: buffersOf(parcel) });
};
