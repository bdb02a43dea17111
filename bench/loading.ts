// Times `loadLevel` on a Moving AI map, against reading the file and splitting it into a byte grid.
// Usage: npx tsx bench/loading.ts MAP. The map is also cut and repeated to other sizes.

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadLevel } from '../src/formats/load-level.ts';
import { rank } from './rank.ts';

const RUNS = 21;
const HEADER_LINES = 4;

const rowsOf = async (path: string) =>
  (await readFile(path, 'utf8')).trimEnd().split(/\r?\n/).slice(HEADER_LINES);

async function byteGrid(path: string) {
  const rows = await rowsOf(path);
  const width = rows[0].length;
  const grid = new Uint8Array(width * rows.length);
  for (let y = 0; y < rows.length; y++)
    for (let x = 0, row = rows[y]; x < width; x++) grid[y * width + x] = row.charCodeAt(x);
  return grid;
}

/** The median processor time in milliseconds, which other programs disturb less than the time on the clock. */
async function time(work: () => Promise<unknown>) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return rank(times);
}

const rows = await rowsOf(process.argv[2]);
const folder = await mkdtemp(join(tmpdir(), 'twinray-'));
for (const side of [512, 1024, 2048]) {
  const path = join(folder, `${side}.map`);
  const sized = Array.from({ length: side }, (_, y) => ''.padEnd(side, rows[y % rows.length]));
  await writeFile(path, `type octile\nheight ${side}\nwidth ${side}\nmap\n${sized.join('\n')}\n`);
  const [floor, load] = [await time(() => byteGrid(path)), await time(() => loadLevel(path))];
  console.log(
    `${side}x${side}: byte grid ${floor.toFixed(1)} ms, loadLevel ${load.toFixed(1)} ms, ${(load / floor).toFixed(1)}x`,
  );
}
await rm(folder, { recursive: true });
