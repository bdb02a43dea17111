// Cuts a sprite sheet into textures.

import type { Bitmap, TextureName, TextureSet } from '../level/level.ts';

/** Tiles are numbered from 0, in reading order. */
export type Frames = number | readonly number[];
export type Cut =
  | Frames
  | {
      readonly frames?: Frames;
      /** The views from the front, and then clockwise. */
      readonly directions?: readonly Frames[];
      readonly fps?: number;
      readonly loop?: boolean;
    };

/** Cuts an image into tiles of one size, and gives the named pictures and animations for a game's `textures`. */
export function cutSheet(
  image: Bitmap,
  { width, height }: { width: number; height: number },
  cuts: Readonly<Record<TextureName, Cut>>,
): Record<TextureName, Bitmap | TextureSet> {
  const across = image.width / width;
  const count = across * (image.height / height);
  if (![width, height, across, image.height / height].every((value) => Number.isInteger(value) && value > 0))
    throw new RangeError(
      `A ${image.width}x${image.height} image does not divide into ${width}x${height} tiles`,
    );
  const textures: Record<TextureName, Bitmap | TextureSet> = {};

  function tile(index: number, name: TextureName): Bitmap {
    if (!(Number.isInteger(index) && index >= 0 && index < count))
      throw new RangeError(`"${name}" needs tile ${index}, but the sheet has tiles 0 to ${count - 1}`);
    const data = new Uint8Array(width * height * 4);
    for (let row = 0; row < height; row++) {
      const start =
        ((Math.floor(index / across) * height + row) * image.width + (index % across) * width) * 4;
      data.set(image.data.subarray(start, start + width * 4), row * width * 4);
    }
    return { width, height, data };
  }

  function add(name: TextureName, cut: Cut): TextureName {
    const full = typeof cut === 'number' || 'length' in cut ? { frames: cut } : cut;
    const { frames = [], directions, fps = 8, loop = true } = full;
    if (directions)
      textures[name] = {
        directions: directions.map((view, i) => add(`${name}/${i}`, { frames: view, fps, loop })),
      };
    else if (typeof frames === 'number') textures[name] = tile(frames, name);
    else textures[name] = { frames: frames.map((frame, i) => add(`${name}/${i}`, frame)), fps, loop };
    return name;
  }

  for (const [name, cut] of Object.entries(cuts)) add(name, cut);
  return textures;
}
