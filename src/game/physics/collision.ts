// Collide and slide: moves a body, and pushes it out of the level and out of other bodies.

import type { Level } from '../../level/level.ts';
import { turned, type Passage } from '../../level/portals.ts';
import { lengthOf } from '../../level/scalar.ts';
import type { Spot } from '../../render/line-of-sight.ts';
import { EPSILON, fitsInGap, type Body } from './body.ts';
import { compose, exitOf, firstCrossing, transformPoint, type Transform } from './crossing.ts';
import { findContacts, type Contacts } from './obstacles.ts';

/** What a move collides with, besides cells, panes and segments. */
export interface Colliders {
  readonly bodies: readonly Body[];
  readonly doors: boolean;
  /** The colliders for another position. Near portals they differ, since images depend on the point of view. */
  from?(position: Spot): Colliders;
}

const LEVEL_ONLY: Colliders = { bodies: [], doors: true };
/** A corner takes two pushes. A body that still overlaps after this many is wedged. */
const MAX_PUSHES = 4;
/** Sliding round a corner may lengthen a substep by this factor. More would be the body popping out of a tight spot. */
const MAX_STRETCH = 1.4;

/** The point at which a slide first met something, and the body that this was, if any. */
export interface Contact extends Spot {
  body?: Body;
}

/** A trial position, reused so that a move allocates nothing. */
const probe: Body = { x: 0, y: 0, z: 0, height: 0, radius: 0 };

/** The contacts of `probe`, a trial position for `body`. */
function contactsOfProbe(level: Level, body: Body, step: number, { bodies, doors }: Colliders): Contacts {
  const contacts = findContacts(level, probe, step, doors);
  for (const other of bodies) {
    if (other === body || other.z >= body.z + body.height || body.z >= other.z + other.height) continue;
    // Two that overlap already, as when one fell on the other, may part but come no closer.
    const apart = lengthOf(body.x - other.x, body.y - other.y);
    contacts.add(probe, other.x, other.y, Math.min(body.radius + other.radius, apart));
  }
  return contacts;
}

/** Puts `probe` at the nearest free place to a point, with its feet on any step there, if there is one. */
function findPlace(
  level: Level,
  body: Body,
  x: number,
  y: number,
  step: number,
  colliders: Colliders,
): boolean {
  probe.x = x;
  probe.y = y;
  probe.z = body.z;
  probe.height = body.height;
  probe.radius = body.radius;
  // The line that the last push put the body on: its normal, and its offset along that.
  let lastX = 0;
  let lastY = 0;
  let lastOffset = 0;
  for (let pushes = 0; ; pushes++) {
    // Deepest first: a wall's face then clears the body before the seams between its cells can catch it.
    const contacts = contactsOfProbe(level, body, step, colliders);
    if (contacts.depth === 0) {
      probe.z = Math.max(body.z, contacts.floor);
      return fitsInGap(contacts, body, step);
    }
    const distance = lengthOf(probe.x - contacts.x, probe.y - contacts.y);
    if (distance === 0 || pushes === MAX_PUSHES) return false;
    const outX = (probe.x - contacts.x) / distance;
    const outY = (probe.y - contacts.y) / distance;
    const offset = outX * contacts.x + outY * contacts.y + contacts.clearance;
    const cross = lastX * outY - lastY * outX;
    if (Math.abs(cross) > EPSILON) {
      // A corner of any angle holds the body where its two lines meet. Pushed from each in turn, it would shake.
      probe.x = (lastOffset * outY - offset * lastY) / cross;
      probe.y = (offset * lastX - lastOffset * outX) / cross;
      if (lengthOf(probe.x - x, probe.y - y) > 2 * body.radius) return false;
    } else {
      probe.x = contacts.x + outX * contacts.clearance;
      probe.y = contacts.y + outY * contacts.clearance;
    }
    lastX = outX;
    lastY = outY;
    lastOffset = offset;
  }
}

function commit(body: Body): true {
  body.x = probe.x;
  body.y = probe.y;
  body.z = probe.z;
  return true;
}

/**
 * Puts a body at a point, pushed clear of obstacles and lifted onto a floor up to `step` above its feet.
 * If there is no room, it stays where it was and the result is `false`.
 */
export function tryPlace(level: Level, body: Body, x: number, y: number, step: number): boolean {
  return findPlace(level, body, x, y, step, LEVEL_ONLY) && commit(body);
}

