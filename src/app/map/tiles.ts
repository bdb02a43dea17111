// Textures in the forms that a canvas can draw.

import { cached } from '../../level/cached.ts';
import type { Bitmap, Level, TextureName } from '../../level/level.ts';
import { bitmapOf, pictureOf } from '../../level/textures.ts';

const TILE_SIDE = 64;
/** The pictures are drawn into canvases of both kinds, and reading back from the GPU is the slow direction. */
const OFF_THE_GPU = { willReadFrequently: true };

/** Crops a picture into a form that a canvas can scale. The caller may `close` it. */
export function cropOf(
  image: ImageData,
  x = 0,
  y = 0,
  width = image.width,
  height = image.height,
): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', OFF_THE_GPU)?.putImageData(image, -x, -y, x, y, width, height);
  return canvas.transferToImageBitmap();
}

const smallFormsOf = /* @__PURE__ */ cached(({ width, height, data }: Bitmap) => {
  const whole = cropOf(new ImageData(new Uint8ClampedArray(data), width, height));
  const shrink = Math.min(1, TILE_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * shrink), Math.ceil(height * shrink));
  const context = canvas.getContext('2d', OFF_THE_GPU) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, canvas.width, canvas.height);
  whole.close();
  const sums = [0, 0, 0, 0];
  context.getImageData(0, 0, canvas.width, canvas.height).data.forEach((byte, i) => (sums[i % 4] += byte));
  const average = sums.map((sum) => sum / (canvas.width * canvas.height));
  return { tile: canvas.transferToImageBitmap(), average };
});

/** A plain colour is a new bitmap each time that it is asked for, and would never be found in the cache. */
const colors = /* @__PURE__ */ new Map<TextureName, Bitmap>();

function firstPictureOf(level: Level, name: TextureName): Bitmap {
  const picture = pictureOf(level, name, 0);
  if (!picture.startsWith('#') || level.images.has(picture)) return bitmapOf(level, picture);
  if (!colors.has(picture)) colors.set(picture, bitmapOf(level, picture));
  return colors.get(picture) as Bitmap;
}

/** A texture's first picture, small enough to repeat once per cell. */
export const tileOf = (level: Level, name: TextureName): ImageBitmap =>
  smallFormsOf(firstPictureOf(level, name)).tile;

/** Its mean colour, as red, green, blue and alpha. */
export const averageOf = (level: Level, name: TextureName): readonly number[] =>
  smallFormsOf(firstPictureOf(level, name)).average;
