// Flattens a map's tree of layers into tile layers and objects, with what they inherit from groups and templates.

import { clamp } from '../../level/scalar.ts';
import { LimitError, type SourceLocation } from '../level-error.ts';
import { MAX_KINDS, MAX_TILES } from '../limits.ts';
import { namesCollision, namesPassable, namesSpawns, namesStart, roleOf } from './names.ts';
import { colorOf, readProperties, type Properties } from './properties.ts';
import { decodeTiles } from './tile-data.ts';
import { openPart, type MapContext, type FileNode } from './tiled-file.ts';
import type { LayerJson, MapJson, ObjectJson } from './tiled-schema.ts';
import { createTilesetOpener, type PlacedTile, type TileOfGid } from './tilesets.ts';

/** A rectangle of cells. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a layer passes on to its tiles, objects and child layers. */
export interface LayerStyle {
  readonly properties: Properties;
  /** Whether its tiles are drawn. Those of a see-through collision layer are marks for the map's author. */
  readonly visible: boolean;
  /** Its name, or that of its group, says that it marks what is solid. */
  readonly isCollision: boolean;
  /** Its name says that it is not solid, so no walls are guessed in it. */
  readonly isPassable: boolean;
  readonly opacity: number;
  readonly tints: readonly string[];
  /** In pixels. */
  readonly offset: readonly [x: number, y: number];
}

export interface TileLayer extends LayerStyle {
  readonly name: string;
  readonly chunks: readonly (Rect & { readonly gids: Uint32Array })[];
  /** Each tile that it holds, by its number. */
  readonly tiles: ReadonlyMap<number, PlacedTile>;
}

export interface MapObject extends LayerStyle {
  /** With its template's values, and its own over them. */
  readonly json: ObjectJson;
  readonly placed?: PlacedTile;
  readonly place: () => SourceLocation;
}

function styleOf(context: MapContext, json: LayerJson, node: FileNode, above: LayerStyle): LayerStyle {
  const own = readProperties(context, { ...json, type: undefined }, node);
  const isPassable = above.isPassable || [json.class, json.name].some(namesPassable);
  const inherited = isPassable && above.properties.role === 'wall' ? undefined : above.properties.role;
  const role = own.role ?? roleOf(json.name) ?? inherited;
  const tint = colorOf(json.tintcolor);
  const isCollision = [json.class, json.name].some(namesCollision) || (above.isCollision && role === 'wall');
  const opacity = above.opacity * clamp(json.opacity);
  return {
    properties: { ...above.properties, ...own, role },
    visible: above.visible && json.visible !== false && (isCollision ? opacity === 1 : opacity > 0),
    isCollision,
    isPassable,
    opacity,
    tints: tint ? [...above.tints, tint] : above.tints,
    offset: [above.offset[0] + json.offsetx, above.offset[1] + json.offsety],
  };
}

const isUnlabelled = ({ json, placed, properties }: MapObject): boolean =>
  !(json.name || json.class || json.type || json.polyline || json.polygon || placed || properties.role);