function substep(
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  colliders: Colliders,
): boolean {
  if (findPlace(level, body, body.x + dx, body.y + dy, step, colliders)) {
    const east = probe.x - body.x;
    const south = probe.y - body.y;
    // A substep must go forwards, so that a body pressed into a corner comes to rest and does not jitter.
    if (lengthOf(east, south) <= MAX_STRETCH * lengthOf(dx, dy) && east * dx + south * dy > 0)
      return commit(body);
  }
  // A step that would lift the head into a neighbouring ceiling is a wall to slide along.
  return step > 0 && substep(level, body, dx, dy, 0, colliders);
}

/** The portal that a body's centre would cross in a substep. */
function passageAhead(level: Level, body: Body, dx: number, dy: number): Passage | undefined {
  if (!level.portals) return undefined;
  const z = body.z + body.height / 2;
  return firstCrossing(level, { x: body.x, y: body.y, z }, { x: body.x + dx, y: body.y + dy, z })?.passage;
}

const imageThrough = (passage: Passage, body: Body): Body => ({
  ...transformPoint(passage, body),
  height: body.height,
  radius: body.radius,
  real: body.real ?? body,
});

/** The first thing that a blocked `slide` touched. It repeats the substeps, so it runs only on request. */
export function firstContact(
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  colliders = LEVEL_ONLY,
): Contact {
  const length = lengthOf(dx, dy);
  const substeps = Math.ceil(length / (body.radius / 2));
  Object.assign(probe, { x: body.x, y: body.y, z: body.z, height: body.height, radius: body.radius });
  for (let i = 0; i < substeps; i++) {
    const passage = passageAhead(level, probe, dx / substeps, dy / substeps);
    probe.x += dx / substeps;
    probe.y += dy / substeps;
    if (passage) {
      Object.assign(probe, exitOf(passage, probe));
      body = imageThrough(passage, body);
      [dx, dy] = turned([dx, dy], passage.turns);
    }
    colliders = colliders.from?.(probe) ?? colliders;
    const contacts = contactsOfProbe(level, body, step, colliders);
    const { x, y } = contacts;
    if (contacts.depth > 0) {
      const met = colliders.bodies.find((other) => other.x === x && other.y === y);
      if (!met) return contactAt(level, body, x, y);
      const { real = met } = met;
      return { x: real.x, y: real.y, z: body.z + body.height / 2 + (real.z - met.z), body: real };
    }
    // A step that leaves no room for the head.
    if (!fitsInGap(contacts, probe, step)) break;
    probe.z = Math.max(probe.z, contacts.floor);
  }
  return contactAt(level, body, probe.x + (dx / length) * body.radius, probe.y + (dy / length) * body.radius);
}

/** A point that `probe` touches, at the height of the body's middle. It may lie beyond a portal. */
function contactAt(level: Level, body: Body, x: number, y: number): Contact {
  const point = { x, y, z: body.z + body.height / 2 };
  const crossing = firstCrossing(level, { ...probe, z: point.z }, point);
  return crossing && crossing.fraction < 1 ? transformPoint(crossing.passage, point) : point;
}

/**
 * Moves a body across the floor, sliding along obstacles and climbing steps up to `step` high. If that takes it
 * through portals, it returns their combined transform.
 */
export function slide(
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  colliders = LEVEL_ONLY,
): Transform | undefined {
  // In substeps of half a radius the centre never reaches an obstacle, however thin, so nothing tunnels.
  const substeps = Math.ceil(lengthOf(dx, dy) / (body.radius / 2));
  let east = dx / substeps;
  let south = dy / substeps;
  let crossed: Transform | undefined;
  for (let i = 0; i < substeps; i++) {
    if (i > 0) colliders = colliders.from?.(body) ?? colliders;
    const passage = passageAhead(level, body, east, south);
    if (!passage) {
      if (substep(level, body, east, south, step, colliders)) continue;
      break;
    }
    // The whole substep is taken on the far side, starting just behind the exit face.
    const image = imageThrough(passage, body);
    const end = exitOf(passage, { x: body.x + east, y: body.y + south, z: body.z });
    colliders = colliders.from?.(end) ?? colliders;
    [east, south] = turned([east, south], passage.turns);
    if (!substep(level, image, end.x - image.x, end.y - image.y, step, colliders)) break;
    commit(body);
    crossed = compose(crossed, passage);
  }
  return crossed;
}
