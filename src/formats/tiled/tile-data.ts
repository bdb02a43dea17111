// The tiles of a layer or chunk, in any of Tiled's encodings.

import { toUint8Array } from 'js-base64';
import { pushInSlices } from '../files/inflate.ts';
import { wrapErrors, LevelError, type SourceLocation } from '../level-error.ts';
import { quote } from '../wording.ts';
import type { LayerJson } from './tiled-schema.ts';

const GID_BYTES = 4;
const MAX_GID = 2 ** 32 - 1;

/** The largest window that zstd's own encoder asks for. */
const MAX_WINDOW = 2 ** 27;

/** The memory that a zstd frame asks for in its header, which the decoder allocates before it reads on. */
function windowOf(packed: Uint8Array): number {
  const [flags, descriptor] = packed.subarray(4, 6);
  const isSingleSegment = flags & 32;
  if (!isSingleSegment) return 2 ** (10 + (descriptor >> 3));
  return packed.subarray(5, 5 + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** Unpacks at most `size` bytes. */
async function unpack(packed: Uint8Array, compression: string, size: number): Promise<Uint8Array> {
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    throw new Error(`the compression ${quote(compression)} is unknown`);
  if (compression === 'zstd' && windowOf(packed) > MAX_WINDOW) throw new Error('it asks for too much memory');
  const { Decompress } = compression === 'zstd' ? await import('fzstd') : await import('fflate');
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((chunk: Uint8Array) => {
    if (length + chunk.length > size) throw new Error('it holds more tiles than its size calls for');
    bytes.set(chunk, length);
    length += chunk.length;
  });
  pushInSlices(stream, packed, true);
  return bytes.subarray(0, length);
}

async function fromBase64(
  text: string,
  compression: string | undefined,
  count: number,
): Promise<Uint32Array> {
  const packed = toUint8Array(text);
  const bytes = compression ? await unpack(packed, compression, count * GID_BYTES) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const gids = new Uint32Array(Math.floor(bytes.length / GID_BYTES));
  for (let i = 0; i < gids.length; i++) gids[i] = view.getUint32(i * GID_BYTES, true);
  return gids;
}

function fromList(items: readonly unknown[]): Uint32Array {
  const gids = new Uint32Array(items.length);
  for (let i = 0; i < gids.length; i++) {
    const item = items[i];
    const gid = typeof item === 'string' && item.trim() ? Number(item) : item;
    // Some exporters write flipped tiles as signed numbers.
    if (typeof gid !== 'number' || !Number.isInteger(gid) || Math.abs(gid) > MAX_GID)
      throw new Error(`tile ${i + 1} is not a tile's number`);
    gids[i] = gid;
  }
  return gids;
}

export async function decodeTiles(
  data: string | readonly unknown[],
  count: number,
  { name = '', encoding, compression }: LayerJson,
  place: () => SourceLocation,
): Promise<Uint32Array> {
  const what = `the layer ${quote(name)}`;
  const gids = await wrapErrors({}, `${what} is corrupt`, () => {
    if (typeof data !== 'string') return fromList(data);
    if (encoding === 'csv')
      return fromList(
        data
          .trimEnd()
          .replace(/,$/, '')
          .split(',', count + 1),
      );
    if ((encoding ?? 'base64') === 'base64') return fromBase64(data, compression, count);
    throw new Error(`the encoding ${quote(encoding ?? '')} is unknown`);
  }).catch(({ cause }: LevelError) => Promise.reject(new LevelError(cause, place())));
  if (gids.length !== count)
    throw new LevelError(
      `${what} needs ${count} tiles, but has ${gids.length > count ? 'more' : gids.length}`,
      place(),
    );
  return gids;
}
