import { HALF_BITS, OPAQUE, UNBROKEN } from '../../core/constants.ts';
import { mipSide } from '../../core/surface.ts';
import type { Bitmap } from '../../level/level.ts';
import type { AtlasRegion } from './atlas.ts';

/** Writes an image's texels, then every mip level down to 1x1. */
export function writeMipChain(
  bitmap: Bitmap,
  opaque: boolean,
  texels: Int32Array,
  mips: readonly AtlasRegion[],
): void {
  const first = texels.subarray(mips[0].address, mips[0].address + bitmap.width * bitmap.height);
  new Uint8Array(first.buffer, first.byteOffset).set(bitmap.data);
  if (opaque) for (let i = 0; i < first.length; i++) first[i] |= OPAQUE;
  for (let level = 1; level < mips.length; level++) {
    const { address, width, height } = mips[level - 1];
    shrink(texels.subarray(address), width, height, texels.subarray(mips[level].address));
  }
}

/** Writes the row before a mip level: see UNBROKEN in core/constants.ts. */
export function writeExtents(
  texels: Int32Array,
  { address, width, height }: AtlasRegion,
  opaque: boolean,
): void {
  if (opaque) return void texels.fill((height << HALF_BITS) | UNBROKEN, address - width, address);
  for (let x = 0; x < width; x++) {
    const alphaAt = (y: number): number => texels[address + y * width + x] >>> 24;
    let top = 0;
    let end = height;
    while (top < end && alphaAt(top) === 0) top++;
    while (top < end && alphaAt(end - 1) === 0) end--;
    let solid = top;
    while (solid < end && alphaAt(solid) === 255) solid++;
    texels[address - width + x] = top | (end << HALF_BITS) | (solid === end ? UNBROKEN : 0);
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
