import { OPAQUE } from '../../core/constants.ts';
import { mipOffset, mipSide } from '../../core/texture.ts';
import type { Bitmap } from '../../level/level.ts';

/** Writes an image's texels, then every mip level down to 1x1 where `mipOffset` expects it. */
export function writeMipChain({ width, height, data }: Bitmap, opaque: boolean, chain: Int32Array): void {
  const area = width * height;
  new Uint8Array(chain.buffer, chain.byteOffset).set(data);
  if (opaque) for (let i = 0; i < area; i++) chain[i] |= OPAQUE;
  for (let level = 1; Math.max(width, height) >> level > 0; level++) {
    const from = chain.subarray(mipOffset(area, level - 1));
    shrink(
      from,
      mipSide(width, level - 1),
      mipSide(height, level - 1),
      chain.subarray(mipOffset(area, level)),
    );
  }
}

/**
 * Halves an image. With an odd side some boxes are three texels wide, so that no texel is left out. Colours
 * count by their alpha, so that what cannot be seen does not darken the edges.
 */
function shrink(from: Int32Array, width: number, height: number, to: Int32Array): void {
  const newWidth = mipSide(width, 1);
  const newHeight = mipSide(height, 1);
  const lefts = Int32Array.from({ length: newWidth + 1 }, (_, x) => Math.round((x * width) / newWidth));
  for (let y = 0, at = 0; y < newHeight; y++) {
    const top = Math.round((y * height) / newHeight);
    const bottom = Math.round(((y + 1) * height) / newHeight);
    for (let x = 0; x < newWidth; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let weight = 0;
      for (let row = top * width; row < bottom * width; row += width) {
        for (let i = row + lefts[x]; i < row + lefts[x + 1]; i++) {
          const alpha = from[i] >>> 24;
          red += (from[i] & 255) * alpha;
          green += ((from[i] >> 8) & 255) * alpha;
          blue += ((from[i] >> 16) & 255) * alpha;
          weight += alpha;
        }
      }
      const alpha = weight / ((bottom - top) * (lefts[x + 1] - lefts[x]));
      const share = 1 / (weight || 1);
      to[at++] =
        (red * share + 0.5) |
        ((green * share + 0.5) << 8) |
        ((blue * share + 0.5) << 16) |
        ((alpha + 0.5) << 24);
    }
  }
}
