import { decode } from 'bmpimagejs';
import type { Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';

/** Offsets into the file. */
const [HEADER_LENGTH, WIDTH, COMPRESSION] = [14, 18, 30];
const MIN_LENGTH = 32;
/** The oldest header, OS/2's, has sizes of 16 bits. */
const CORE_HEADER_LENGTH = 12;
const RUN_LENGTH_ENCODINGS = [1, 2];
const END_OF_BITMAP = 1;

export function decodeBmp(bytes: Uint8Array, file: string, reserve: ReserveTexels): Bitmap {
  if (bytes.length < MIN_LENGTH || String.fromCharCode(bytes[0], bytes[1]) !== 'BM')
    throw new LevelError('this is not a BMP image', { file });
  // The decoder takes a whole buffer, which Node may share between files.
  const view = new DataView(new Uint8Array(bytes).buffer);
  const isCore = view.getUint32(HEADER_LENGTH, true) === CORE_HEADER_LENGTH;
  const [width, height] = isCore
    ? [view.getUint16(WIDTH, true), view.getUint16(WIDTH + 2, true)]
    : [view.getInt32(WIDTH, true), Math.abs(view.getInt32(WIDTH + 4, true))];
  reserve(width, height, { file });
  // Most programs end the last row and then the bitmap, which the decoder takes for one row too many.
  const last = bytes.length - 4;
  if (!isCore && RUN_LENGTH_ENCODINGS.includes(bytes[COMPRESSION]) && view.getUint32(last) === END_OF_BITMAP)
    view.setUint16(last, END_OF_BITMAP);
  try {
    return { width, height, data: new Uint8Array(decode(view.buffer).pixels.buffer) };
  } catch {
    // The decoder has one message for every fault.
    throw new LevelError('the BMP is corrupt, or compressed in a way that is not read', { file });
  }
}
