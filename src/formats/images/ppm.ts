// Netpbm's colour and grey images: a header of four words, and then the samples as numbers or as bytes.

import type { Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';

const MAX_SAMPLE = 0xffff;
const [LINE_FEED, RETURN, SPACE, HASH, ZERO] = [0x0a, 0x0d, 0x20, 0x23, 0x30];

export function decodePpm(bytes: Uint8Array, file: string, reserve: ReserveTexels): Bitmap {
  const fault = (cause: string): LevelError => new LevelError(cause, { file });
  const magic = /^(?:\xef\xbb\xbf)?P([2356])/.exec(String.fromCharCode(...bytes.subarray(0, 5)));
  if (!magic) throw fault('this is not a PPM or PGM image: it does not start with P2, P3, P5 or P6');
  const isPlain = '23'.includes(magic[1]);
  const isGrey = '25'.includes(magic[1]);
  let at = magic[0].length;

  function nextNumber(): number {
    for (let inComment = false; at < bytes.length; at++) {
      inComment = bytes[at] === HASH || (inComment && bytes[at] !== LINE_FEED && bytes[at] !== RETURN);
      if (!inComment && bytes[at] > SPACE) break;
    }
    const from = at;
    let value = 0;
    for (; bytes[at] >= ZERO && bytes[at] < ZERO + 10; at++) value = 10 * value + bytes[at] - ZERO;
    if (at > from) return value;
    throw fault(at < bytes.length ? `byte ${at + 1} of the image is not a digit` : 'the image is cut short');
  }

  const [width, height, max] = [nextNumber(), nextNumber(), nextNumber()];
  reserve(width, height, { file });
  if (max < 1 || max > MAX_SAMPLE) throw fault(`the largest sample is ${max}; expected 1 to ${MAX_SAMPLE}`);
  if (!isPlain) {
    const length = width * height * (isGrey ? 1 : 3) * (max > 0xff ? 2 : 1);
    // One byte ends the header. Programs on Windows write two.
    at += bytes[at] === RETURN && bytes[at + 1] === LINE_FEED && at + 2 + length <= bytes.length ? 2 : 1;
    if (at + length > bytes.length) throw fault('the image is cut short');
  }

  function nextSample(): number {
    const sample = isPlain ? nextNumber() : max > 0xff ? (bytes[at++] << 8) | bytes[at++] : bytes[at++];
    if (sample > max) throw fault(`a sample is ${sample}, but the header allows at most ${max}`);
    return Math.round((sample * 0xff) / max);
  }

  const data = new Uint8Array(width * height * 4).fill(0xff);
  for (let to = 0; to < data.length; to += 4)
    for (let i = 0; i < 3; i++) data[to + i] = isGrey && i > 0 ? data[to] : nextSample();
  return { width, height, data };
}
