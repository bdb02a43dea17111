import { MAX_FRAME_SIDE } from '../core/constants.ts';
import { decodeImage } from '../formats/images/decode-image.ts';
import { LevelError } from '../formats/level-error.ts';
import type { Bitmap } from '../level/level.ts';

/** Reads a picture of a frame, which may be larger than a texture. */
export function decodePicture(bytes: Uint8Array, file: string): Promise<Bitmap> {
  return decodeImage(bytes, file, (width, height) => {
    if (Math.max(width, height) <= MAX_FRAME_SIDE) return;
    throw new LevelError(
      `the picture is ${width}x${height}, over the limit of ${MAX_FRAME_SIDE} pixels a side`,
      { file },
    );
  });
}
