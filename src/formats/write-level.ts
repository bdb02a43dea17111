// From a level back to its file, with doors, lifts, sprites and lights as they are now.

import type { CellType, Level } from '../level/level.ts';
import { LEVEL_VERSION, type CellJson, type LevelJson } from './level-schema.ts';

const WALL_SYMBOLS = '#ABCDEFGHIJKLMNOPQRSTUVWXYZ@%&$';
const OPEN_SYMBOLS = ".abcdefghijklmnopqrstuvwxyz0123456789,:;_-~'";
/** Past those come the CJK ideographs: there are enough, and each is one code unit. */
const MORE_SYMBOLS = 0x4e00;

function cellToJson(type: CellType): CellJson {
  if (type.kind === 'open') {
    const { floor, ceiling, side, floorHeight, ceilingHeight, door, pane, lift } = type;
    return { floor, ceiling, side, floorHeight, ceilingHeight, door, pane, lift };
  }
  const { north, south, east, west, top, height, push } = type;
  const plain = north === south && north === east && north === west;
  return {
    wall: plain ? north : { north, south, east, west },
    top: top === north ? undefined : top,
    height,
    push,
  };
}

/** `buildLevel(levelToJson(level), level.images)` draws the same as `level`. */
export function levelToJson(level: Level): LevelJson {
  const legend: Record<string, CellJson> = {};
  const symbols = new Map<string, string>();
  const spare = { wall: [...WALL_SYMBOLS], open: [...OPEN_SYMBOLS] };
  const symbolOf = (type: CellType): string => {
    const cell = cellToJson(type);
    const key = JSON.stringify(cell);
    if (!symbols.has(key)) {
      const symbol = spare[type.kind].shift() ?? String.fromCharCode(MORE_SYMBOLS + symbols.size);
      symbols.set(key, symbol);
      legend[symbol] = cell;
    }
    return symbols.get(key) as string;
  };

  const codes: number[] = [];
  const { width, height, cells, cellTypes, openings } = level;
  const map = Array.from({ length: height }, (_, y) => {
    const row = cells.slice(y * width, (y + 1) * width).map((index, x) => {
      const type = cellTypes[index];
      if (type.kind === 'open' && type.door) {
        return symbolOf({
          ...type,
          door: { ...type.door, open: openings.get(y * width + x) ?? type.door.open },
        }).charCodeAt(0);
      }
      return (codes[index] ??= symbolOf(type).charCodeAt(0));
    });
    return String.fromCharCode(...row);
  });

  const { name, start, sky, background, fog, ambient, shading, lights } = level;
  // A game may keep its own data on these objects, for which the file has no place.
  const lists = {
    segments: [...level.segments].map(({ from, to, wall, bottom, top }) => ({ from, to, wall, bottom, top })),
    decals: [...level.decals].map(({ x, y, z, face, texture, size }) => ({ x, y, z, face, texture, size })),
    sprites: level.sprites.map(({ x, y, z, texture, size, angle, opacity, glow, since, name }) => ({
      x,
      y,
      z,
      texture,
      size,
      angle,
      opacity,
      glow,
      since,
      name,
    })),
    lights: lights.map(({ x, y, z, color, radius, intensity, flicker }) => ({
      x,
      y,
      z,
      color,
      radius,
      intensity,
      flicker,
    })),
  };
  const json = {
    ...{ version: LEVEL_VERSION, name, map, legend, start, sky, background, fog, shading },
    // A file with lights and no ambient light gets a dim one, where a level without gets white.
    ambient: ambient ?? (lights.length > 0 ? '#ffffff' : undefined),
    textures: level.textures.size > 0 ? Object.fromEntries(level.textures) : undefined,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
  // This also drops the keys that have no value, and cuts every tie to the level.
  return JSON.parse(JSON.stringify(json)) as LevelJson;
}
