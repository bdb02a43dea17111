import CRC32 from 'crc-32';
import { Unzlib } from 'fflate';
import Png from 'png-js';
import type { Bitmap } from '../../level/level.ts';
import { pushInSlices } from '../files/inflate.ts';
import { wrapErrors, LevelError } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';
import { quote } from '../wording.ts';

const SIGNATURE_LENGTH = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const INDEXED = 3;
/** The samples in a pixel, by colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const DEPTHS = [1, 2, 4, 8, 16];
/** Interlacing spreads a row over up to four, each with a filter byte and padding. */
const MAX_ROW_OVERHEAD = 8;

/** The decoder skips checksums, allocates whatever a file asks for, and pads what it lacks. So this comes first. */
function checkChunks(bytes: Uint8Array, file: string, reserve: ReserveTexels): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [least, most, unpacked] = [0, 0, 0];
  const meter = new Unzlib(({ length }) => {
    if ((unpacked += length) > most) throw new Error('it holds far more data than its size calls for');
  });
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND'; at += CHUNK_FRAME + view.getUint32(at)) {
    if (at + CHUNK_FRAME > bytes.length || at + CHUNK_FRAME + view.getUint32(at) > bytes.length)
      throw new Error('it is cut short');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    const end = at + 8 + data.length;
    if (CRC32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(end))
      throw new Error(`the checksum of its ${quote(type)} chunk is wrong`);
    if ((type === 'IHDR') !== (at === SIGNATURE_LENGTH)) throw new Error('its header is out of place');
    if (type === 'IDAT') pushInSlices(meter, data);
    if (type === 'IHDR') {
      const [width, height] = [view.getUint32(at + 8), view.getUint32(at + 12)];
      const [depth, channels] = [data[8], CHANNELS[data[9]]];
      reserve(width, height, { file });
      if (!channels || !DEPTHS.includes(depth)) throw new Error('it has an unknown colour type or depth');
      least = height * (1 + Math.ceil((width * channels * depth) / 8));
      most = 2 * least + height * MAX_ROW_OVERHEAD;
    }
  }
  if (unpacked < least) throw new Error('it has too few pixels');
}

export function decodePng(bytes: Uint8Array, file: string, reserve: ReserveTexels): Promise<Bitmap> {
  return wrapErrors({ file }, 'the PNG is corrupt', () => {
    if (String.fromCharCode(...bytes.subarray(1, 4)) !== 'PNG')
      throw new LevelError('this is not a PNG image', { file });
    checkChunks(bytes, file, reserve);
    const png = new Png(bytes);
    const { width, height, palette } = png;
    const pixels = png.decodePixelsSync();
    if (
      png.colorType === INDEXED &&
      png.unpackPaletteIndices(pixels).some((index) => 3 * index >= palette.length)
    )
      throw new Error('a pixel is not in its palette');
    const data = new Uint8Array(width * height * 4);
    png.copyToImageData(data, pixels);
    return { width, height, data };
  });
}
