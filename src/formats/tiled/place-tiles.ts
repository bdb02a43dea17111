// Puts a map's tile layers on the cells of the level, and lists the roles that their tiles got.

import { uniqueNames, type LegendEntry, type Role } from '../legend.ts';
import { flattenChunks } from './bounds.ts';
import { guessBase, guessUpper, type Guess } from './guess-roles.ts';
import type { TileLayer } from './layers.ts';
import type { TiledRole } from './names.ts';
import { placeMarker, type LevelBuilder } from './place-objects.ts';
import { numberOf, type PlacedTile, type Tile } from './tilesets.ts';

/** In one layer. The commonest tiles come first. */
const MAX_THUMBNAILS = 128;

/** Whether a layer or one of its tiles is marked as a wall. */
export const marksWalls = ({ properties, tiles }: TileLayer): boolean =>
  (properties.role === 'wall' && tiles.size > 0) ||
  [...tiles.values()].some(({ tile }) => tile.properties.role === 'wall');

/** Gives a function that puts a tile on a cell. */
function placerOf(
  builder: LevelBuilder,
  layer: TileLayer,
  placed: PlacedTile,
  role: TiledRole,
  isChosen: boolean,
): (cell: number) => void {
  const { width } = builder.bounds;
  const { visible, opacity, tints } = layer;
  const { tile } = placed;
  const properties = { ...layer.properties, ...tile.properties, role };
  const drawnTile = visible ? { ...placed, opacity, tints } : undefined;
  if (role !== 'sprite' && role !== 'light' && role !== 'start')
    return builder.stacks.adder({ role, drawnTile, properties });
  const size = tile.tileset && !tile.json?.image ? tile.tileset.tileheight / builder.map.tileheight : 1;
  // The tile may have been the floor, and a cell with nothing on it may be a wall.
  const open = isChosen ? builder.stacks.adder({ properties: {} }) : undefined;
  return (cell) => {
    open?.(cell);
    const at = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5] as const;
    placeMarker(builder, { at, properties, drawnTile, size, place: tile.place, isChosen });
  };
}

/** The tiles that have their layer's role share its entry. */
function legendOf(
  name: string,
  tiles: readonly LegendEntry[],
  chosen: ReadonlyMap<string, Role>,
  role?: TiledRole,
): LegendEntry[] {
  const isOwn = (tile: LegendEntry): boolean => tile.role !== role || chosen.has(tile.symbol);
  const count = tiles.reduce((sum, tile) => sum + (isOwn(tile) ? 0 : tile.count), 0);
  return [...(role ? [{ symbol: name, count, role }] : []), ...tiles.filter(isOwn)];
}

function placeLayer(
  builder: LevelBuilder,
  layer: TileLayer,
  gids: Uint32Array,
  name: string,
  chosen: ReadonlyMap<string, Role>,
  guess?: Guess,
): LegendEntry[] {
  // A flipped tile has a number of its own, but shares its entry.
  const entries = new Map<string, LegendEntry & { count: number }>();
  const tileOf = new Map<string, Tile>();
  const placers = new Map<number, (cell: number) => void>();
  for (const [gid, placed] of layer.tiles) {
    const symbol = `${name}:${numberOf(gid)}`;
    const own = layer.visible ? (placed.tile.properties.role ?? layer.properties.role) : 'wall';
    const choice = chosen.get(symbol) ?? chosen.get(name);
    const role = choice ?? own ?? (guess as Guess)(gid, placed.tile);
    const entry = entries.get(symbol) ?? { symbol, layer: name, count: 0, role };
    const place = placerOf(builder, layer, placed, role, choice !== undefined);
    entries.set(symbol, entry);
    tileOf.set(symbol, placed.tile);
    placers.set(gid, (cell) => {
      entry.count++;
      place(cell);
    });
  }
  for (let cell = 0, gid = 0, place = placers.get(gid); cell < gids.length; cell++) {
    if (gids[cell] !== gid) place = placers.get((gid = gids[cell]));
    place?.(cell);
  }
  const tiles = [...entries.values()].sort((a, b) => b.count - a.count);
  const role = guess ? undefined : (chosen.get(name) ?? layer.properties.role);
  return legendOf(name, tiles, chosen, role).map((entry, index) => {
    const tile = index < MAX_THUMBNAILS && layer.visible ? tileOf.get(entry.symbol) : undefined;
    return tile ? { ...entry, thumbnail: builder.art.thumbnailOf(tile) } : entry;
  });
}

/** Where the map marks walls of its own, no others are guessed. A chosen role changes no other guess. */
export function placeTiles(
  builder: LevelBuilder,
  layers: readonly TileLayer[],
  hasWalls: boolean,
  chosen: ReadonlyMap<string, Role>,
): LegendEntry[] {
  const filled = layers.filter(({ tiles }) => tiles.size > 0);
  const names = uniqueNames(filled.map(({ name }) => name));
  let hasGround = false;
  return filled.flatMap((layer, index) => {
    const gids = flattenChunks(layer, builder.bounds);
    const { role } = layer.properties;
    const guessesNoWalls = hasWalls || layer.isPassable;
    const guess = role
      ? undefined
      : hasGround
        ? guessUpper(layer, gids, builder.art, guessesNoWalls)
        : guessBase(gids, builder.bounds, guessesNoWalls);
    hasGround ||= role === undefined || role === 'floor';
    return placeLayer(builder, layer, gids, names[index], chosen, guess);
  });
}
