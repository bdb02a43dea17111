import { OPAQUE } from '../core/constants.ts';
import { mipOffset, mipSide } from '../core/texture.ts';
import { cached } from '../level/cached.ts';
import type { Bitmap } from '../level/level.ts';

/** An image's texels, made opaque, followed by every mip level down to 1x1 where `mipOffset` expects it. */
export const mipChainOf = /* @__PURE__ */ cached(({ width, height, data }: Bitmap): Int32Array => {
  const area = width * height;
  const chain = new Int32Array(2 * area);
  new Uint8Array(chain.buffer).set(data);
  for (let i = 0; i < area; i++) chain[i] |= OPAQUE;
  for (let level = 1; Math.max(width, height) >> level > 0; level++) {
    const from = chain.subarray(mipOffset(area, level - 1));
    shrink(
      from,
      mipSide(width, level - 1),
      mipSide(height, level - 1),
      chain.subarray(mipOffset(area, level)),
    );
  }
  return chain;
});

/** Halves an image. With an odd side some boxes are three texels wide, so that no texel is left out. */
function shrink(from: Int32Array, width: number, height: number, to: Int32Array): void {
  const newWidth = mipSide(width, 1);
  const newHeight = mipSide(height, 1);
  const lefts = Int32Array.from({ length: newWidth + 1 }, (_, x) => Math.round((x * width) / newWidth));
  for (let y = 0, at = 0; y < newHeight; y++) {
    const top = Math.round((y * height) / newHeight);
    const bottom = Math.round(((y + 1) * height) / newHeight);
    for (let x = 0; x < newWidth; x++) {
      const count = (bottom - top) * (lefts[x + 1] - lefts[x]);
      let red = count >> 1;
      let green = red;
      let blue = red;
      for (let row = top * width; row < bottom * width; row += width) {
        for (let i = row + lefts[x]; i < row + lefts[x + 1]; i++) {
          red += from[i] & 255;
          green += (from[i] >> 8) & 255;
          blue += (from[i] >> 16) & 255;
        }
      }
      to[at++] = (red / count) | ((green / count) << 8) | ((blue / count) << 16) | OPAQUE;
    }
  }
}
