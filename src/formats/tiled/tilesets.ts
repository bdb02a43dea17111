// From the number of a tile to its picture's source and its properties.

import type { TextureName } from '../../level/level.ts';
import type { SourceLocation } from '../level-error.ts';
import { colorOf, readProperties, useImage, type Properties } from './properties.ts';
import { openPart, type MapContext, type FileNode } from './tiled-file.ts';
import type { ObjectJson, TileJson, TilesetJson } from './tiled-schema.ts';

/** The top four bits of a tile's number say how it is turned. The lowest of them is for hexagons. */
const FLAG_SHIFT = 28;

export const numberOf = (gid: number): number => gid & (2 ** FLAG_SHIFT - 1);

export interface Tile {
  /** The same for the same tile, in any form of the map. */
  readonly key: string;
  readonly id: number;
  /** What messages and placeholders call its tileset. */
  readonly label: string;
  readonly place: () => SourceLocation;
  /** `undefined` if its file was not found. */
  readonly tileset?: TilesetJson;
  readonly json?: TileJson;
  /** Its own image or its tileset's, and the colour that is see-through in it. */
  readonly image?: TextureName;
  readonly keyColor?: string;
  readonly properties: Properties;
  readonly frames: readonly { readonly tile: Tile; readonly duration: number }[];
}

/** A tile as it is placed. */
export interface PlacedTile {
  readonly tile: Tile;
  readonly flips: number;
}

export type TileOfGid = (gid: number) => PlacedTile;

/** The area of a collision shape. That of a polygon is by the shoelace formula. */
function areaOf({ width = 0, height = 0, ellipse, polygon }: ObjectJson): number {
  if (!polygon) return width * height * (ellipse ? Math.PI / 4 : 1);
  const cross = polygon.map(
    (to, i) => (polygon.at(i - 1) ?? to).x * to.y - (polygon.at(i - 1) ?? to).y * to.x,
  );
  return Math.abs(cross.reduce((sum, each) => sum + each, 0)) / 2;
}

/** Collision shapes that cover half of a tile make it a wall. */
function isSolid({ tilewidth, tileheight }: TilesetJson, json?: TileJson): boolean {
  const area = json?.objectgroup?.objects.reduce((sum, shape) => sum + areaOf(shape), 0) ?? 0;
  return area > 0 && 2 * area >= tilewidth * tileheight;
}

/** Only the images of tiles that are asked for are loaded. */
async function openTileset(
  context: MapContext,
  reference: FileNode,
  source: string | undefined,
  order: number,
): Promise<(id: number) => Tile> {
  const node = source === undefined ? reference : await openPart(context, 'tileset', source, reference);
  const tileset = node?.read(context.schemas.tileset);
  const indexOfId = new Map(tileset?.tiles.map(({ id }, index) => [id, index]));
  const shared = { label: source ?? tileset?.name ?? '', place: reference.place, tileset };
  const tiles = new Map<number, Tile>();

  function still(id: number): Tile {
    // Without its tileset, one tile is as good as another.
    if (!node || !tileset) return { ...shared, key: `${order}`, id, properties: {}, frames: [] };
    const index = indexOfId.get(id);
    const [json, own] = index === undefined ? [] : [tileset.tiles[index], node.at('tiles', index)];
    const [owner, ownerNode] = json?.image && own ? [json, own] : [tileset, node];
    return {
      ...{ ...shared, key: `${order}-${id}`, id, json, frames: [] },
      image: owner.image ? useImage(context, owner.image, ownerNode) : undefined,
      keyColor: colorOf(owner.transparentcolor),
      properties: {
        ...(isSolid(tileset, json) && { role: 'wall' }),
        ...(json && own && readProperties(context, json, own)),
      },
    };
  }

  return (id) => {
    if (!tiles.has(id)) {
      const tile = still(id);
      const frames = tile.json?.animation.map(({ tileid, duration }) => ({ tile: still(tileid), duration }));
      tiles.set(id, { ...tile, frames: frames ?? [] });
    }
    return tiles.get(id) as Tile;
  };
}

/** Gives a function that opens a list of tilesets: the map's, or a template's own. They share what they can. */
export function createTilesetOpener(
  context: MapContext,
): (references: readonly [{ firstgid: number; source?: string }, FileNode][]) => Promise<TileOfGid> {
  const opened = new Map<unknown, (id: number) => Tile>();
  return async (references) => {
    const ranges: { firstgid: number; tileOf: (id: number) => Tile }[] = [];
    for (const [{ firstgid, source }, node] of references) {
      const key = source === undefined ? node : `${node.folder}/${source}`;
      const tileOf = opened.get(key) ?? (await openTileset(context, node, source, opened.size));
      opened.set(key, tileOf);
      ranges.push({ firstgid, tileOf });
    }
    ranges.sort((a, b) => b.firstgid - a.firstgid);
    const place = (): SourceLocation => ({ file: context.source.file });
    const stray: Tile = { key: 'none', id: 0, label: '', place, properties: {}, frames: [] };
    return (gid) => {
      const number = numberOf(gid);
      const range = ranges.find(({ firstgid }) => firstgid <= number);
      return {
        tile: range ? range.tileOf(number - range.firstgid) : stray,
        flips: (gid >>> FLAG_SHIFT) & ~1,
      };
    };
  };
}
