// Draws the contact sheets of textures.md.

import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { BUILT_IN_SPRITES, BUILT_IN_TEXTURES, builtInTexture } from '../src/assets/textures/built-in.ts';
import { SIZE } from '../src/assets/textures/noise.ts';
import type { Bitmap } from '../src/level/level.ts';

const COLUMNS = 8;
const GAP = 4;
const PITCH = SIZE + GAP;
const WIDTH = COLUMNS * PITCH - GAP;
const BACKDROP = [96, 92, 112];
const SKIES = ['sky', 'dusk'];
/** The part of a sky that is shown, which has the sun in it. */
const SKY_VIEW = { x: 400, y: 352, width: WIDTH, height: 160 };

const viewOf = (name: string): Bitmap & { x: number; y: number } => ({
  ...(builtInTexture(name) as Bitmap),
  ...(SKIES.includes(name) ? SKY_VIEW : { x: 0, y: 0 }),
});

function drawSheet(file: string, rows: string[][]): void {
  const heights = rows.map((row) => GAP + Math.max(...row.map((name) => viewOf(name).height)));
  const height = heights.reduce((sum, rowHeight) => sum + rowHeight, -GAP);
  const data = new Uint8Array(WIDTH * height * 3).map((_, i) => BACKDROP[i % 3]);
  let foot = -GAP;
  rows.forEach((row, i) => {
    foot += heights[i];
    row.forEach((name, column) => {
      const [view, source] = [viewOf(name), builtInTexture(name) as Bitmap];
      const left = column * PITCH + Math.max(0, (SIZE - view.width) / 2);
      for (let y = 0; y < view.height; y++)
        for (let x = 0; x < view.width; x++) {
          const from = ((view.y + y) * source.width + view.x + x) * 4;
          const to = ((foot - view.height + y) * WIDTH + left + x) * 3;
          for (let channel = 0; channel < 3; channel++)
            data[to + channel] +=
              ((source.data[from + channel] - data[to + channel]) * source.data[from + 3]) / 255;
        }
    });
  });
  writeFileSync(
    new URL(`images/${file}`, import.meta.url),
    encode({ width: WIDTH, height, data, channels: 3 }),
  );
}

const inRows = (names: readonly string[]): string[][] =>
  Array.from({ length: Math.ceil(names.length / COLUMNS) }, (_, row) =>
    names.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
const members = (set: string, length: number): string[] => Array.from({ length }, (_, i) => `${set}:${i}`);

const tiles = BUILT_IN_TEXTURES.filter((name) => ![...SKIES, ...BUILT_IN_SPRITES].includes(name));
drawSheet('textures.png', [...inRows(tiles), ...SKIES.map((name) => [name])]);
drawSheet('sprites.png', [
  members('guard', 8),
  members('guard-walk:1', 8),
  ['guard-aim', 'guard-fire', 'guard-hurt', ...members('guard-die', 5)],
  [
    'brute',
    'brute-walk:1',
    'brute-walk:6',
    'brute-aim',
    'brute-fire',
    'brute-hurt',
    'brute-die:2',
    'brute-die:4',
  ],
  ...inRows(BUILT_IN_SPRITES.filter((name) => !/^(guard|brute)/.test(name))),
]);
