// What is done to a tile's pixels on the way from its sheet to a texture.

import { parseColor } from '../../level/color.ts';
import type { Bitmap } from '../../level/level.ts';

/** Paints `top` over `base`, stretched to its size. */
export function paintOver(base: Bitmap, top: Bitmap, opacity: number, tints: readonly string[]): void {
  const { width, height, data } = base;
  const tint = tints
    .map(parseColor)
    .reduce<number[]>((all, each) => all.map((share, i) => (share * each[i]) / 255), [1, 1, 1]);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const from =
        4 * (Math.floor((y * top.height) / height) * top.width + Math.floor((x * top.width) / width));
      const over = (top.data[from + 3] / 255) * opacity;
      if (over === 0) continue;
      const under = (data[to + 3] / 255) * (1 - over);
      for (let i = 0; i < 3; i++)
        data[to + i] = (top.data[from + i] * tint[i] * over + data[to + i] * under) / (over + under) + 0.5;
      data[to + 3] = (over + under) * 255 + 0.5;
    }
  }
}

/** Fills what is see-through with a darker shade of the picture's own mean colour. */
export function makeOpaque({ data }: Bitmap): void {
  const sums = [0, 0, 0, 1];
  for (let at = 0; at < data.length; at += 4)
    for (let i = 0; i < 4; i++) sums[i] += data[at + 3] * (i < 3 ? data[at + i] : 1);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    for (let i = 0; i < 3; i++)
      data[at + i] = data[at + i] * alpha + ((0.75 * sums[i]) / sums[3]) * (1 - alpha) + 0.5;
    data[at + 3] = 255;
  }
}

/** The fractions of a picture, and of its top, left and right edges, that are opaque. */
export function coverageOf({ width, height, data }: Bitmap): { whole: number; edges: number } {
  let [whole, edges] = [0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 128) continue;
    whole++;
    if (at < width || at % width === 0 || at % width === width - 1) edges++;
  }
  return { whole: whole / (width * height), edges: edges / (width + 2 * height) };
}
