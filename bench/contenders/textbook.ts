// The classic raycaster, tuned as far as it goes: floats, a Uint32Array, floors by row and walls by column,
// 64x64 textures addressed with shifts, and no mipmaps. It draws flat levels with one floor and one ceiling.

import type { Camera, Level, OpenCell } from '../../src/level/level.ts';
import { bitmapOf } from '../../src/level/textures.ts';
import type { Contender, Stage } from './contender.ts';
import { backToBack } from './runs.ts';

export function textbook(stage: Stage): Contender {
  const { level, width, height } = stage;
  const texelsOf = (name: string) => new Uint32Array(bitmapOf(level, name).data.slice().buffer);
  const open = level.cellTypes.find((type) => type.kind === 'open') as OpenCell;
  const [floor, ceiling] = [texelsOf(open.floor), texelsOf(open.ceiling)];
  const walls = level.cellTypes.map((type) => (type.kind === 'wall' ? texelsOf(type.north) : undefined));
  const pixels = new Uint32Array(width * height);
  const focal = width / 2 / Math.tan((33 * Math.PI) / 180);
  function draw({ x, y, angle }: Camera): void {
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    for (let row = height / 2; row < height; row++)
      drawRow(pixels, width, height, row, floor, ceiling, x, y, cos, sin, focal);
    for (let column = 0; column < width; column++) {
      const right = (column + 0.5 - width / 2) / focal;
      drawColumn(
        pixels,
        width,
        height,
        column,
        level,
        walls,
        x,
        y,
        cos - sin * right,
        sin + cos * right,
        focal,
      );
    }
  }
  function picture(): OffscreenCanvas {
    const canvas = new OffscreenCanvas(width, height);
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    return canvas;
  }
  return { run: backToBack(stage, draw), picture, dispose() {} };
}

/** The floor and the ceiling mirror each other, so one pass fills a row of both. */
function drawRow(
  pixels: Uint32Array,
  width: number,
  height: number,
  row: number,
  floor: Uint32Array,
  ceiling: Uint32Array,
  x: number,
  y: number,
  cos: number,
  sin: number,
  focal: number,
) {
  const depth = (0.5 * focal) / (row + 0.5 - height / 2);
  const stepU = (-64 * depth * sin) / focal;
  const stepV = (64 * depth * cos) / focal;
  let u = 64 * (x + depth * cos) + stepU * (0.5 - width / 2);
  let v = 64 * (y + depth * sin) + stepV * (0.5 - width / 2);
  for (
    let below = row * width, above = (height - 1 - row) * width, end = below + width;
    below < end;
    u += stepU, v += stepV
  ) {
    const texel = ((v & 63) << 6) | (u & 63);
    pixels[below++] = floor[texel];
    pixels[above++] = ceiling[texel];
  }
}

function drawColumn(
  pixels: Uint32Array,
  width: number,
  height: number,
  column: number,
  { cells, width: stride }: Level,
  walls: (Uint32Array | undefined)[],
  x: number,
  y: number,
  dirX: number,
  dirY: number,
  focal: number,
) {
  const deltaX = Math.abs(1 / dirX);
  const deltaY = Math.abs(1 / dirY);
  let nextX = (dirX < 0 ? x % 1 : 1 - (x % 1)) * deltaX;
  let nextY = (dirY < 0 ? y % 1 : 1 - (y % 1)) * deltaY;
  let cell = (y | 0) * stride + (x | 0);
  let wall: Uint32Array | undefined;
  let alongX = false;
  while (!wall) {
    alongX = nextX < nextY;
    if (alongX) nextX += deltaX;
    else nextY += deltaY;
    cell += alongX ? (dirX < 0 ? -1 : 1) : dirY < 0 ? -stride : stride;
    wall = walls[cells[cell]];
  }
  const depth = alongX ? nextX - deltaX : nextY - deltaY;
  const along = (64 * (alongX ? y + depth * dirY : x + depth * dirX)) & 63;
  const u = (alongX ? dirX < 0 : dirY > 0) ? 63 - along : along;
  const size = focal / depth;
  const top = Math.max(0, Math.round((height - size) / 2));
  const step = 64 / size;
  let v = (top + 0.5 - (height - size) / 2) * step;
  for (let at = top * width + column, end = (height - top) * width; at < end; at += width, v += step)
    pixels[at] = wall[((v & 63) << 6) | u];
}
