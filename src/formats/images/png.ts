import { decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { Unzlib } from 'fflate';
import type { Bitmap } from '../../level/level.ts';
import { explain, LevelError } from '../level-error.ts';
import type { ClaimTexels } from '../limits.ts';

const SIGNATURE_LENGTH = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
/** The most that a pixel takes before compression, with its share of the bytes that start each row. */
const MAX_PIXEL_BYTES = 10;
const MAX_PROFILE_BYTES = 2 ** 24;
/** Deflate shrinks data about a thousand times at most, so a slice unpacks to some 16 MB at most. */
const SLICE = 2 ** 14;

/** A sink for a zlib stream that only counts, and throws once it has unpacked to more than `limit`. */
function createMeter(limit: number): (packed: Uint8Array) => void {
  const stream = new Unzlib(({ length }) => {
    if ((limit -= length) < 0) throw new Error('it holds far more data than its size calls for');
  });
  return (packed) => {
    for (let at = 0; at < packed.length; at += SLICE) stream.push(packed.subarray(at, at + SLICE));
  };
}

/** fast-png allocates whatever a file asks for, so the limits are held first. */
function checkChunks(bytes: Uint8Array, file: string, claim: ClaimTexels): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const meterProfile = createMeter(MAX_PROFILE_BYTES);
  let meterPixels = createMeter(0);
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND'; at += CHUNK_FRAME + view.getUint32(at)) {
    if (at + CHUNK_FRAME > bytes.length || at + CHUNK_FRAME + view.getUint32(at) > bytes.length)
      throw new Error('it is cut short');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if ((type === 'IHDR') !== (at === SIGNATURE_LENGTH)) throw new Error('its header is out of place');
    if (type === 'IDAT') meterPixels(data);
    if (type === 'iCCP') meterProfile(data.subarray(data.indexOf(0) + 2));
    if (type === 'IHDR') {
      const [width, height] = [view.getUint32(at + 8), view.getUint32(at + 12)];
      claim(width, height, { file });
      meterPixels = createMeter(width * height * MAX_PIXEL_BYTES);
      // fast-png would read these wrongly, without an error.
      if (data[8] < 8 && data[12] === 1)
        throw new LevelError('an interlaced PNG needs 8 or 16 bits a sample; save it without interlacing', {
          file,
        });
    }
  }
}

/** One array item for each sample. Below 8 bits, the decoder leaves them packed, each row from a new byte. */
function samplesOf({ width, height, depth, data }: DecodedPng): ArrayLike<number> {
  if (depth >= 8) return data;
  const samples = new Uint8Array(width * height);
  const rowBytes = Math.ceil((width * depth) / 8);
  for (let y = 0; y < height; y++)
    for (let x = 0, bit = 0; x < width; x++, bit += depth)
      samples[y * width + x] =
        (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  return samples;
}

function toRgba(png: DecodedPng): Uint8Array {
  const { width, height, depth, channels, transparency: key } = png;
  const samples = samplesOf(png);
  if (channels === 4 && samples instanceof Uint8Array) return samples;

  // A true-colour image may carry a palette too, as a hint that does not apply here.
  const palette = channels === 1 ? png.palette : undefined;
  const rgba = new Uint8Array(width * height * 4);
  const scale = 255 / (2 ** depth - 1);
  const step = channels >= 3 ? 1 : 0;
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    if (palette) {
      const color = palette[samples[from]] as number[] | undefined;
      if (!color) throw new Error('a pixel is not in its palette');
      for (let i = 0; i < 4; i++) rgba[to + i] = color[i] ?? 255;
      continue;
    }
    let isKey = key !== undefined;
    for (let i = 0; i < 3; i++) {
      rgba[to + i] = samples[from + i * step] * scale + 0.5;
      isKey &&= samples[from + i * step] === key?.[i * step];
    }
    rgba[to + 3] = channels % 2 === 0 ? samples[from + channels - 1] * scale + 0.5 : isKey ? 0 : 255;
  }
  return rgba;
}

export function decodePng(bytes: Uint8Array, file: string, claim: ClaimTexels): Promise<Bitmap> {
  return explain({ file }, 'the PNG is corrupt', () => {
    if (!hasPngSignature(bytes)) throw new LevelError('this is not a PNG image', { file });
    checkChunks(bytes, file, claim);
    const png = decode(bytes, { checkCrc: true });
    return { width: png.width, height: png.height, data: toRgba(png) };
  });
}
