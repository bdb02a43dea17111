// Changes to sprites, lights, segments and decals. Each change puts a new object in the level, so history and
// the selection refer to a thing through a `Slot`: a stable handle to its current object.

import {
  addDecal,
  addSegment,
  MAX_THINGS,
  removeDecal,
  removeSegment,
  type Decal,
  type Level,
  type Light,
  type Segment,
  type Sprite,
} from '../../../index.ts';
import { isSame } from './is-same.ts';
import type { Doc } from './doc.ts';

export type ThingKind = 'sprite' | 'light' | 'segment' | 'decal';
export type Thing = Sprite | Light | Segment | Decal;

export interface Slot {
  readonly kind: ThingKind;
  /** The object that is in the level now, if any. */
  thing?: Thing;
  /** Where a sprite or a light last stood in its list. */
  index?: number;
}

/** Documents that began as the same level share its segments, so each has slots of its own. */
const slotsByDoc = new WeakMap<Doc, WeakMap<Thing, Slot>>();

function slotsOf(doc: Doc): WeakMap<Thing, Slot> {
  if (!slotsByDoc.has(doc)) slotsByDoc.set(doc, new WeakMap());
  return slotsByDoc.get(doc) as WeakMap<Thing, Slot>;
}

export function slotOf(doc: Doc, kind: ThingKind, thing: Thing): Slot {
  const slot = slotsOf(doc).get(thing) ?? { kind, thing };
  slotsOf(doc).set(thing, slot);
  return slot;
}

export function isInLevel(level: Level, { kind, thing }: Slot): boolean {
  const things: ReadonlySet<unknown> | unknown[] = level[`${kind}s`];
  return Array.isArray(things) ? things.includes(thing) : things.has(thing);
}

/** Returns the level's own copy of the value. A value that is refused changes nothing. */
function exchange(level: Level, slot: Slot, value: Thing | undefined): Thing | undefined {
  const { kind, thing } = slot;
  if (kind === 'segment' || kind === 'decal') {
    const added = value && ('from' in value ? addSegment(level, value) : addDecal(level, value as Decal));
    if (thing && 'from' in thing) removeSegment(level, thing);
    else if (thing) removeDecal(level, thing as Decal);
    return added;
  }
  const list: Thing[] = level[`${kind}s`];
  if (!thing && value && list.length >= MAX_THINGS)
    throw new RangeError(`A level can have at most ${MAX_THINGS} ${kind}s`);
  const added = value ? [{ ...value }] : [];
  slot.index = thing ? list.indexOf(thing) : (slot.index ?? list.length);
  list.splice(slot.index, thing ? 1 : 0, ...added);
  return added[0];
}

/** Adds, changes or, with no value, deletes a slot's thing. */
export function putThing(doc: Doc, slot: Slot, value: Thing | undefined): void {
  const before = slot.thing;
  if (isSame(before, value)) return;
  function put(next: Thing | undefined): void {
    slot.thing = exchange(doc.level, slot, next);
    if (slot.thing) slotsOf(doc).set(slot.thing, slot);
  }
  doc.edit({ apply: () => put(value), revert: () => put(before) });
}

export function movedBy<Moved extends Thing>(thing: Moved, dx: number, dy: number): Moved {
  if (!('from' in thing)) return { ...thing, x: thing.x + dx, y: thing.y + dy };
  const { from, to } = thing;
  return { ...thing, from: [from[0] + dx, from[1] + dy], to: [to[0] + dx, to[1] + dy] };
}
