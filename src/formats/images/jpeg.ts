import { imageDimensionsFromData } from 'image-dimensions';
import { JPG } from 'image-size/types/jpg';
import { decode } from 'jpeg-js';
import type { Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ClaimTexels } from '../limits.ts';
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

function upright(image: Bitmap, bytes: Uint8Array): Bitmap {
  try {
    const flips = FLIPS[(JPG.calculate(bytes).orientation ?? 1) - 1];
    return flips ? cut(image, { x: 0, y: 0, ...image }, flips) : image;
  } catch {
    // Damaged EXIF data is no reason to refuse a sound picture.
    return image;
  }
}

export function decodeJpeg(bytes: Uint8Array, file: string, claim: ClaimTexels): Bitmap {
  // The size is read from the start of the array's buffer, which Node may share between files.
  const size = imageDimensionsFromData(new Uint8Array(bytes));
  if (size?.type !== 'jpeg') throw new LevelError('this is not a JPEG image', { file });
  claim(size.width, size.height, { file });
  try {
    const { width, height, data } = decode(bytes, { useTArray: true, maxMemoryUsageInMB: MAX_MEGABYTES });
    if (width === size.width && height === size.height) return upright({ width, height, data }, bytes);
  } catch {
    // The decoder's own messages speak of its variables, not of the file.
  }
  throw new LevelError('the JPEG is corrupt, or neither baseline nor progressive with 8 bits', { file });
}
