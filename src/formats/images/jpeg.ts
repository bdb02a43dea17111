import { imageDimensionsFromData } from 'image-dimensions';
import { decode } from 'jpeg-js';
import type { Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ClaimTexels } from '../limits.ts';

/** What the decoder takes for the largest image, with four channels at full resolution. */
const MAX_MEGABYTES = 640;

export function decodeJpeg(bytes: Uint8Array, file: string, claim: ClaimTexels): Bitmap {
  // The size is read from the start of the array's buffer, which Node may share between files.
  const size = imageDimensionsFromData(new Uint8Array(bytes));
  if (size?.type !== 'jpeg') throw new LevelError('this is not a JPEG image', { file });
  claim(size.width, size.height, { file });
  try {
    const { width, height, data } = decode(bytes, { useTArray: true, maxMemoryUsageInMB: MAX_MEGABYTES });
    if (width === size.width && height === size.height) return { width, height, data };
  } catch {
    // The decoder's own messages speak of its variables, not of the file.
  }
  throw new LevelError('the JPEG is corrupt, or neither baseline nor progressive with 8 bits', { file });
}
