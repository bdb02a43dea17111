import { parseColor } from '../../level/color.ts';
import type { Bitmap } from '../../level/level.ts';

/** As in the top four bits of a Tiled tile's number. */
export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [8, 4, 2];

type Part = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

/** A part of an image, flipped first across its diagonal and then the other two ways. `keyColor` becomes clear. */
export function cut(image: Bitmap, part: Part, flips: number, keyColor?: string): Bitmap {
  const [width, height] = flips & FLIP_DIAGONAL ? [part.height, part.width] : [part.width, part.height];
  const [red, green, blue] = keyColor ? parseColor(keyColor) : [-1, -1, -1];
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const u = flips & FLIP_X ? width - 1 - x : x;
      const v = flips & FLIP_Y ? height - 1 - y : y;
      const from =
        4 *
        (flips & FLIP_DIAGONAL
          ? (part.y + u) * image.width + part.x + v
          : (part.y + v) * image.width + part.x + u);
      if (image.data[from] === red && image.data[from + 1] === green && image.data[from + 2] === blue)
        continue;
      for (let i = 0; i < 4; i++) data[to + i] = image.data[from + i];
    }
  }
  return { width, height, data };
}
