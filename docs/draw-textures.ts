// Draws the contact sheet of textures.md: the tiling textures in rows, over the horizon of the sky.

import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { BUILT_IN_TEXTURES, builtInTexture } from '../src/art/built-in.ts';
import { SIZE } from '../src/art/noise.ts';
import type { Bitmap } from '../src/level/level.ts';

const COLUMNS = 8;
const GAP = 4;
const PITCH = SIZE + GAP;
const SKY_VIEW = { x: 400, y: 352, height: 160 };

const tiles = BUILT_IN_TEXTURES.filter((name) => name !== 'sky');
const skyTop = Math.ceil(tiles.length / COLUMNS) * PITCH;
const width = COLUMNS * PITCH - GAP;
const height = skyTop + SKY_VIEW.height;
const data = new Uint8Array(width * height * 4);

function paste(name: string, left: number, top: number, view = { x: 0, y: 0, height: SIZE }): void {
  const source = builtInTexture(name) as Bitmap;
  for (let row = 0; row < view.height; row++) {
    const from = ((view.y + row) * source.width + view.x) * 4;
    data.set(
      source.data.subarray(from, from + Math.min(width, source.width) * 4),
      ((top + row) * width + left) * 4,
    );
  }
}

tiles.forEach((name, i) => paste(name, (i % COLUMNS) * PITCH, Math.floor(i / COLUMNS) * PITCH));
paste('sky', 0, skyTop, SKY_VIEW);
writeFileSync(new URL('images/textures.png', import.meta.url), encode({ width, height, data }));
