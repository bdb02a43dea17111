// From a level back to its file, with doors, lifts, sprites and lights as they are now.

import type { CellType, Level } from '../level/level.ts';
import { passagesOf } from '../level/portals.ts';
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

/** A game may keep its own data on the level's objects, for which the file has no place. */
const pick = <Item>(item: Item, ...keys: (keyof Item)[]): object =>
  Object.fromEntries(keys.map((key) => [key, item[key]]));

/** A file may use a reflective texture only on the faces of cells, so other uses get a copy with `reflect: 0`. */
function withMatteCopies(level: Level, json: LevelJson): LevelJson {
  const { textures } = json;
  if (!textures) return json;
  visitMatteUses(json, (name) => {
    if (!finishOf(level, name).reflect) return;
    // The word goes first, because a name that starts with `#` must be a colour.
    let copy = `matte ${name}`;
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

  const { name, sun, lights } = level;
  const lists = {
    segments: [...level.segments].map((segment) =>
      pick(segment, 'from', 'to', 'wall', 'bottom', 'top', 'lid'),
    ),
    decals: [...level.decals].map((decal) => pick(decal, 'x', 'y', 'z', 'face', 'texture', 'size')),
    sprites: level.sprites.map((sprite) =>
      pick(sprite, 'x', 'y', 'z', 'texture', 'size', 'angle', 'opacity', 'glow', 'since', 'name', 'data'),
    ),
    lights: lights.map((light) => ({
      ...pick(light, 'x', 'y', 'z', 'color', 'radius', 'intensity', 'flicker', 'cone'),
      ...(light.cone !== undefined && pick(light, 'angle', 'pitch')),
    })),
    // Each open portal has two passages, and one that is shut has none.
    portals: [...passagesOf(level).values()]
      .filter((_, index) => index % 2 === 0)
      .map(({ from, to }) => ({ from: pick(from, 'x', 'y', 'face'), to: pick(to, 'x', 'y', 'face') })),
  };
  const json = {
    version: LEVEL_VERSION,
    name,
    map,
    legend: legend.cells,
    ...pick(level, 'start', 'sky', 'background', 'fog', 'shading', 'ambientOcclusion'),
    sun: sun && pick(sun, 'angle', 'elevation', 'color', 'intensity'),
    // With lights or a sun, a file's default `ambient` is dim, while a level's is always white.
    ambient: level.ambient ?? (lights.length > 0 || sun ? '#ffffff' : undefined),
    textures: level.textures.size > 0 ? Object.fromEntries(level.textures) : undefined,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
  // The round trip makes a deep copy, and drops the keys whose value is `undefined`.
  return withMatteCopies(level, JSON.parse(JSON.stringify(json)) as LevelJson);
}
