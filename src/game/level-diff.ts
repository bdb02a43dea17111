// How a level in play differs from the level as it was given. Going back, or forward to a save, edits the level
// in place: on a large map that is far quicker than deriving its tables again.

import { keyOf } from '../level/cell-types.ts';
import { addDecal, addSegment, doorAt, removeDecal, removeSegment, setCell, setDoor } from '../level/edit.ts';
import type { CellType, Decal, Level, Segment } from '../level/level.ts';
import { refill, refillList } from './state.ts';

type Thing = Segment | Decal;
type Atmosphere = Pick<Level, 'sky' | 'background' | 'fog' | 'ambient' | 'shading'>;

const OPTICS = ['sun', 'portals', 'ambientOcclusion'] as const;
/** Only those that differ, with `null` for one that has gone. */
type Optics = { [Key in (typeof OPTICS)[number]]?: Level[Key] | null };

export interface LevelDiff {
  readonly cells: (readonly [index: number, type: CellType])[];
  readonly doors: (readonly [index: number, open: number])[];
  readonly added: Thing[];
  readonly removed: Thing[];
  readonly mood: Atmosphere;
  readonly optics?: Optics;
}

const copies = <Item>(items: Item[]): Item[] => items.map((item) => ({ ...item }));
const thingsOf = ({ segments, decals }: Level): Thing[] => [...segments, ...decals];
const atmosphereOf = ({ sky, background, fog, ambient, shading }: Atmosphere): Atmosphere => ({
  sky,
  background,
  fog,
  ambient,
  shading,
});

function diffOptics(from: Level, to: Level): Optics | undefined {
  const keys = OPTICS.filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, to[key] ?? null])) : undefined;
}

function applyOptics(level: Level, { sun, portals, ambientOcclusion }: Optics = {}): void {
  // A game may hold on to the sun in order to move it.
  if (sun !== undefined) level.sun = sun ? refill(level.sun ?? { ...sun }, sun) : undefined;
  if (portals !== undefined) level.portals = portals ?? undefined;
  if (ambientOcclusion !== undefined) level.ambientOcclusion = ambientOcclusion ?? undefined;
}

/** Multiset difference: each of `others` cancels one equal item of `things`. */
function without(things: Thing[], others: Thing[]): Thing[] {
  const [own, theirs] = [new Set(things), new Set(others)];
  const counts = new Map<string, number>();
  for (const text of others.filter((thing) => !own.has(thing)).map(keyOf))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  return things.filter((thing) => {
    if (theirs.has(thing)) return false;
    const count = counts.get(keyOf(thing)) ?? 0;
    counts.set(keyOf(thing), count - 1);
    return count <= 0;
  });
}

/** What turns `from` into `to`, but for sprites and lights. */
export function diffLevels(from: Level, to: Level): LevelDiff {
  const cells: LevelDiff['cells'] = [];
  const [fromCells, fromTypes, toCells, toTypes] = [from.cells, from.cellTypes, to.cells, to.cellTypes];
  for (let i = 0; i < toCells.length; i++) {
    const was = fromTypes[fromCells[i]];
    const type = toTypes[toCells[i]];
    if (was !== type && keyOf(was) !== keyOf(type)) cells.push([i, type]);
  }
  const openAt = (level: Level, i: number): number | undefined =>
    doorAt(level, i % level.width, i / level.width);
  // Changing a door's cell may reset it.
  const changed = new Set(cells.map(([i]) => i));
  const doors = [...new Set([...from.openings.keys(), ...to.openings.keys(), ...changed])]
    .sort((a, b) => a - b)
    .flatMap((i) => {
      const open = openAt(to, i);
      return open === undefined || (open === openAt(from, i) && !changed.has(i)) ? [] : [[i, open] as const];
    });
  const [before, after] = [thingsOf(from), thingsOf(to)];
  return {
    cells,
    doors,
    added: without(after, before),
    removed: without(before, after),
    mood: atmosphereOf(to),
    optics: diffOptics(from, to),
  };
}

export function applyDiff(level: Level, { cells, doors, added, removed, mood, optics }: LevelDiff): void {
  const { width } = level;
  for (const [i, type] of cells) setCell(level, i % width, i / width, type);
  for (const [i, open] of doors) setDoor(level, i % width, i / width, open);
  if (removed.length > 0) {
    const things = thingsOf(level);
    const kept = new Set(without(things, removed));
    for (const thing of things.filter((thing) => !kept.has(thing))) {
      if ('from' in thing) removeSegment(level, thing);
      else removeDecal(level, thing);
    }
  }
  for (const thing of added) {
    if ('from' in thing) addSegment(level, thing);
    else addDecal(level, thing);
  }
  Object.assign(level, atmosphereOf(mood));
  applyOptics(level, optics);
}

export function revertLevel(level: Level, pristine: Level): void {
  applyDiff(level, diffLevels(level, pristine));
  refillList(level.sprites, copies(pristine.sprites));
  refillList(level.lights, copies(pristine.lights));
}
