// Lines and points that pass through portals. This is geometry alone: what else is in the way is the caller's affair.

import { cached } from '../../level/cached.ts';
import type { Level, Point, WallFace } from '../../level/level.ts';
import { carry, frontOf, normalOf, passagesOf, turned, type Passage } from '../../level/portals.ts';
import { clamp } from '../../level/scalar.ts';
import type { Spot } from '../../render/line-of-sight.ts';

/** What one or more passages in a row do to a point. */
export type Transform = Pick<Passage, 'turns' | 'shift' | 'rise'>;

export interface Crossing {
  readonly passage: Passage;
  /** How much of the line comes before it. */
  readonly share: number;
}

/** Where something appears through a portal. With no `passage`, it is the thing itself. */
export type Image<Thing> = Thing & { readonly passage?: Passage };

/** The index in `SIDES` of the face that is met going east, south, west and north. */
export const SIDE_AHEAD = [0, 2, 1, 3];
/** Portals may form a loop, so a shot or a flight ends after this many. */
export const MAX_CROSSINGS = 64;
/** A point that is put in front of a face stays this far from it, which the renderer's rounding cannot undo. */
const MARGIN = 1 / 65536;
const NONE: readonly never[] = [];

const listOf = /* @__PURE__ */ cached((byFace: ReadonlyMap<number, Passage>) => [...byFace.values()]);

export const passageList = (level: Level): readonly Passage[] =>
  level.portals ? listOf(passagesOf(level)) : NONE;

export function between(from: Spot, to: Spot, share: number): Spot {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

export function carried(transform: Transform, { x, y, z }: Spot): Spot {
  const point = carry(transform, [x, y]);
  return { x: point[0], y: point[1], z: z + transform.rise };
}

export function compose(first: Transform | undefined, then: Transform): Transform {
  return first
    ? { turns: (first.turns + then.turns) & 3, shift: carry(then, first.shift), rise: first.rise + then.rise }
    : then;
}

export function inverseOf({ turns, shift, rise }: Transform): Transform {
  return { turns: -turns & 3, shift: turned(shift, (2 - turns) & 3), rise: -rise };
}

/** The nearest spot in the cell in front of a face. */
export function inFrontOf(face: WallFace, { x, y, z }: Spot, margin = MARGIN): Spot {
  const [left, top] = frontOf(face);
  return { x: clamp(x, left + margin, left + 1 - margin), y: clamp(y, top + margin, top + 1 - margin), z };
}

/** Where a spot on a portal, or just past it, comes out. */
export const exitOf = (passage: Passage, spot: Spot, margin = MARGIN): Spot =>
  inFrontOf(passage.to, carried(passage, spot), margin);

/** Whether a point is on the side that a face points to. A grid line belongs to the cell east or south of it. */
export function isBefore({ x, y, face }: WallFace, point: Pick<Spot, 'x' | 'y'>): boolean {
  if (face === 'east') return point.x >= x + 1;
  if (face === 'west') return point.x < x;
  return face === 'south' ? point.y >= y + 1 : point.y < y;
}

/** The share of a line at which it passes a portal's face, at whatever height, or `Infinity`. */
function shareOnMap({ from: face }: Passage, from: Spot, to: Spot): number {
  if (!isBefore(face, from) || isBefore(face, to)) return Infinity;
  const [east, south]: Point = normalOf(face);
  const share = east
    ? (face.x + Number(east > 0) - from.x) / (to.x - from.x)
    : (face.y + Number(south > 0) - from.y) / (to.y - from.y);
  const along = east ? from.y + (to.y - from.y) * share - face.y : from.x + (to.x - from.x) * share - face.x;
  return along >= 0 && along <= 1 ? share : Infinity;
}

/** The same, if it passes through the opening. */
export function shareThrough(passage: Passage, from: Spot, to: Spot): number {
  const share = shareOnMap(passage, from, to);
  const z = from.z + (to.z - from.z) * share;
  return z >= passage.bottom && z < passage.top ? share : Infinity;
}

export function firstCrossing(level: Level, from: Spot, to: Spot): Crossing | undefined {
  if (Math.floor(from.x) === Math.floor(to.x) && Math.floor(from.y) === Math.floor(to.y)) return undefined;
  let first: Crossing | undefined;
  for (const passage of passageList(level)) {
    const share = shareThrough(passage, from, to);
    if (share < (first?.share ?? Infinity)) first = { passage, share };
  }
  return first;
}

/** Where a line ends that may pass one portal, and by how many quarter turns that turns it. */
export function endOf(level: Level, from: Spot, to: Spot): Spot & { readonly turns: number } {
  const passage = firstCrossing(level, from, to)?.passage;
  if (!passage) return { ...to, turns: 0 };
  const end = carried(passage, to);
  return { ...(isBefore(passage.to, end) ? end : inFrontOf(passage.to, end)), turns: passage.turns };
}

/** The portals that face a spot, from at most `range` away along either axis. */
export function passagesBefore(level: Level, spot: Spot, range: number): readonly Passage[] {
  if (!level.portals) return NONE;
  return passageList(level).filter(
    ({ from }) =>
      Math.abs(from.x + 0.5 - spot.x) <= range + 0.5 &&
      Math.abs(from.y + 0.5 - spot.y) <= range + 0.5 &&
      isBefore(from, spot),
  );
}

/** A copy of a thing where it appears through a portal, if on the map it does so from a spot. */
export function imageOf<Thing extends Spot>(
  passage: Passage,
  from: Spot,
  thing: Thing,
): Image<Thing> | undefined {
  const spot = carried(inverseOf(passage), thing);
  return shareOnMap(passage, from, spot) <= 1 ? { ...thing, ...spot, passage } : undefined;
}

/** The same for each portal within `range`. */
export function imagesOf<Thing extends Spot>(
  level: Level,
  from: Spot,
  thing: Thing,
  range = Infinity,
): readonly Image<Thing>[] {
  if (!level.portals) return NONE;
  return passagesBefore(level, from, range).flatMap((passage) => imageOf(passage, from, thing) ?? []);
}
