// Bytes as the text of a share link: compressed with zlib, then in URL-safe base64.

import { fromUint8Array, toUint8Array } from 'js-base64';

/** The largest map, with three bytes to each cell, fits with room to spare. */
export const MAX_UNPACKED_BYTES = 32 * 2 ** 20;
/** Bytes that are unpacked at a time. Each can grow about a thousandfold. */
const CHUNK = 4096;

export const DAMAGED = 'This link is damaged. It may have been cut short on its way: ask for it again.';
const OVER_LIMIT = `This link unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB.`;

export async function packBytes(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  return fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true);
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

export function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
