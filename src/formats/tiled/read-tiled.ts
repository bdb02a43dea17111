// Maps from the Tiled editor. They are translated into our own level format, and read as that.

import { MAX_CELL_TYPES, type Bitmap, type Level, type TextureName } from '../../level/level.ts';
import { DEFAULT_OPEN_CELL, DEFAULT_WALL, plainWall } from '../default-cells.ts';
import type { Draft } from '../draft.ts';
import { findStart } from '../find-start.ts';
import { LevelError, LimitError } from '../level-error.ts';
import { draftLevel } from '../level-json.ts';
import type { LevelJson } from '../level-schema.ts';
import { checkMapSize } from '../limits.ts';
import type { Source } from '../reader-source.ts';
import { quote } from '../wording.ts';
import { Legend, writeRows } from '../write-grid.ts';
import { boundsOf } from './bounds.ts';
import { readLayers } from './layers.ts';
import { cellOf, createPiles } from './piles.ts';
import { placeThings, type Site } from './place-things.ts';
import { marksWalls, placeTiles } from './place-tiles.ts';
import { readProperties } from './properties.ts';
import { createTileArt } from './tile-art.ts';
import { openTiledFile, type Project } from './tiled-file.ts';
import { defineTiled } from './tiled-schema.ts';

const DEFAULT_FOG_DISTANCE = 24;

function gridOf(
  { bounds: { width, height }, piles: { cells, piles }, art, properties }: Site,
  file: string,
): Pick<LevelJson, 'map' | 'legend'> {
  const used = new Uint8Array(piles.length);
  for (let at = 0; at < cells.length; at++) used[cells[at]] = 1;
  const shown = piles.filter((_, index) => used[index]);
  // A map that paints floors and no walls ends where its floors end.
  const endsWithFloor =
    shown.some(({ floor }) => floor.length > 0) && !shown.some(({ upright }) => upright?.role === 'wall');

  const legend = new Legend();
  const codes = piles.map((pile, index) => {
    if (!used[index]) return 0;
    const cell =
      index === 0 && endsWithFloor && !properties.floor
        ? { wall: properties.wall ?? DEFAULT_WALL }
        : cellOf(pile, art);
    const code = legend.codeOf(cell);
    if (legend.size > MAX_CELL_TYPES)
      throw new LimitError(`the map is over the limit of ${MAX_CELL_TYPES} different cells`, { file });
    return code;
  });
  return { map: writeRows({ width, height, cells }, (index) => codes[index]), legend: legend.cells };
}

/** A map with no start begins on a floor that it paints, and not in the blank space around its rooms. */
function startOnFloor({ bounds, piles: { cells, piles } }: Site): LevelJson['start'] {
  const cellTypes = piles.map(({ floor, upright }) =>
    floor.length > 0 && !upright ? DEFAULT_OPEN_CELL : plainWall(DEFAULT_WALL),
  );
  return cells.some((index) => cellTypes[index] === DEFAULT_OPEN_CELL)
    ? findStart({ ...bounds, cells, cellTypes })
    : undefined;
}

function assemble(
  site: Site,
  { source: { file }, notes }: Project,
  loaded: ReadonlyMap<TextureName, Bitmap>,
): Omit<Level, 'warnings'> {
  const { properties, art, sprites, lights, segments, starts } = site;
  const {
    name,
    sky,
    ambient,
    shading,
    fog: color,
    fogDistance: distance = DEFAULT_FOG_DISTANCE,
  } = properties;
  const json: LevelJson = {
    ...{ ...gridOf(site, file), name, sky, ambient, shading, sprites, lights, segments },
    start: starts[0]?.start ?? startOnFloor(site),
    fog: color ? { color, distance } : undefined,
    textures: art.animations,
  };
  const draft = draftLevel(json, ([key]) => (key === 'start' && starts[0] ? starts[0].place() : { file }));
  notes.push(...draft.notes);
  // Of the images that were read, the level keeps those that it shows whole. The others were only cut up.
  for (const [image, bitmap] of loaded) if (draft.textures.has(image)) art.images.set(image, bitmap);
  return draft.build(art.images, new Set());
}

export async function readTiled(text: string, source: Source): Promise<Draft> {
  const { path, file } = source;
  const project: Project = {
    source,
    schemas: defineTiled(),
    notes: [],
    textures: new Map(),
    parts: new Map(),
  };
  const { notes, textures } = project;
  const root = await openTiledFile(text, path, file, 'map');
  const map = root.read(project.schemas.map);
  const { orientation = 'orthogonal' } = map;
  if (orientation.toLowerCase() !== 'orthogonal')
    throw new LevelError(
      `the map's orientation is ${quote(orientation)}; only orthogonal maps can be opened`,
      root.at('orientation').place(),
    );
  if (!map.infinite) checkMapSize(map.width, map.height, root.place());

  const properties = readProperties(project, { properties: map.properties }, root);
  const { layers, things } = await readLayers(project, map, root);
  const bounds = boundsOf(map, layers);
  checkMapSize(bounds.width, bounds.height, root.place());
  if (bounds.width * bounds.height === 0) throw new LevelError('the map has no cells', root.place());

  return {
    notes,
    textures,
    build(images, standIns) {
      const art = createTileArt(images, standIns, file, notes);
      const piles = createPiles(bounds.width * bounds.height, properties, file);
      const site: Site = {
        map,
        bounds,
        properties,
        art,
        piles,
        sprites: [],
        lights: [],
        segments: [],
        starts: [],
      };
      placeTiles(
        site,
        layers,
        layers.some(marksWalls) || things.some((thing) => thing.properties.role === 'wall'),
      );
      placeThings(site, things);
      return assemble(site, project, images);
    },
  };
}