export async function readLayers(
  context: MapContext,
  map: MapJson,
  root: FileNode,
): Promise<{ layers: TileLayer[]; mapObjects: MapObject[]; hidden: string[] }> {
  const { source, schemas } = context;
  const openTilesets = createTilesetOpener(context);
  const tileOf = await openTilesets(
    map.tilesets.map((reference, index) => [reference, root.at('tilesets', index)]),
  );
  const templates = new Map<FileNode, { json: ObjectJson; properties: Properties; tileOf: TileOfGid }>();
  const [layers, mapObjects]: [TileLayer[], MapObject[]] = [[], []];
  const spawns: MapObject[] = [];
  const hiddenStarts: MapObject[] = [];
  /** The names of the layers that are left out. */
  const hidden: string[] = [];
  let room = MAX_TILES;

  async function readTiles(json: LayerJson, node: FileNode, style: LayerStyle): Promise<TileLayer> {
    await source.checkpoint(`Reading the layer ${json.name ?? ''}`);
    const { data, width = map.width, height = map.height } = json;
    // An empty layer of an infinite map has no chunk, and in XML an empty `data`.
    const isEmpty = data === undefined || (map.infinite && !/\w/.test(String(data.slice(0, 256))));
    const parts = isEmpty ? json.chunks : [{ x: 0, y: 0, width, height, data }];
    room -= parts.reduce((sum, part) => sum + part.width * part.height, 0);
    if (room < 0)
      throw new LimitError(`the layers are over the limit of ${MAX_TILES} tiles together`, node.place());

    const [shiftX, shiftY] = [style.offset[0] / map.tilewidth, style.offset[1] / map.tileheight].map(
      Math.round,
    );
    const chunks = [];
    const tiles = new Map<number, PlacedTile>();
    for (const [index, { data: encoded, ...area }] of parts.entries()) {
      const { place } = isEmpty ? node.at('chunks', index) : node;
      const gids = await decodeTiles(encoded, area.width * area.height, json, place);
      for (let i = 0; i < gids.length; i++) {
        if (gids[i] === 0 || (i > 0 && gids[i] === gids[i - 1]) || tiles.has(gids[i])) continue;
        if (tiles.set(gids[i], tileOf(gids[i])).size > MAX_KINDS)
          throw new LimitError(`the layer is over the limit of ${MAX_KINDS} different tiles`, node.place());
      }
      chunks.push({ ...area, x: area.x + shiftX, y: area.y + shiftY, gids });
    }
    return { ...style, name: json.name ?? '', chunks, tiles };
  }

  async function templateOf(
    { template: written }: ObjectJson,
    from: FileNode,
  ): Promise<ReturnType<typeof templates.get>> {
    const node = written ? await openPart(context, 'template', written, from) : undefined;
    if (node && !templates.has(node)) {
      const { object: json, tileset } = node.read(schemas.template);
      const properties = readProperties(context, json, node.at('object'));
      templates.set(node, {
        json,
        properties,
        tileOf: await openTilesets(tileset ? [[tileset, node.at('tileset')]] : []),
      });
    }
    return node && templates.get(node);
  }

  async function readObject(own: ObjectJson, node: FileNode, style: LayerStyle): Promise<MapObject> {
    const template = await templateOf(own, node);
    const json = { ...template?.json, ...own };
    const placed = json.gid ? (own.gid || !template ? tileOf : template.tileOf)(json.gid) : undefined;
    const properties = {
      ...placed?.tile.properties,
      ...template?.properties,
      ...readProperties(context, own, node),
    };
    // A class that we don't know says that the object is something of the game's own, whatever it is called.
    const role =
      properties.role ?? (json.class || json.type ? undefined : (style.properties.role ?? roleOf(json.name)));
    return {
      ...style,
      properties: { ...style.properties, ...properties, role },
      json,
      placed,
      place: node.place,
    };
  }

  async function walk(parent: FileNode, count: number, above: LayerStyle): Promise<void> {
    for (let index = 0; index < count; index++) {
      const node = parent.at('layers', index);
      const json = node.read(schemas.layer);
      const style = styleOf(context, json, node, above);
      await walk(node, json.layers.length, style);
      // Layers that say what is solid are mostly hidden. Other hidden layers are left out, but for a start in them.
      const counts = style.visible || style.isCollision;
      const hasTiles = json.data !== undefined || json.chunks.length > 0;
      if (hasTiles && counts) layers.push(await readTiles(json, node, style));
      else if (hasTiles) hidden.push(json.name ?? '');
      // What scrolls at its own speed is a backdrop, and has no place on the ground.
      if (!style.properties.role && (json.parallaxx !== 1 || json.parallaxy !== 1)) continue;
      for (const [order, object] of json.objects.entries()) {
        const isShown = counts && object.visible !== false;
        const ownRole = roleOf(object.class || object.type || object.name);
        if (!isShown && ownRole !== 'start' && style.properties.role !== 'start' && !namesSpawns(json.name))
          continue;
        const mapObject = await readObject(object, node.at('objects', order), style);
        if (isShown) mapObjects.push(mapObject);
        else if (mapObject.properties.role === 'start') hiddenStarts.push(mapObject);
        if (namesSpawns(json.name) && isUnlabelled(mapObject)) spawns.push(mapObject);
      }
    }
  }

  await walk(root, map.layers.length, {
    properties: {},
    visible: true,
    isCollision: false,
    isPassable: false,
    opacity: 1,
    tints: [],
    offset: [0, 0],
  });
  mapObjects.push(...hiddenStarts);
  // Sprites and spawns include enemies, so any object that is marked as the start comes first.
  const fallbackStart =
    mapObjects.find(
      ({ properties, json }) =>
        properties.role === 'sprite' && !json.class && !json.type && namesStart(json.name),
    ) ?? spawns.at(0);
  if (!fallbackStart || mapObjects.some(({ properties }) => properties.role === 'start'))
    return { layers, mapObjects, hidden };
  const start: MapObject = { ...fallbackStart, properties: { ...fallbackStart.properties, role: 'start' } };
  return {
    layers,
    mapObjects: [...mapObjects.filter((mapObject) => mapObject !== fallbackStart), start],
    hidden,
  };
}
