import { JPG } from 'image-size/types/jpg';
import { decode } from 'jpeg-js';
import { MAX_IMAGE_SIDE, type Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';
import { cut, FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './cut.ts';

/** What the decoder takes for the largest image, with four channels at full resolution. */
const MAX_MEGABYTES = 640;

/** By EXIF's orientation, less 1. Cameras store a picture as the sensor saw it, and say how to turn it. */
const FLIPS = [
  0,
  FLIP_X,
  FLIP_X | FLIP_Y,
  FLIP_Y,
  FLIP_DIAGONAL,
  FLIP_DIAGONAL | FLIP_X,
  FLIP_DIAGONAL | FLIP_X | FLIP_Y,
  FLIP_DIAGONAL | FLIP_Y,
];

/** Damaged EXIF data ends the reading of the header, but is no reason to refuse a valid picture. */
function readHeader(bytes: Uint8Array): { width: number; height: number; orientation?: number } | undefined {
  try {
    return JPG.calculate(bytes);
  } catch {
    return undefined;
  }
}

function decodePixels(bytes: Uint8Array, file: string): Bitmap {
  try {
    const limits = { maxMemoryUsageInMB: MAX_MEGABYTES, maxResolutionInMP: MAX_IMAGE_SIDE ** 2 / 1e6 };
    const { width, height, data } = decode(bytes, { useTArray: true, ...limits });
    return { width, height, data };
  } catch {
    // The decoder's own messages speak of its variables, not of the file.
    throw new LevelError('the JPEG is corrupt, or neither baseline nor progressive with 8 bits', { file });
  }
}

export function decodeJpeg(bytes: Uint8Array, file: string, reserve: ReserveTexels): Bitmap {
  if (!JPG.validate(bytes)) throw new LevelError('this is not a JPEG image', { file });
  const header = readHeader(bytes);
  if (header) reserve(header.width, header.height, { file });
  const image = decodePixels(bytes, file);
  if (image.width !== header?.width || image.height !== header.height)
    reserve(image.width, image.height, { file });
  const flips = FLIPS[(header?.orientation ?? 1) - 1];
  return flips ? cut(image, { x: 0, y: 0, ...image }, flips) : image;
}
