// The transform and the opening of each portal, shared by the renderer, the physics and the editor.

import { tracked } from './changes.ts';
import { checked } from './checked.ts';
import { cellTypeAt, SIDES, type Level, type Point, type Portal, type WallFace } from './level.ts';
import { CELL_CEILING, floorAt, heightAt } from './solids.ts';

export const MAX_PORTALS = 256;

/** The way that each of `SIDES` points, in quarter turns clockwise from east. */
const HEADINGS = { west: 2, east: 0, north: 3, south: 1 } as const;

/** A portal in one direction: a point that crosses `from` is rotated about the origin, then translated. */
export interface Passage {
  readonly from: WallFace;
  readonly to: WallFace;
  /** Quarter turns clockwise, from 0 to 3. An angle gains 90 degrees for each. */
  readonly turns: number;
  /** The translation, in whole units. */
  readonly shift: Point;
  /** The translation along `z`. */
  readonly rise: number;
  /** The heights of the opening in `from`: from the floor in front, as high as both ends have room. */
  readonly bottom: number;
  readonly top: number;
}

/** Turns a vector by quarter turns clockwise. */
export function turned([x, y]: Point, turns: number): Point {
  const [east, south] = turns & 1 ? [-y, x] : [x, y];
  return turns & 2 ? [0 - east, 0 - south] : [east + 0, south + 0];
}

export function normalOf({ face }: WallFace): Point {
  return turned([1, 0], HEADINGS[face]);
}

/** The cell in front of a face. */
export function frontOf(face: WallFace): Point {
  const [east, south] = normalOf(face);
  return [face.x + east, face.y + south];
}

export function middleOfFace(face: WallFace): Point {
  const [east, south] = normalOf(face);
  return [face.x + (1 + east) / 2, face.y + (1 + south) / 2];
}

/** Applies a passage's transform to a point. One in front of `from` ends up behind `to`. */
export function carry({ turns, shift }: Pick<Passage, 'turns' | 'shift'>, point: Point): Point {
  const [x, y] = turned(point, turns);
  return [x + shift[0], y + shift[1]];
}

/** The heights between which a wall's face shows to the open cell in front, if a portal can be on that face. */
export function openingOf(level: Level, face: WallFace): readonly [bottom: number, top: number] | undefined {
  const wall = cellTypeAt(level, face.x, face.y);
  const [x, y] = frontOf(face);
  if (x % 1 || y % 1 || !SIDES.includes(face.face)) return;
  if (wall?.kind !== 'wall' || wall.push || cellTypeAt(level, x, y)?.kind !== 'open') return;
  const bottom = floorAt(level, x, y);
  const top = Math.min(heightAt(level, x, y, CELL_CEILING), floorAt(level, face.x, face.y));
  return top > bottom ? [bottom, top] : undefined;
}

function passageOf(level: Level, from: WallFace, to: WallFace): Passage | undefined {
  const [near, far] = [openingOf(level, from), openingOf(level, to)];
  if (!near || !far) return;
  const turns = (HEADINGS[to.face] - HEADINGS[from.face] + 2) & 3;
  const [entry, exit] = [turned(middleOfFace(from), turns), middleOfFace(to)];
  const rise = far[0] - near[0];
  const shift = [exit[0] - entry[0], exit[1] - entry[1]] as const;
  return { from, to, turns, shift, rise, bottom: near[0], top: Math.min(near[1], far[1] - rise) };
}

const keyOf = (level: Level, x: number, y: number, side: number): number => 4 * (y * level.width + x) + side;

/** Caches the passages, and the array that they were made from. An edit of any cell clears it. */
const passageTable = /* @__PURE__ */ tracked(
  () => ({ portals: undefined as readonly Portal[] | undefined, byFace: new Map<number, Passage>() }),
  (table, change) => change.kind !== 'cell' || table.portals === undefined,
);

/** Both directions of every open portal, one after the other. portal-faults.ts says why the rest are shut. */
export function passagesOf(level: Level): ReadonlyMap<number, Passage> {
  const table = passageTable(level);
  if (table.portals === level.portals) return table.byFace;
  const portals = level.portals ?? [];
  checked('number of portals', portals.length, 0, MAX_PORTALS);
  const byFace = new Map<number, Passage>();
  for (const { from, to } of portals) {
    const [there, back] = [passageOf(level, from, to), passageOf(level, to, from)];
    const [entry, exit] = [from, to].map(({ x, y, face }) => keyOf(level, x, y, SIDES.indexOf(face)));
    if (there && back && entry !== exit && !byFace.has(entry) && !byFace.has(exit))
      byFace.set(entry, there).set(exit, back);
  }
  table.portals = level.portals;
  return (table.byFace = byFace);
}

/** The passage that starts at one face of a cell, by its index in `SIDES`. */
export function passageAt(level: Level, x: number, y: number, side: number): Passage | undefined {
  return level.portals && x >= 0 && x < level.width
    ? passagesOf(level).get(keyOf(level, x, y, side))
    : undefined;
}
