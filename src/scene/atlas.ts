import { builtInTexture } from '../art/built-in.ts';
import { PAGE_BITS } from '../core/constants.ts';
import { isColor, parseColor } from '../level/color.ts';
import type { Bitmap, Level, TextureName } from '../level/level.ts';
import { mipChainOf } from './mipmaps.ts';

/** Where a texture stands in the atlas. */
export interface Placed {
  readonly address: number;
  readonly width: number;
  readonly height: number;
}

export interface Atlas {
  readonly texels: Int32Array;
  readonly places: ReadonlyMap<TextureName, Placed>;
}

export function bitmapOf(level: Level, name: TextureName): Bitmap {
  const bitmap =
    level.images.get(name) ??
    (isColor(name)
      ? { width: 1, height: 1, data: Uint8Array.of(...parseColor(name), 255) }
      : builtInTexture(name));
  if (!bitmap) throw new Error(`The level has no texture "${name}"`);
  return bitmap;
}

/** Rounds a count of texels up to whole rows of a page, or beyond one page to whole pages. */
export function pagedLength(count: number): number {
  const unit = count > 1 << (2 * PAGE_BITS) ? 1 << (2 * PAGE_BITS) : 1 << PAGE_BITS;
  return Math.ceil(count / unit) * unit;
}

/** Lays the named textures end to end, so that any mix of sizes packs without waste or seams. */
export function packAtlas(level: Level, names: Iterable<TextureName>): Atlas {
  const places = new Map<TextureName, Placed>();
  const chains: [Int32Array, number][] = [];
  let address = 0;
  for (const name of new Set(names)) {
    const bitmap = bitmapOf(level, name);
    const chain = mipChainOf(bitmap);
    places.set(name, { address, width: bitmap.width, height: bitmap.height });
    chains.push([chain, address]);
    address += chain.length;
  }
  const texels = new Int32Array(pagedLength(address));
  for (const [chain, at] of chains) texels.set(chain, at);
  return { texels, places };
}
