// A level from above, as pictures that a canvas can scale: the cost of a frame does not grow with the map.

import { mipOffset, mipSide } from '../../core/texture.ts';
import { cached } from '../../level/cached.ts';
import { cellTypeAt, type Bitmap, type Level } from '../../level/level.ts';
import { bitmapOf } from '../../level/textures.ts';
import { writeMipChain } from '../../scene/mipmaps.ts';
import { blocksSight } from '../../visibility/cell-tree.ts';

const SLATE = [36, 45, 76];
/** How much of its own colour a wall keeps. */
const WALL_TINT = 0.04;
/** The rise over which most of the brightening happens, in units. */
const RELIEF_HEIGHT = 4;
const TILE_SIDE = 64;
/** The pictures are drawn into canvases of both kinds, and reading back from the GPU is the slow direction. */
const OFF_THE_GPU = { willReadFrequently: true };

function toImage(texels: Int32Array, width: number, height: number): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  const bytes = new Uint8ClampedArray(texels.buffer as ArrayBuffer, texels.byteOffset, 4 * width * height);
  canvas.getContext('2d', OFF_THE_GPU)?.putImageData(new ImageData(bytes, width, height), 0, 0);
  return canvas.transferToImageBitmap();
}

/** The largest mip level that fits in a square. */
function mipWithin(bitmap: Bitmap, side: number): [texels: Int32Array, width: number, height: number] {
  const { width, height } = bitmap;
  const chain = new Int32Array(2 * width * height);
  writeMipChain(bitmap, true, chain);
  let level = 0;
  while (Math.max(width, height) >> level > side) level++;
  return [chain.subarray(mipOffset(width * height, level)), mipSide(width, level), mipSide(height, level)];
}

function recolored(texel: number, change: (value: number, channel: number) => number): number {
  const channel = (i: number): number =>
    Math.min(255, Math.round(change((texel >> (8 * i)) & 255, i))) << (8 * i);
  return channel(0) | channel(1) | channel(2) | (255 << 24);
}

const wallColor = (texel: number): number =>
  recolored(texel, (value, i) => SLATE[i] + (value - SLATE[i]) * WALL_TINT);

/** Higher ground is brighter, as on a relief map. `rise` is measured from the floor where the level starts. */
const floorColor = (texel: number, rise: number): number =>
  recolored(texel, (value) => value * (1 + 0.5 * Math.tanh(rise / RELIEF_HEIGHT)));

/** One pixel per cell. Walls have a picture of their own, since light and shadow go between the two. */
export const mapImagesOf = /* @__PURE__ */ cached((level: Level) => {
  const { width, height, cells, cellTypes } = level;
  const averages = cellTypes.map(
    (type) => mipWithin(bitmapOf(level, type.kind === 'wall' ? type.south : type.floor), 1)[0][0],
  );
  const start = cellTypeAt(level, level.start.x, level.start.y);
  const ground = start?.kind === 'open' ? start.floorHeight : 0;
  const texels = new Int32Array(cells.length);
  const paint = (colors: Int32Array): ImageBitmap => {
    for (let i = 0; i < cells.length; i++) texels[i] = colors[cells[i]];
    return toImage(texels, width, height);
  };
  return {
    floors: paint(
      Int32Array.from(cellTypes, (type, i) =>
        type.kind === 'wall' ? 0 : floorColor(averages[i], type.floorHeight - ground),
      ),
    ),
    walls: paint(Int32Array.from(cellTypes, (type, i) => (blocksSight(type) ? wallColor(averages[i]) : 0))),
  };
});

/** Shrinking by more than half in one go would skip pixels, and shimmer. */
export const halfOf = /* @__PURE__ */ cached((image: ImageBitmap): ImageBitmap => {
  const canvas = new OffscreenCanvas(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  canvas.getContext('2d', OFF_THE_GPU)?.drawImage(image, 0, 0, image.width / 2, image.height / 2);
  return canvas.transferToImageBitmap();
});

/** A texture, small enough to repeat once per cell. */
export const tileOf = /* @__PURE__ */ cached((bitmap: Bitmap) => toImage(...mipWithin(bitmap, TILE_SIDE)));
