// Maps from the Tiled editor. They are translated into our own level format, and read as that.

import { toUint8Array } from 'js-base64';
import { MAX_CELL_TYPES, type Bitmap, type TextureName } from '../../level/level.ts';
import { DEFAULT_OPEN_CELL, DEFAULT_WALL, plainWall } from '../default-cells.ts';
import type { BuiltLevel, ParsedLevel, ReaderInput } from '../draft.ts';
import { findStart } from '../find-start.ts';
import { countCells } from '../grid.ts';
import { chosenRoles, describeStart, EMPTY, type LegendEntry, type Role } from '../legend.ts';
import { LevelError, LimitError } from '../level-error.ts';
import { draftLevel } from '../level-json.ts';
import type { LevelJson } from '../level-schema.ts';
import { checkMapSize } from '../limits.ts';
import { listOf, quote } from '../wording.ts';
import { Legend, writeRows } from '../json/write-grid.ts';
import { boundsOf } from './bounds.ts';
import { jsonInScript } from './exported-script.ts';
import { readLayers } from './layers.ts';
import { cellOf, createTileStacks } from './tile-stacks.ts';
import { placeObjects, type LevelBuilder } from './place-objects.ts';
import { marksWalls, placeTiles } from './place-tiles.ts';
import { readProperties } from './properties.ts';
import { createTileArt } from './tile-art.ts';
import { openTiledFile, type MapContext } from './tiled-file.ts';
import { defineTiled } from './tiled-schema.ts';

const DEFAULT_FOG_DISTANCE = 24;

/** The legend's entry for the cells with nothing on them. A map that paints floors and no walls ends with its floors. */
function emptyCells(
  { stacks: { stacks }, properties }: LevelBuilder,
  counts: Int32Array,
  chosen?: Role,
): LegendEntry {
  const shown = stacks.filter((_, index) => counts[index] > 0);
  const endsWithFloor =
    shown.some(({ floor }) => floor.length > 0) && !shown.some(({ structure }) => structure?.role === 'wall');
  const isWall = chosen ? chosen === 'wall' : endsWithFloor && !properties.floor;
  return { symbol: EMPTY, count: counts[0], role: isWall ? 'wall' : 'floor' };
}

function gridOf(
  { bounds: { width, height }, stacks: { cells, stacks }, art, properties }: LevelBuilder,
  counts: Int32Array,
  isEmptyWall: boolean,
  file: string,
): Pick<LevelJson, 'map' | 'legend'> {
  const legend = new Legend();
  const codes = stacks.map((stack, index) => {
    if (counts[index] === 0) return 0;
    const cell = index === 0 && isEmptyWall ? { wall: properties.wall ?? DEFAULT_WALL } : cellOf(stack, art);
    const code = legend.codeOf(cell);
    if (legend.size > MAX_CELL_TYPES)
      throw new LimitError(`the map is over the limit of ${MAX_CELL_TYPES} different cells`, { file });
    return code;
  });
  return { map: writeRows({ width, height, cells }, (index) => codes[index]), legend: legend.cells };
}

/** A map with no start begins on a floor that it paints, and not in the blank space around its rooms. */
function startOnFloor({ bounds, stacks: { cells, stacks } }: LevelBuilder): LevelJson['start'] {
  const cellTypes = stacks.map(({ floor, structure }) =>
    floor.length > 0 && !structure ? DEFAULT_OPEN_CELL : plainWall(DEFAULT_WALL),
  );
  return cells.some((index) => cellTypes[index] === DEFAULT_OPEN_CELL)
    ? findStart({ ...bounds, cells, cellTypes })
    : undefined;
}

function assemble(
  builder: LevelBuilder,
  { source: { file }, diagnostics }: MapContext,
  loaded: ReadonlyMap<TextureName, Bitmap>,
  emptyRole?: Role,
): BuiltLevel {
  const { bounds, stacks, properties, art, sprites, lights, segments, start } = builder;
  const counts = countCells({ ...bounds, cells: stacks.cells, cellTypes: stacks.stacks });
  const empty = emptyCells(builder, counts, emptyRole);
  const {
    name,
    sky,
    ambient,
    shading,
    fog: color,
    fogDistance: distance = DEFAULT_FOG_DISTANCE,
  } = properties;
  const json: LevelJson = {
    ...gridOf(builder, counts, empty.role === 'wall', file),
    ...{ name, sky, ambient, shading, sprites, lights, segments },
    start: start?.camera ?? startOnFloor(builder),
    fog: color ? { color, distance } : undefined,
    textures: art.animations,
  };
  const draft = draftLevel(json, ([key]) => (key === 'start' && start ? start.place() : { file }));
  diagnostics.push(...draft.diagnostics);
  // Of the images that were read, the level keeps those that it shows whole. The others were only cut up.
  for (const [image, bitmap] of loaded) if (draft.textures.has(image)) art.images.set(image, bitmap);
  const level = draft.build(art.images, new Set());
  const marker = start && (start.name ? `the object ${quote(start.name)}` : 'marked in the map');
  return { ...level, legend: empty.count > 0 ? [empty] : [], guesses: [describeStart(level.start, marker)] };
}

export async function readTiled(text: string, source: ReaderInput): Promise<ParsedLevel> {
  const { path, file } = source;
  const context: MapContext = {
    source,
    schemas: defineTiled(),
    diagnostics: [],
    textures: new Map(),
    embedded: new Map(),
    parts: new Map(),
  };
  const { diagnostics, textures } = context;
  const data = /^\s*[<{]|^\s*$/.test(text) ? text : jsonInScript(text);
  const root = await openTiledFile(data, path, file, 'map');
  const map = root.read(context.schemas.map);
  const { orientation = 'orthogonal' } = map;
  if (orientation.toLowerCase() !== 'orthogonal')
    throw new LevelError(
      `the map's orientation is ${quote(orientation)}; only orthogonal maps can be opened`,
      root.at('orientation').place(),
    );
  if (!map.infinite) checkMapSize(map.width, map.height, root.place());

  const properties = readProperties(context, { properties: map.properties }, root);
  const { layers, mapObjects, hidden } = await readLayers(context, map, root);
  const bounds = boundsOf(map, layers);
  checkMapSize(bounds.width, bounds.height, root.place());
  if (bounds.width * bounds.height === 0) throw new LevelError('the map has no cells', root.place());

  return {
    diagnostics,
    textures,
    embedded: new Map(
      [...context.embedded].map(([url, name]) => [name, () => toUint8Array(url.slice(url.indexOf(',') + 1))]),
    ),
    build(images, placeholders) {
      const art = createTileArt(images, placeholders, file, diagnostics);
      const stacks = createTileStacks(bounds.width * bounds.height, properties, file);
      const things = { sprites: [], lights: [], segments: [] };
      const builder: LevelBuilder = { map, bounds, properties, art, stacks, ...things };
      const chosen = chosenRoles(source.roles);
      const hasWalls =
        layers.some(marksWalls) || mapObjects.some((mapObject) => mapObject.properties.role === 'wall');
      const entries = placeTiles(builder, layers, hasWalls, chosen);
      placeObjects(builder, mapObjects);
      const { legend = [], guesses = [], ...level } = assemble(builder, context, images, chosen.get(EMPTY));
      const leftOut = hidden.length > 0 ? [`Hidden layers are left out: ${listOf(hidden.map(quote))}.`] : [];
      return { ...level, legend: [...entries, ...legend], guesses: [...leftOut, ...guesses] };
    },
  };
}
