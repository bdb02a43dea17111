// Puts a map's tile layers on the cells of the level.

import { spread } from './bounds.ts';
import { guessBase, guessUpper, type Guess } from './guess-roles.ts';
import type { TileLayer } from './layers.ts';
import { placeMarker, type Site } from './place-things.ts';

/** Whether a layer or one of its tiles is marked as a wall. */
export const marksWalls = ({ properties, tiles }: TileLayer): boolean =>
  (properties.role === 'wall' && tiles.size > 0) ||
  [...tiles.values()].some(({ tile }) => tile.properties.role === 'wall');

function placeLayer(site: Site, layer: TileLayer, gids: Uint32Array, guess?: Guess): void {
  const { width } = site.bounds;
  const { visible, opacity, tints } = layer;
  const placers = new Map<number, (cell: number) => void>();
  for (const [gid, placed] of layer.tiles) {
    const { tile } = placed;
    const role = visible ? (tile.properties.role ?? layer.properties.role ?? guess?.(gid, tile)) : 'wall';
    const properties = { ...layer.properties, ...tile.properties, role };
    const coat = visible ? { ...placed, opacity, tints } : undefined;
    const size = tile.tileset && !tile.json?.image ? tile.tileset.tileheight / site.map.tileheight : 1;
    const mark = (cell: number): void =>
      placeMarker(site, {
        at: [(cell % width) + 0.5, Math.floor(cell / width) + 0.5],
        properties,
        coat,
        size,
        place: tile.place,
      });
    placers.set(
      gid,
      role === 'sprite' || role === 'light' || role === 'start'
        ? mark
        : site.piles.adder({ role, coat, properties }),
    );
  }
  for (let cell = 0; cell < gids.length; cell++) if (gids[cell] !== 0) placers.get(gids[cell])?.(cell);
}

/** Where the map marks walls of its own, no others are guessed. */
export function placeTiles(site: Site, layers: readonly TileLayer[], hasWalls: boolean): void {
  let hasGround = false;
  for (const layer of layers.filter(({ tiles }) => tiles.size > 0)) {
    const gids = spread(layer, site.bounds);
    const { role } = layer.properties;
    const guessesNoWalls = hasWalls || layer.isPassable;
    const guess = role
      ? undefined
      : hasGround
        ? guessUpper(layer, gids, site.art, guessesNoWalls)
        : guessBase(gids, site.bounds, guessesNoWalls);
    placeLayer(site, layer, gids, guess);
    hasGround ||= role === undefined || role === 'floor';
  }
}
