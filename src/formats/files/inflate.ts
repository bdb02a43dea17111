/** Deflate shrinks data about a thousand times at most, so a slice unpacks to some 16 MB at most. */
const SLICE = 2 ** 14;

/** Feeds a decompressor a little at a time, so that its callback can stop it before it has unpacked too much. */
export function pushInSlices(
  stream: { push(chunk: Uint8Array, isLast: boolean): unknown },
  packed: Uint8Array,
  ends = false,
): void {
  for (let at = 0; at < packed.length; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), ends && at + SLICE >= packed.length);
}
