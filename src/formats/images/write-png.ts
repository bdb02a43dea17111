import { encode } from 'fast-png';
import type { Bitmap } from '../../level/level.ts';

export function encodePng({ width, height, data }: Bitmap): Uint8Array {
  return encode({ width, height, data });
}
