// Times `loadLevel` on a Moving AI map, against reading the file and splitting it into a byte grid.
// Usage: npm run bench:loading

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadLevel } from '../src/formats/load-level.ts';
import { movingAiMap } from './moving-ai-map.ts';
import { startProcessorClock } from './processor-time.ts';
import { machine, publish, wantsWriting } from './publish.ts';
import { rank } from './rank.ts';
import { figure, tableOf } from './tables.ts';

const RUNS = 21;
const HEADER_LINES = 4;

async function byteGrid(path: string) {
  const rows = (await readFile(path, 'utf8')).trimEnd().split('\n').slice(HEADER_LINES);
  const width = rows[0].length;
  const grid = new Uint8Array(width * rows.length);
  for (let y = 0; y < rows.length; y++)
    for (let x = 0, row = rows[y]; x < width; x++) grid[y * width + x] = row.charCodeAt(x);
  return grid;
}

async function medianOf(work: () => Promise<unknown>): Promise<string> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const elapsed = startProcessorClock();
    await work();
    times.push(elapsed());
  }
  return figure(rank(times), ' ms');
}

const write = wantsWriting('bench:loading');
const folder = await mkdtemp(join(tmpdir(), 'twinray-'));
const rows = [];
for (const side of [512, 1024, 2048]) {
  const path = join(folder, `${side}.map`);
  await writeFile(path, movingAiMap(side));
  rows.push([`${side}x${side}`, await medianOf(() => byteGrid(path)), await medianOf(() => loadLevel(path))]);
}
await rm(folder, { recursive: true });
await publish(
  'loading',
  `${machine()}.\n\n${tableOf(['cells', 'reading it into a byte grid', '`loadLevel`'], rows)}`,
  write,
);
