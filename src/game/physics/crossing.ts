// The geometry of lines and points that pass through portals. It tests for no obstacles.

import { cached } from '../../level/cached.ts';
import type { Level, Point, WallFace } from '../../level/level.ts';
import { carry, frontOf, normalOf, passagesOf, turned, type Passage } from '../../level/portals.ts';
import { clamp } from '../../level/scalar.ts';
import type { Spot } from '../../render/line-of-sight.ts';

/** The rotation and translation of one or more portals in a row. */
export type Transform = Pick<Passage, 'turns' | 'shift' | 'rise'>;

export interface Crossing {
  readonly passage: Passage;
  /** Where along the line it is, from 0 to 1. */
  readonly fraction: number;
}

/** Where something appears through a portal. With no `passage`, it is the thing itself. */
export type PortalImage<Thing> = Thing & { readonly passage?: Passage };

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

export function lerpPoint(from: Spot, to: Spot, fraction: number): Spot {
  return {
    x: from.x + (to.x - from.x) * fraction,
    y: from.y + (to.y - from.y) * fraction,
    z: from.z + (to.z - from.z) * fraction,
  };
}

export function transformPoint(transform: Transform, { x, y, z }: Spot): Spot {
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
export function clampInFrontOf(face: WallFace, { x, y, z }: Spot, margin = MARGIN): Spot {
  const [left, top] = frontOf(face);
  return { x: clamp(x, left + margin, left + 1 - margin), y: clamp(y, top + margin, top + 1 - margin), z };
}

/** Where a spot on a portal, or just past it, comes out. */
export const exitOf = (passage: Passage, spot: Spot, margin = MARGIN): Spot =>
  clampInFrontOf(passage.to, transformPoint(passage, spot), margin);

/** Whether a point is on the side that a face points to. A grid line belongs to the cell east or south of it. */
export function isInFrontOf({ x, y, face }: WallFace, point: Pick<Spot, 'x' | 'y'>): boolean {
  if (face === 'east') return point.x >= x + 1;
  if (face === 'west') return point.x < x;
  return face === 'south' ? point.y >= y + 1 : point.y < y;
}

/** The fraction of a line at which it crosses a portal's face, ignoring height, or `Infinity`. */
function fractionAtFace({ from: face }: Passage, from: Spot, to: Spot): number {
  if (!isInFrontOf(face, from) || isInFrontOf(face, to)) return Infinity;
  const [east, south]: Point = normalOf(face);
  const fraction = east
    ? (face.x + Number(east > 0) - from.x) / (to.x - from.x)
    : (face.y + Number(south > 0) - from.y) / (to.y - from.y);
  const along = east
    ? from.y + (to.y - from.y) * fraction - face.y
    : from.x + (to.x - from.x) * fraction - face.x;
  return along >= 0 && along <= 1 ? fraction : Infinity;
}

/** The same, but only within the heights of the opening. */
export function fractionThrough(passage: Passage, from: Spot, to: Spot): number {
  const fraction = fractionAtFace(passage, from, to);
  const z = from.z + (to.z - from.z) * fraction;
  return z >= passage.bottom && z < passage.top ? fraction : Infinity;
}

export function firstCrossing(level: Level, from: Spot, to: Spot): Crossing | undefined {
  if (Math.floor(from.x) === Math.floor(to.x) && Math.floor(from.y) === Math.floor(to.y)) return undefined;
  let first: Crossing | undefined;
  for (const passage of passageList(level)) {
    const fraction = fractionThrough(passage, from, to);
    if (fraction < (first?.fraction ?? Infinity)) first = { passage, fraction };
  }
  return first;
}

/** Where a line ends that may pass one portal, and by how many quarter turns that turns it. */
export function endOf(level: Level, from: Spot, to: Spot): Spot & { readonly turns: number } {
  const passage = firstCrossing(level, from, to)?.passage;
  if (!passage) return { ...to, turns: 0 };
  const end = transformPoint(passage, to);
  return { ...(isInFrontOf(passage.to, end) ? end : clampInFrontOf(passage.to, end)), turns: passage.turns };
}

/** The portals that face a spot, from at most `range` away along either axis. */
export function passagesFacing(level: Level, spot: Spot, range: number): readonly Passage[] {
  if (!level.portals) return NONE;
  return passageList(level).filter(
    ({ from }) =>
      Math.abs(from.x + 0.5 - spot.x) <= range + 0.5 &&
      Math.abs(from.y + 0.5 - spot.y) <= range + 0.5 &&
      isInFrontOf(from, spot),
  );
}

/** A copy of a thing at its apparent position through a portal, if the line to that crosses the portal's face. */
export function imageOf<Thing extends Spot>(
  passage: Passage,
  from: Spot,
  thing: Thing,
): PortalImage<Thing> | undefined {
  const spot = transformPoint(inverseOf(passage), thing);
  return fractionAtFace(passage, from, spot) <= 1 ? { ...thing, ...spot, passage } : undefined;
}

/** The same for each portal within `range`. */
export function imagesOf<Thing extends Spot>(
  level: Level,
  from: Spot,
  thing: Thing,
  range = Infinity,
): readonly PortalImage<Thing>[] {
  if (!level.portals) return NONE;
  return passagesFacing(level, from, range).flatMap((passage) => imageOf(passage, from, thing) ?? []);
}
