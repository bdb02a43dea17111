// Writes a PNG in its plainest form: RGBA at 8 bits, with no filter.

import CRC32 from 'crc-32';
import { strToU8, zlibSync } from 'fflate';
import type { Bitmap } from '../../level/level.ts';

const SIGNATURE = strToU8('\x89PNG\r\n\x1a\n', true);
const [DEPTH, RGBA] = [8, 6];

/** Big-endian. */
const uint32 = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const name = strToU8(type);
  return [uint32(data.length), name, data, uint32(CRC32.buf(data, CRC32.buf(name)))];
}

export function encodePng({ width, height, data }: Bitmap): Uint8Array {
  // Each row starts with the number of its filter, 0.
  const stride = 4 * width;
  const rows = new Uint8Array(height * (1 + stride));
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * stride, (y + 1) * stride), y * (1 + stride) + 1);
  const parts = [
    SIGNATURE,
    ...chunk('IHDR', Uint8Array.from([...uint32(width), ...uint32(height), DEPTH, RGBA, 0, 0, 0])),
    ...chunk('IDAT', zlibSync(rows, { level: 3 })),
    ...chunk('IEND', new Uint8Array()),
  ];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}
