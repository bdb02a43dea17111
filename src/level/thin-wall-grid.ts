// A spatial index of thin walls by cell, so that a ray, a light or a player tests only those that are near.

import { tracked, type Change } from './changes.ts';
import { isInside, type Decal, type Level, type Segment, type TextureName } from './level.ts';
import { clamp } from './scalar.ts';
import { thinWallOfThing, thinWallsOfCell, type ThinWall } from './thin-walls.ts';
import { bitmapOf, isSeeThrough, pictureOf } from './textures.ts';

export interface ThinWallGrid {
  /** By the index of each cell that has any. */
  readonly lists: Map<number, ThinWall[]>;
  /** 1 for each cell that has any, which is quicker to test than `lists`. */
  readonly marks: Uint8Array;
  readonly ofThings: Map<Segment | Decal, ThinWall>;
  /** For each texture in use, the properties that were copied into its thin walls. */
  readonly traits: Map<TextureName, string>;
  /** No thin wall reaches above this height, in units. */
  highest: number;
}

/** A thin wall on a grid line is in the cells on both sides. */
const EPSILON = 1 / 8192;
const NONE: readonly ThinWall[] = [];

export const thinWallGridOf = /* @__PURE__ */ tracked(build, apply);

/** The thin walls that cross or touch a cell. One that crosses several is the same object in each. */
export function thinWallsIn(level: Level, x: number, y: number): readonly ThinWall[] {
  return (isInside(level, x, y) && thinWallGridOf(level).lists.get(y * level.width + x)) || NONE;
}

function build(level: Level): ThinWallGrid {
  const { width, cells, cellTypes } = level;
  const grid: ThinWallGrid = {
    lists: new Map(),
    marks: new Uint8Array(cells.length),
    ofThings: new Map(),
    traits: new Map(),
    highest: -Infinity,
  };
  const hasThinWall = Uint8Array.from(cellTypes, (type) =>
    Number(type.kind === 'open' && Boolean(type.door ?? type.pane)),
  );
  if (hasThinWall.includes(1)) {
    for (let i = 0; i < cells.length; i++)
      if (hasThinWall[cells[i]]) updateCell(grid, level, i % width, Math.floor(i / width));
  }
  for (const thing of [...level.segments, ...level.decals]) apply(grid, { kind: 'added', thing }, level);
  return grid;
}

function apply(grid: ThinWallGrid, change: Change, level: Level): boolean {
  if ('name' in change) {
    // Rebuilds the grid in the rare case that a new picture changes a texture's opacity or aspect ratio.
    return [...grid.traits].every(([texture, traits]) => traits === traitsOf(level, texture));
  } else if ('thing' in change) {
    const thinWall = grid.ofThings.get(change.thing) ?? thinWallOfThing(level, change.thing);
    if (change.kind === 'added') grid.ofThings.set(change.thing, thinWall);
    else grid.ofThings.delete(change.thing);
    forCellsOf(level, thinWall, (x, y) => {
      const list = grid.lists.get(y * level.width + x) ?? [];
      if (change.kind === 'added') list.push(thinWall);
      store(grid, level, x, y, change.kind === 'added' ? list : list.filter((other) => other !== thinWall));
    });
  } else {
    const { x, y } = change;
    updateCell(grid, level, x, y);
    // Which way a door runs depends on its neighbours.
    for (const step of change.kind === 'cell' ? [-1, 1] : []) {
      updateCell(grid, level, x + step, y);
      updateCell(grid, level, x, y + step);
    }
  }
  return true;
}

/** What thin walls take from their texture: whether it is opaque, and for a decal its aspect ratio. */
function traitsOf(level: Level, texture: TextureName): string {
  const { width, height } = bitmapOf(level, pictureOf(level, texture, 0));
  return `${isSeeThrough(level, texture)} ${width / height}`;
}

/** Brings a cell's own door or pane up to date. */
function updateCell(grid: ThinWallGrid, level: Level, x: number, y: number): void {
  if (!isInside(level, x, y)) return;
  const things =
    grid.lists.get(y * level.width + x)?.filter((thinWall) => typeof thinWall.source !== 'number') ?? [];
  store(grid, level, x, y, [...thinWallsOfCell(level, x, y), ...things]);
}

function store(grid: ThinWallGrid, level: Level, x: number, y: number, list: ThinWall[]): void {
  const index = y * level.width + x;
  const mark = Number(list.length > 0);
  grid.marks[index] = mark;
  if (!mark) return void grid.lists.delete(index);
  grid.lists.set(index, list);
  const type = level.cellTypes[level.cells[index]];
  // A cell's own thin walls come first in its list, and the newest thing last.
  const { top } = list[list.length - 1];
  for (const { texture } of [list[0], list[list.length - 1]]) {
    if (!grid.traits.has(texture)) grid.traits.set(texture, traitsOf(level, texture));
  }
  grid.highest = Math.max(
    grid.highest,
    type.kind === 'open' ? type.ceilingHeight : -Infinity,
    top === Infinity ? -Infinity : top,
  );
}

/** Visits the cells of the map that a thin wall crosses or touches, one row at a time. */
export function forCellsOf(
  level: Level,
  { x1, y1, x2, y2 }: ThinWall,
  visit: (x: number, y: number) => void,
): void {
  const xAt = (y: number): number => x1 + (x2 - x1) * clamp((y - y1) / (y2 - y1));
  const lastRow = Math.min(Math.max(y1, y2) + EPSILON, level.height - 1);
  for (let y = Math.max(Math.floor(Math.min(y1, y2) - EPSILON), 0); y <= lastRow; y++) {
    const [a, b] = y1 === y2 ? [x1, x2] : [xAt(y - EPSILON), xAt(y + 1 + EPSILON)];
    const last = Math.min(Math.max(a, b) + EPSILON, level.width - 1);
    for (let x = Math.max(Math.floor(Math.min(a, b) - EPSILON), 0); x <= last; x++) visit(x, y);
  }
}
