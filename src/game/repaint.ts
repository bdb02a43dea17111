// New textures from built-in ones: a second kind of guard needs no second set of drawings.

import { builtInTexture, builtInTextureSet } from '../assets/textures/built-in.ts';
import type { Bitmap, TextureName, TextureSet } from '../level/level.ts';
import { membersOf } from '../level/textures.ts';

/** Each from 0 to 255. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** Copies built-in textures, given by their new names, with each texel changed. Returns `textures` for a game. */
export function repaint(
  sources: Readonly<Record<TextureName, TextureName>>,
  change: (color: Rgba, x: number, y: number) => Rgba,
): Record<TextureName, Bitmap | TextureSet> {
  const textures: Record<TextureName, Bitmap | TextureSet> = {};

  function copy(name: TextureName, source: TextureName): TextureName {
    const set = builtInTextureSet(source);
    if (set) {
      const members = membersOf(set).map((member, i) => copy(`${name}/${i}`, member));
      textures[name] = 'frames' in set ? { ...set, frames: members } : { directions: members };
      return name;
    }
    const bitmap = builtInTexture(source);
    if (!bitmap) throw new RangeError(`There is no built-in texture "${source}"`);
    const { width, height, data: old } = bitmap;
    const data = new Uint8ClampedArray(old.length);
    for (let y = 0, at = 0; y < height; y++)
      for (let x = 0; x < width; x++, at += 4)
        data.set(change([old[at], old[at + 1], old[at + 2], old[at + 3]], x, y), at);
    textures[name] = { width, height, data: new Uint8Array(data.buffer) };
    return name;
  }

  for (const [name, source] of Object.entries(sources)) copy(name, source);
  return textures;
}
