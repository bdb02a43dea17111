// From a level back to its file, with doors, lifts, sprites and lights as they are now.

import type { CellType, Level, WallFace } from '../level/level.ts';
import { workingPortals } from '../level/portal-faults.ts';
import { finishOf } from '../level/textures.ts';
import { LEVEL_VERSION, type CellJson, type LevelJson } from './level-schema.ts';
import { visitMatteUses } from './json/matte-uses.ts';
import { Legend, writeRows } from './json/write-grid.ts';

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

const faceToJson = ({ x, y, face }: WallFace): WallFace => ({ x, y, face });

/** A file may not put a mirror's texture where it cannot reflect, so there it gets a copy that does not. */
function withMatteCopies(level: Level, json: LevelJson): LevelJson {
  const { textures } = json;
  if (!textures) return json;
  visitMatteUses(json, (name) => {
    if (!finishOf(level, name).reflect) return;
    let copy = `${name} matte`;
    while (level.textures.has(copy) || level.images.has(copy)) copy += '+';
    textures[copy] = { ...textures[name], reflect: 0 };
    return copy;
  });
  return json;
}

/** `buildLevel(levelToJson(level), level.images)` draws the same as `level`. */
export function levelToJson(level: Level): LevelJson {
  const legend = new Legend();
  const codes: number[] = [];
  const map = writeRows(level, (index, at) => {
    const type = level.cellTypes[index];
    if (type.kind === 'wall' || !type.door) return (codes[index] ??= legend.codeOf(cellToJson(type)));
    const open = level.openings.get(at) ?? type.door.open;
    return legend.codeOf(cellToJson({ ...type, door: { ...type.door, open } }));
  });

  const { name, start, sky, background, fog, ambient, shading, ambientOcclusion, sun, lights } = level;
  // A game may keep its own data on these objects, for which the file has no place.
  const lists = {
    segments: [...level.segments].map(({ from, to, wall, bottom, top, lid }) => ({
      from,
      to,
      wall,
      bottom,
      top,
      lid,
    })),
    decals: [...level.decals].map(({ x, y, z, face, texture, size }) => ({ x, y, z, face, texture, size })),
    sprites: level.sprites.map(({ x, y, z, texture, size, angle, opacity, glow, since, name, data }) => ({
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
      data,
    })),
    lights: lights.map(({ x, y, z, color, radius, intensity, flicker, cone, angle, pitch }) => ({
      x,
      y,
      z,
      color,
      radius,
      intensity,
      flicker,
      cone,
      ...(cone !== undefined && { angle, pitch }),
    })),
    portals: workingPortals(level).map(({ from, to }) => ({ from: faceToJson(from), to: faceToJson(to) })),
  };
  const json = {
    ...{ version: LEVEL_VERSION, name, map, legend: legend.cells, start, sky, background, fog, shading },
    ambientOcclusion,
    sun: sun && { angle: sun.angle, elevation: sun.elevation, color: sun.color, intensity: sun.intensity },
    // A file with lights and no ambient light gets a dim one, where a level without gets white.
    ambient: ambient ?? (lights.length > 0 || sun ? '#ffffff' : undefined),
    textures: level.textures.size > 0 ? Object.fromEntries(level.textures) : undefined,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
  // This also drops the keys that have no value, and cuts every tie to the level.
  return withMatteCopies(level, JSON.parse(JSON.stringify(json)) as LevelJson);
}
