// Changes a level's cells, doors, segments and decals in play. The cost does not depend on the map's size.
// Each change shows in the next frame, and one that is refused leaves the level as it was.

import { checkedType, indexOfType, keyOf } from './cell-types.ts';
import { checked, checkWord } from './checked.ts';
import { changesOf } from './changes.ts';
import * as L from './level.ts';
import { checkTexture } from './textures.ts';

/** Throws for a point outside the map. */
function checkedIndex(level: L.Level, x: number, y: number): number {
  if (!L.isInside(level, x, y))
    throw new RangeError(`(${x}, ${y}) is outside the ${level.width}x${level.height} map`);
  return L.cellIndexAt(level, x, y);
}

const doorKeyOf = (type: L.CellType): string | undefined =>
  type.kind === 'open' && type.door ? keyOf(type.door) : undefined;

/** Replaces a cell. If its door is unchanged, it stays as far open as it is; a new door starts at its `open`. */
export function setCell(level: L.Level, x: number, y: number, type: L.CellType): void {
  const index = checkedIndex(level, x, y);
  const door = doorKeyOf(level.cellTypes[level.cells[index]]);
  level.cells[index] = indexOfType(level, checkedType(level, type));
  if (doorKeyOf(level.cellTypes[level.cells[index]]) !== door)
    (level.openings as Map<number, number>).delete(index);
  changesOf(level).record({ kind: 'cell', x: Math.floor(x), y: Math.floor(y) });
}

/** Moves the floor or the ceiling of an open cell, or with `floor` the top of a wall. */
export function setHeights(
  level: L.Level,
  x: number,
  y: number,
  { floor, ceiling }: { floor?: number; ceiling?: number },
): void {
  const type = level.cellTypes[level.cells[checkedIndex(level, x, y)]];
  if (type.kind === 'wall') setCell(level, x, y, { ...type, height: floor ?? type.height });
  else
    setCell(level, x, y, {
      ...type,
      floorHeight: floor ?? type.floorHeight,
      ceilingHeight: ceiling ?? type.ceilingHeight,
    });
}

/** How far open the door at a point is, from 0 to 1, or `undefined` where there is none. */
export function doorAt(level: L.Level, x: number, y: number): number | undefined {
  const type = L.cellTypeAt(level, x, y);
  return type?.kind === 'open' && type.door
    ? (level.openings.get(L.cellIndexAt(level, x, y)) ?? type.door.open)
    : undefined;
}

export function setDoor(level: L.Level, x: number, y: number, open: number): void {
  const before = doorAt(level, x, y);
  if (before === undefined) throw new RangeError(`There is no door at (${x}, ${y})`);
  if (checked("door's opening", open, 0, 1) === before) return;
  (level.openings as Map<number, number>).set(checkedIndex(level, x, y), open);
  changesOf(level).record({ kind: 'door', x: Math.floor(x), y: Math.floor(y) });
}

function add<Thing extends L.Segment | L.Decal>(
  level: L.Level,
  things: ReadonlySet<Thing>,
  thing: Thing,
): Thing {
  if (things.size >= L.MAX_THINGS)
    throw new RangeError(`A level can have at most ${L.MAX_THINGS} segments, and as many decals`);
  (things as Set<Thing>).add(thing);
  changesOf(level).record({ kind: 'added', thing });
  return thing;
}

function remove(level: L.Level, things: ReadonlySet<unknown>, thing: L.Segment | L.Decal): void {
  if ((things as Set<unknown>).delete(thing)) changesOf(level).record({ kind: 'removed', thing });
}

function checkCoordinates(...values: number[]): void {
  for (const value of values) checked('coordinates', value, -L.MAX_COORDINATE, L.MAX_COORDINATE);
}

/** Returns the level's own copy, by which to remove it. To move a segment, remove it and add another. */
export function addSegment(level: L.Level, segment: L.Segment): L.Segment {
  const { from, to, bottom = 0, top = 0 } = segment;
  checkTexture(level, segment.wall);
  if (segment.lid !== undefined) checkTexture(level, segment.lid);
  if (segment.lid !== undefined && !L.takesLid(segment))
    throw new RangeError(`A segment with a lid ${L.LID_RULE}`);
  for (const height of [bottom, top]) checked("segment's heights", height, -L.MAX_HEIGHT, L.MAX_HEIGHT);
  checkCoordinates(from[0], from[1], to[0], to[1]);
  return add(level, level.segments, { ...segment, from: [from[0], from[1]], to: [to[0], to[1]] });
}

export function removeSegment(level: L.Level, segment: L.Segment): void {
  remove(level, level.segments, segment);
}

/** Returns the level's own copy, by which to remove it. */
export function addDecal(level: L.Level, decal: L.Decal): L.Decal {
  checkTexture(level, decal.texture);
  checkWord("decal's face", decal.face, L.SIDES);
  checked("decal's size", decal.size, L.MIN_SIZE, L.MAX_HEIGHT);
  checked("decal's z", decal.z, -L.MAX_HEIGHT, L.MAX_HEIGHT);
  checkCoordinates(decal.x, decal.y);
  return add(level, level.decals, { ...decal });
}

export function removeDecal(level: L.Level, decal: L.Decal): void {
  remove(level, level.decals, decal);
}

/** A copy that can change without the original. The pictures themselves are shared. */
export function copyLevel(level: L.Level): L.Level {
  return {
    ...level,
    cells: level.cells.slice(),
    cellTypes: [...level.cellTypes],
    images: new Map(level.images),
    textures: new Map(level.textures),
    openings: new Map(level.openings),
    segments: new Set(level.segments),
    decals: new Set(level.decals),
    sprites: level.sprites.map((sprite) => ({ ...sprite })),
    lights: level.lights.map((light) => ({ ...light })),
    ...(level.sun && { sun: { ...level.sun } }),
  };
}
