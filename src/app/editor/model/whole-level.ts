// Changes to a level as a whole: its settings, its size and its images.

import {
  buildLevel,
  MAX_MAP_SIDE,
  type Bitmap,
  type Level,
  type Point,
  type TextureSet,
  type WallFace,
} from '../../../index.ts';
import { clamp } from '../../../level/scalar.ts';
import { isSame } from './is-same.ts';
import type { Doc } from './doc.ts';
import { movedBy, type Thing } from './things.ts';

type Settings = Pick<
  Level,
  | 'name'
  | 'start'
  | 'sky'
  | 'background'
  | 'fog'
  | 'ambient'
  | 'shading'
  | 'ambientOcclusion'
  | 'sun'
  | 'portals'
>;

export function newLevel(): Level {
  const inside = `#${'.'.repeat(14)}#`;
  return buildLevel({
    name: 'Untitled',
    map: ['#'.repeat(16), ...Array<string>(10).fill(inside), '#'.repeat(16)],
    legend: { '#': { wall: 'brick' }, '.': {} },
    start: { x: 2.5, y: 5.5, angle: 0 },
    shading: 0.4,
  });
}

export function changeSettings(doc: Doc, changes: Partial<Settings>): void {
  const before = Object.fromEntries(
    Object.keys(changes).map((key) => [key, doc.level[key as keyof Settings]]),
  );
  if (isSame(before, changes)) return;
  doc.edit({
    apply: () => Object.assign(doc.level, changes),
    revert: () => Object.assign(doc.level, before),
  });
}

/** History holds copies that are never rendered, because the renderer keeps its tables for as long as a level object lives. */
function replace(doc: Doc, parts: Partial<Level>, bytes: number): void {
  const [before, after] = [{ ...doc.level }, { ...doc.level, ...parts }];
  doc.edit({ apply: () => (doc.level = { ...after }), revert: () => (doc.level = { ...before }), bytes });
}

/** Adds pictures, or replaces those of the same names. Throws if they are over a level's limits. */
export function addImages(doc: Doc, added: ReadonlyMap<string, Bitmap>): void {
  const images = new Map([...doc.level.images, ...added]);
  buildLevel(['.'], images);
  replace(
    doc,
    { images },
    [...added.values()].reduce((sum, { data }) => sum + data.length, 0),
  );
}

export function addTextureEntry(doc: Doc, name: string, entry: TextureSet): void {
  replace(doc, { textures: new Map(doc.level.textures).set(name, entry) }, 0);
}

/**
 * Moves the map by `shift` within a new size. New cells repeat the nearest old one, so an outer wall thickens
 * and open country goes on. Things that end up off the map are dropped.
 */
export function resize(doc: Doc, width: number, height: number, [dx, dy]: Point): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_MAP_SIDE))
    throw new RangeError(`A map is from 1 to ${MAX_MAP_SIDE} cells a side, not ${width}x${height}`);
  const old = doc.level;
  if (width === old.width && height === old.height && dx === 0 && dy === 0) return;
  const columns = Int32Array.from({ length: width }, (_, x) => clamp(x - dx, 0, old.width - 1));
  const cells = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = clamp(y - dy, 0, old.height - 1) * old.width;
    for (let x = 0; x < width; x++) cells[y * width + x] = old.cells[row + columns[x]];
  }

  function isOnMap(thing: Thing): boolean {
    const [a, b] = 'from' in thing ? [thing.from, thing.to] : Array<Point>(2).fill([thing.x, thing.y]);
    return [width, height].every((side, i) => Math.max(a[i], b[i]) >= 0 && Math.min(a[i], b[i]) <= side);
  }
  const kept = <Kept extends Thing>(things: Iterable<Kept>): Kept[] =>
    [...things].map((thing) => movedBy(thing, dx, dy)).filter(isOnMap);
  const inside = (value: number, side: number): number =>
    value < 0 ? 0.5 : value >= side ? side - 0.5 : value;
  const movedFace = ({ x, y, face }: WallFace): WallFace => ({ x: x + dx, y: y + dy, face });
  const portals = old.portals
    ?.map(({ from, to }) => ({ from: movedFace(from), to: movedFace(to) }))
    .filter(({ from, to }) => [from, to].every(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height));
  const parts = {
    ...{ width, height, cells, cellTypes: [...old.cellTypes], portals },
    ...{ sprites: kept(old.sprites), lights: kept(old.lights) },
    ...{ segments: new Set(kept(old.segments)), decals: new Set(kept(old.decals)) },
    start: { ...old.start, x: inside(old.start.x + dx, width), y: inside(old.start.y + dy, height) },
  };
  replace(doc, parts, cells.byteLength + old.cells.byteLength);
}
