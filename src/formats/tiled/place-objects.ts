// Turns a map's objects into the start, lights, sprites, segments, and areas of cells.

import { MAX_HEIGHT, MAX_THINGS, type Point } from '../../level/level.ts';
import { DEFAULT_SPRITE, DEFAULT_WALL } from '../default-cells.ts';
import { LimitError, type SourceLocation } from '../level-error.ts';
import type { LevelJson } from '../level-schema.ts';
import { MAX_TILES } from '../limits.ts';
import type { Rect, MapObject } from './layers.ts';
import type { TileStacks } from './tile-stacks.ts';
import type { Properties } from './properties.ts';
import type { DrawnTile, TileArt } from './tile-art.ts';
import type { MapJson } from './tiled-schema.ts';

type Item<Key extends 'sprites' | 'lights' | 'segments'> = NonNullable<LevelJson[Key]>[number];

/** A level as it is being put together. */
export interface LevelBuilder {
  readonly map: MapJson;
  readonly bounds: Rect;
  readonly properties: Properties;
  readonly art: TileArt;
  readonly stacks: TileStacks;
  readonly sprites: Item<'sprites'>[];
  readonly lights: Item<'lights'>[];
  readonly segments: Item<'segments'>[];
  /** The first start that the user chose, or else the first that the map marks. */
  start?: { readonly camera: NonNullable<LevelJson['start']> } & Pick<Marker, 'place' | 'name' | 'isChosen'>;
}

/** A tile or object that marks a point. `size` is how tall the map draws it, in cells. */
interface Marker {
  readonly at: Point;
  readonly properties: Properties;
  readonly drawnTile?: DrawnTile;
  readonly size?: number;
  readonly angle?: number;
  readonly name?: string;
  readonly place: () => SourceLocation;
  /** Whether its role is the user's choice. */
  readonly isChosen?: boolean;
}

export function placeMarker(
  builder: LevelBuilder,
  { at: [x, y], properties, drawnTile, size = 1, angle, name, place, isChosen }: Marker,
): void {
  const { role, z, color, radius, intensity, flicker, glow } = properties;
  if (role === 'start') {
    if (!builder.start || (isChosen && !builder.start.isChosen))
      builder.start = { camera: { x, y, angle: properties.angle ?? angle }, place, name, isChosen };
    return;
  }
  if (role === 'light') builder.lights.push({ x, y, z, color, radius, intensity, flicker });
  const texture = properties.texture ?? builder.art.textureOf(drawnTile ? [drawnTile] : [], false);
  // A light that has a picture, such as a torch, shows it.
  if (role !== 'light' || texture)
    builder.sprites.push({
      x,
      y,
      z: role === 'light' ? undefined : z,
      texture: texture ?? DEFAULT_SPRITE,
      size: properties.size ?? Math.min(size, MAX_HEIGHT),
      glow: glow ?? (role === 'light' || undefined),
      name,
    });
  if (builder.sprites.length > MAX_THINGS || builder.lights.length > MAX_THINGS)
    throw new LimitError(`the map is over the limit of ${MAX_THINGS} sprites or lights`, place());
}

/** An object's size in pixels, and the way from a pixel of it to the level's cells. */
function frameOf(
  { map, bounds }: LevelBuilder,
  { json, placed, offset }: MapObject,
): { width: number; height: number; toLevel: (x: number, y: number) => Point } {
  const { tileset } = placed?.tile ?? {};
  const width = json.width || (placed ? (tileset?.tilewidth ?? map.tilewidth) : 0);
  const height = json.height || (placed ? (tileset?.tileheight ?? map.tileheight) : 0);
  // A tile hangs from its bottom left corner unless its tileset says otherwise, and any other shape from its top left.
  const alignment = placed
    ? (tileset?.objectalignment ?? 'unspecified').replace('unspecified', 'bottomleft')
    : 'topleft';
  const left = -width * (alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5);
  const top = -height * (alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5);
  const radians = ((json.rotation ?? 0) * Math.PI) / 180;
  // Sines differ between engines in their last digits.
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)].map(
    (value) => Math.round(value * 2 ** 20) / 2 ** 20,
  );
  const toLevel = (x: number, y: number): Point => [
    ((json.x ?? 0) + offset[0] + (left + x) * cos - (top + y) * sin) / map.tilewidth - bounds.x,
    ((json.y ?? 0) + offset[1] + (left + x) * sin + (top + y) * cos) / map.tileheight - bounds.y,
  ];
  return { width, height, toLevel };
}

