// The rectangle of a map that becomes the level, and a layer's tiles within it.

import type { Rect, TileLayer } from './layers.ts';
import type { MapJson } from './tiled-schema.ts';

/** The cells of the level: the map's own, or in an infinite map the rectangle around its tiles. */
export function boundsOf(map: MapJson, layers: readonly TileLayer[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, gids } of map.infinite ? layers.flatMap(({ chunks }) => chunks) : []) {
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] === 0) continue;
      left = Math.min(left, x + (i % width));
      right = Math.max(right, x + (i % width));
      top = Math.min(top, y + Math.floor(i / width));
      bottom = Math.max(bottom, y + Math.floor(i / width));
    }
  }
  if (left > right) return { x: 0, y: 0, width: map.width, height: map.height };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A layer's tiles, one for each cell of the level. */
export function flattenChunks({ chunks }: TileLayer, bounds: Rect): Uint32Array {
  const all = new Uint32Array(bounds.width * bounds.height);
  for (const { x, y, width, height, gids } of chunks) {
    const [from, to] = [Math.max(0, bounds.x - x), Math.min(width, bounds.x + bounds.width - x)];
    const endRow = from < to ? Math.min(height, bounds.y + bounds.height - y) : 0;
    for (let row = Math.max(0, bounds.y - y); row < endRow; row++) {
      const at = (y + row - bounds.y) * bounds.width + x + from - bounds.x;
      all.set(gids.subarray(row * width + from, row * width + to), at);
    }
  }
  return all;
}
