// A worker that draws its tiles of each frame. It keeps its own copy of the level's tables.

import { TEXEL_SIZE } from '../../../core/constants.ts';
import type { FrameTables } from '../../tables/frame.ts';
import type { TableName } from '../../tables/table.ts';
import { drawHits } from '../hits.ts';
import { Sweep } from '../sweep.ts';
import type { TileReply, TileJob } from './tile-jobs.ts';

const sweep = new Sweep();
const tables = {} as Pick<FrameTables, TableName>;
/** It outlives its job: when the last object of a shape is collected, engines drop the code that they tuned for it. */
let latest: FrameTables;

onmessage = ({ data: { frame, whole, cleared, parts, tiles, pixels, layer } }: MessageEvent<TileJob>) => {
  const { lefts, width } = tiles;
  Object.assign(tables, whole);
  for (const [table, length] of cleared) Object.assign(tables, { [table]: new Int32Array(length) });
  for (const { table, start, values } of parts) tables[table].set(values, start);
  latest = { ...frame, ...tables, sources: [] };
  lefts.forEach((left, index) => {
    const words = new Int32Array(pixels[index]);
    if (layer === undefined) return sweep.draw(latest, words, left, width);
    const columns = frame.columns.subarray(left * TEXEL_SIZE, (left + width) * TEXEL_SIZE);
    drawHits({ ...latest, width, columns }, words, layer);
  });
  postMessage({ tiles, pixels } satisfies TileReply, { transfer: pixels });
};