/** The cells whose centres lie in the box around some points, or else the one cell at its middle. */
function cellsUnder(corners: readonly Point[], { width, height }: Rect): Rect {
  const [[x, across], [y, down]] = [width, height].map((side, axis) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[axis])));
    const middle = Math.floor((low + high) / 2);
    const [from, to] =
      Math.round(low) < Math.round(high) ? [Math.round(low), Math.round(high)] : [middle, middle + 1];
    return [Math.max(0, from), Math.max(0, Math.min(side, to) - Math.max(0, from))];
  });
  return { x, y, width: across, height: down };
}

function addSegments(
  builder: LevelBuilder,
  points: readonly Point[],
  { properties, place }: MapObject,
): void {
  const { texture: wall = builder.properties.wall, bottom, top = properties.height } = properties;
  for (let i = 1; i < points.length; i++)
    builder.segments.push({ from: points[i - 1], to: points[i], wall, bottom, top });
  if (builder.segments.length > MAX_THINGS)
    throw new LimitError(`the map is over the limit of ${MAX_THINGS} segments`, place());
}

export function placeObjects(builder: LevelBuilder, mapObjects: readonly MapObject[]): void {
  const { map, bounds, stacks } = builder;
  let room = MAX_TILES;
  for (const mapObject of mapObjects) {
    const { json, properties, placed, visible, place } = mapObject;
    const { role } = properties;
    const { width, height, toLevel } = frameOf(builder, mapObject);
    const drawnTile =
      placed && visible ? { ...placed, opacity: mapObject.opacity, tints: mapObject.tints } : undefined;
    const corners = [toLevel(0, 0), toLevel(width, 0), toLevel(width, height), toLevel(0, height)];
    const line = json.polyline ?? (json.polygon && [...json.polygon, ...json.polygon.slice(0, 1)]);
    const setsCells = (['floorHeight', 'ceilingHeight', 'floor', 'ceiling'] as const).some(
      (key) => key in properties,
    );

    if (line) {
      // A line with a class of the game's own, such as a patrol, is no wall.
      const points = line.map(({ x, y }) => toLevel(x, y));
      if (role === 'wall' || !(role || json.class || json.type)) addSegments(builder, points, mapObject);
    } else if (role === 'start' || role === 'light' || role === 'sprite' || (!role && placed)) {
      // Seen from above, a tall picture stands on the cell at its foot.
      const at = toLevel(width / 2, placed ? height - Math.min(height, map.tileheight) / 2 : height / 2);
      const size = placed ? height / map.tileheight : undefined;
      const [angle, name] = [json.rotation || undefined, json.name || undefined];
      placeMarker(builder, { at, properties, drawnTile, size, angle, name, place });
    } else if (role === 'wall' && (json.rotation ?? 0) % 90 !== 0) {
      addSegments(builder, [...corners, corners[0]], mapObject);
    } else if (role || setsCells) {
      const area = cellsUnder(corners, bounds);
      if ((room -= area.width * area.height) < 0)
        throw new LimitError(`the objects cover over the limit of ${MAX_TILES} cells together`, place());
      // A wall that is drawn as a plain shape must not take the texture of the floor under it.
      const texture =
        properties.texture ??
        (role === 'wall' && visible && !drawnTile ? (builder.properties.wall ?? DEFAULT_WALL) : undefined);
      const add = stacks.adder({
        role,
        drawnTile,
        properties: texture ? { ...properties, texture } : properties,
      });
      for (let y = area.y; y < area.y + area.height; y++)
        for (let x = area.x; x < area.x + area.width; x++) add(y * bounds.width + x);
    }
  }
}
