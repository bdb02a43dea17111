// Tiled knows nothing of walls and floors. Where a map does not say which is which, its shapes are our clue.

import type { Rect, TileLayer } from './layers.ts';
import type { TiledRole } from './names.ts';
import type { TileArt } from './tile-art.ts';
import type { Tile } from './tilesets.ts';

export type Guess = (gid: number, tile: Tile) => TiledRole;

/** More sprites than this in one layer are rather a pattern on the floor. */
const MAX_SCATTERED = 10_000;

const countTiles = (gids: Uint32Array): number => gids.reduce((count, gid) => count + Number(gid !== 0), 0);

/** The tiles of a full layer's border, if the border is made of other tiles than most of the inside. */
function borderTiles(gids: Uint32Array, { width, height }: Rect): Set<number> {
  const border: number[] = [];
  const inside = new Map<number, number>();
  gids.forEach((gid, at) => {
    if (at < width || at >= (height - 1) * width || at % width === 0 || at % width === width - 1)
      border.push(gid);
    else inside.set(gid, (inside.get(gid) ?? 0) + 1);
  });
  const tiles = new Set(border);
  const [commonest] = [...inside].reduce((best, each) => (each[1] > best[1] ? each : best), [border[0], 0]);
  const insideCount = (width - 2) * (height - 2);
  // Open ground runs up to the edge. A maze may have more walls than floors too, but not by much.
  const isMaze = tiles.size === 1 && (inside.get(commonest) ?? insideCount) < 0.7 * insideCount;
  return !tiles.has(commonest) || isMaze ? tiles : new Set();
}

/** Whether tiles form lines, as walls and platforms do, rather than areas. */
function isThin(gids: Uint32Array, { width }: Rect, count: number): boolean {
  const surrounded = gids.reduce(
    (sum, gid, at) =>
      sum + Number(Boolean(gid && gids[at - 1] && gids[at + 1] && gids[at - width] && gids[at + width])),
    0,
  );
  return surrounded < count / 4;
}

/** The lowest layer is the ground, or else walls that stand on nothing. */
export function guessBase(gids: Uint32Array, bounds: Rect, hasWalls: boolean): Guess {
  const count = countTiles(gids);
  if (hasWalls) return () => 'floor';
  if (count < gids.length) {
    const role = isThin(gids, bounds, count) ? 'wall' : 'floor';
    return () => role;
  }
  const walls = borderTiles(gids, bounds);
  return (gid) => (walls.has(gid) ? 'wall' : 'floor');
}

/** Above the ground, a picture that stands free is a sprite, a solid one a wall, and a faint one lies flat. */
export function guessUpper(layer: TileLayer, gids: Uint32Array, art: TileArt, hasWalls: boolean): Guess {
  const count = countTiles(gids);
  const isFlat = layer.opacity < 1 || count > 0.7 * gids.length;
  return (_, tile) => {
    const { whole, edges } = art.coverageOf(tile);
    if (isFlat || whole === 0) return 'floor';
    if (edges < 0.1 && count <= MAX_SCATTERED) return 'sprite';
    return whole > 0.7 && !hasWalls ? 'wall' : 'floor';
  };
}
