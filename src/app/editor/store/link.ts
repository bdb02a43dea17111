// A level and a camera in the fragment of a URL, which browsers never send to a server:
//
//   #v=1&at=X,Y,Z,ANGLE,LOOK,PITCH&level=DATA
//
// PITCH may be left out. DATA is the level's files in a zip with no compression of its own, packed with zlib, in URL-safe base64.

import { unzipSync } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { loadLevel, type Camera, type Level } from '../../../index.ts';
import { LEVEL_FILE, storedZipOf } from '../../../export/level-files.ts';

const VERSION = 1;
/** Characters. Firefox opens no longer address. */
const MAX_LINK_LENGTH = 1_000_000;
/** The largest map, with three bytes to each cell, fits with room to spare. */
export const MAX_UNPACKED_BYTES = 32 * 2 ** 20;
/** Bytes that are unpacked at a time. Each can grow about a thousandfold. */
const CHUNK = 4096;

const TOO_LARGE = 'This level is too large for a link. Save it, and send the file instead.';
const DAMAGED = 'This link is damaged. It may have been cut short on its way: ask for it again.';
const OVER_LIMIT = `This link unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB.`;

interface Shared {
  readonly level: Level;
  readonly camera: Camera;
}

const paramsOf = (fragment: string): URLSearchParams => new URLSearchParams(fragment.replace(/^#/, ''));

/** Bytes as the text of a link. */
export async function packBytes(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  return fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true);
}

export async function packLink({ level, camera }: Shared): Promise<string> {
  const zip = storedZipOf(level);
  if (zip.length > MAX_UNPACKED_BYTES) throw new RangeError(TOO_LARGE);
  const data = await packBytes(zip);
  if (data.length > MAX_LINK_LENGTH) throw new RangeError(TOO_LARGE);
  const { x, y, z, angle, look = 0, pitch } = camera;
  const at = [x, y, z, angle, look, ...(pitch ? [pitch] : [])].map((value) =>
    value === undefined ? '' : Number(value.toFixed(4)),
  );
  return `#v=${VERSION}&at=${at.join()}&level=${data}`;
}

/** Unlike fflate, the browser's decompressor tests zlib's checksum, by which a changed link is known. */
export async function unpackBytes(text: string): Promise<Uint8Array> {
  const data = orDamaged(() => toUint8Array(text));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > MAX_UNPACKED_BYTES) throw new RangeError(OVER_LIMIT);
      controller.enqueue(chunk);
    },
  });
  let read = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull: (controller) =>
      read < data.length ? controller.enqueue(data.slice(read, (read += CHUNK))) : controller.close(),
  });
  const stream = chunks.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error(size > MAX_UNPACKED_BYTES ? OVER_LIMIT : DAMAGED, { cause });
  }
}

function filesIn(zip: Uint8Array): File[] {
  let left = zip.length;
  // Entries that are packed again, or that share their bytes, would get round the limit.
  const filter = ({ size, compression }: { size: number; compression: number }): boolean => {
    if (compression !== 0 || (left -= size + 1) < 0) throw new Error(DAMAGED);
    return true;
  };
  return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => new File([bytes], path));
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

function cameraIn(text: string): Camera {
  const [x, y, z, angle, look, pitch] = text.split(',').map((part) => (part ? Number(part) : undefined));
  const numbers = [x, y, z ?? 0, angle, look].every((value) => Math.abs(value ?? NaN) <= 1e6);
  if (!numbers || Math.abs(look as number) > 1 || !(Math.abs(pitch ?? 0) <= 90)) throw new Error(DAMAGED);
  return { x, y, z, angle, look, ...(pitch && { pitch }) } as Camera;
}

export async function unpackLink(fragment: string): Promise<Shared> {
  const params = paramsOf(fragment);
  const [version, at, data] = ['v', 'at', 'level'].map((key) => params.get(key) ?? '');
  if (Number(version) > VERSION) throw new Error('This link was made by a newer Twinray than this one.');
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  if (data.length > MAX_LINK_LENGTH) throw new RangeError(`This link is over ${MAX_LINK_LENGTH} characters.`);
  const camera = at ? cameraIn(at) : undefined;
  const zip = await unpackBytes(data);
  const level = await loadLevel(
    orDamaged(() => filesIn(zip)),
    { file: LEVEL_FILE },
  );
  return { level, camera: camera ?? level.start };
}
