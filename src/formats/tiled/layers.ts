// Flattens a map's tree of layers into tile layers and objects, with what they inherit from groups and templates.

import { clamp } from '../../level/scalar.ts';
import { LimitError, type Place } from '../level-error.ts';
import { MAX_KINDS, MAX_TILES } from '../limits.ts';
import { namesCollision, namesPassable, namesSpawns, namesStart, roleOf } from './names.ts';
import { colorOf, readProperties, type Properties } from './properties.ts';
import { decodeTiles } from './tile-data.ts';
import { openPart, type Project, type Spot } from './tiled-file.ts';
import type { LayerJson, MapJson, ObjectJson } from './tiled-schema.ts';
import { createTilesetOpener, type Placed, type TileOfGid } from './tilesets.ts';

/** A rectangle of cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a layer hands down. */
export interface Look {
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

export interface TileLayer extends Look {
  readonly name: string;
  readonly chunks: readonly (Area & { readonly gids: Uint32Array })[];
  /** Each tile that it holds, by its number. */
  readonly tiles: ReadonlyMap<number, Placed>;
}

export interface Thing extends Look {
  /** With its template's values, and its own over them. */
  readonly json: ObjectJson;
  readonly placed?: Placed;
  readonly place: () => Place;
}

function lookOf(project: Project, json: LayerJson, spot: Spot, above: Look): Look {
  const own = readProperties(project, { ...json, type: undefined }, spot);
  const isPassable = above.isPassable || [json.class, json.name].some(namesPassable);
  const inherited = isPassable && above.properties.role === 'wall' ? undefined : above.properties.role;
  const role = own.role ?? roleOf(json.name) ?? inherited;
  const tint = colorOf(json.tintcolor);
  const isCollision = [json.class, json.name].some(namesCollision) || (above.isCollision && role === 'wall');
  const opacity = above.opacity * clamp(json.opacity, 0, 1);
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

const isBareMark = ({ json, placed, properties }: Thing): boolean =>
  !(json.name || json.class || json.type || json.polyline || json.polygon || placed || properties.role);

export async function readLayers(
  project: Project,
  map: MapJson,
  root: Spot,
): Promise<{ layers: TileLayer[]; things: Thing[]; hidden: string[] }> {
  const { source, schemas } = project;
  const openTilesets = createTilesetOpener(project);
  const tileOf = await openTilesets(
    map.tilesets.map((reference, index) => [reference, root.at('tilesets', index)]),
  );
  const templates = new Map<Spot, { json: ObjectJson; properties: Properties; tileOf: TileOfGid }>();
  const [layers, things]: [TileLayer[], Thing[]] = [[], []];
  const spawns: Thing[] = [];
  const hiddenStarts: Thing[] = [];
  /** The names of the layers that are left out. */
  const hidden: string[] = [];
  let room = MAX_TILES;

  async function readTiles(json: LayerJson, spot: Spot, look: Look): Promise<TileLayer> {
    await source.pace(`Reading the layer ${json.name ?? ''}`);
    const { data, width = map.width, height = map.height } = json;
    // An empty layer of an infinite map has no chunk, and in XML an empty `data`.
    const isEmpty = data === undefined || (map.infinite && !/\w/.test(String(data.slice(0, 256))));
    const parts = isEmpty ? json.chunks : [{ x: 0, y: 0, width, height, data }];
    room -= parts.reduce((sum, part) => sum + part.width * part.height, 0);
    if (room < 0)
      throw new LimitError(`the layers are over the limit of ${MAX_TILES} tiles together`, spot.place());

    const [shiftX, shiftY] = [look.offset[0] / map.tilewidth, look.offset[1] / map.tileheight].map(
      Math.round,
    );
    const chunks = [];
    const tiles = new Map<number, Placed>();
    for (const [index, { data: encoded, ...area }] of parts.entries()) {
      const gids = await decodeTiles(
        encoded,
        area.width * area.height,
        json,
        (isEmpty ? spot.at('chunks', index) : spot).place,
      );
      for (let i = 0; i < gids.length; i++)
        if (
          gids[i] !== 0 &&
          (i === 0 || gids[i] !== gids[i - 1]) &&
          !tiles.has(gids[i]) &&
          tiles.set(gids[i], tileOf(gids[i])).size > MAX_KINDS
        )
          throw new LimitError(`the layer is over the limit of ${MAX_KINDS} different tiles`, spot.place());
      chunks.push({ ...area, x: area.x + shiftX, y: area.y + shiftY, gids });
    }
    return { ...look, name: json.name ?? '', chunks, tiles };
  }

  async function templateOf(
    { template: written }: ObjectJson,
    from: Spot,
  ): Promise<ReturnType<typeof templates.get>> {
    const spot = written ? await openPart(project, 'template', written, from) : undefined;
    if (spot && !templates.has(spot)) {
      const { object: json, tileset } = spot.read(schemas.template);
      const properties = readProperties(project, json, spot.at('object'));
      templates.set(spot, {
        json,
        properties,
        tileOf: await openTilesets(tileset ? [[tileset, spot.at('tileset')]] : []),
      });
    }
    return spot && templates.get(spot);
  }

  async function readThing(own: ObjectJson, spot: Spot, look: Look): Promise<Thing> {
    const template = await templateOf(own, spot);
    const json = { ...template?.json, ...own };
    const placed = json.gid ? (own.gid || !template ? tileOf : template.tileOf)(json.gid) : undefined;
    const properties = {
      ...placed?.tile.properties,
      ...template?.properties,
      ...readProperties(project, own, spot),
    };
    // A class that we don't know says that the object is something of the game's own, whatever it is called.
    const role =
      properties.role ?? (json.class || json.type ? undefined : (look.properties.role ?? roleOf(json.name)));
    return {
      ...look,
      properties: { ...look.properties, ...properties, role },
      json,
      placed,
      place: spot.place,
    };
  }

  async function walk(parent: Spot, count: number, above: Look): Promise<void> {
    for (let index = 0; index < count; index++) {
      const spot = parent.at('layers', index);
      const json = spot.read(schemas.layer);
      const look = lookOf(project, json, spot, above);
      await walk(spot, json.layers.length, look);
      // Layers that say what is solid are mostly hidden. Other hidden layers are left out, but for a start in them.
      const counts = look.visible || look.isCollision;
      const hasTiles = json.data !== undefined || json.chunks.length > 0;
      if (hasTiles && counts) layers.push(await readTiles(json, spot, look));
      else if (hasTiles) hidden.push(json.name ?? '');
      // What scrolls at its own speed is a backdrop, and has no place on the ground.
      if (!look.properties.role && (json.parallaxx !== 1 || json.parallaxy !== 1)) continue;
      for (const [rank, object] of json.objects.entries()) {
        const isShown = counts && object.visible !== false;
        const ownRole = roleOf(object.class || object.type || object.name);
        if (!isShown && ownRole !== 'start' && look.properties.role !== 'start' && !namesSpawns(json.name))
          continue;
        const thing = await readThing(object, spot.at('objects', rank), look);
        if (isShown) things.push(thing);
        else if (thing.properties.role === 'start') hiddenStarts.push(thing);
        if (namesSpawns(json.name) && isBareMark(thing)) spawns.push(thing);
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
  things.push(...hiddenStarts);
  // Sprites and spawns include enemies, so any object that is marked as the start comes first.
  const standIn =
    things.find(
      ({ properties, json }) =>
        properties.role === 'sprite' && !json.class && !json.type && namesStart(json.name),
    ) ?? spawns.at(0);
  if (!standIn || things.some(({ properties }) => properties.role === 'start'))
    return { layers, things, hidden };
  const start: Thing = { ...standIn, properties: { ...standIn.properties, role: 'start' } };
  return { layers, things: [...things.filter((thing) => thing !== standIn), start], hidden };
}
