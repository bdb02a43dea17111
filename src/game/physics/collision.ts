// Moves bodies among obstacles and each other. This needs no knowledge of cells.

import type { Level } from '../../level/level.ts';
import { turned, type Passage } from '../../level/portals.ts';
import { lengthOf } from '../../level/scalar.ts';
import type { Spot } from '../../render/line-of-sight.ts';
import { admits, SLACK, type Body } from './body.ts';
import { carried, compose, exitOf, firstCrossing, type Transform } from './crossing.ts';
import { survey, type Survey } from './obstacles.ts';

/** What a move must respect besides cells, panes and segments. */
export interface Traffic {
  readonly bodies: readonly Body[];
  readonly doors: boolean;
  /** Given near portals, where the bodies in the way depend on the mover's position: the same from another one. */
  from?(position: Spot): Traffic;
}

const NO_ONE: Traffic = { bodies: [], doors: true };
/** A corner takes two pushes. A body that still overlaps after this many is wedged. */
const MAX_PUSHES = 4;
/** Going round a post stretches a stride a little. More would be a squeeze out of a wedge. */
const MAX_STRETCH = 1.4;

/** The point at which a slide first met something, and the body that this was, if any. */
export interface Contact extends Spot {
  body?: Body;
}

const moved: Body = { x: 0, y: 0, z: 0, height: 0, radius: 0 };

/** The surroundings of `moved`, which came from `body`. */
function surveyMoved(level: Level, body: Body, step: number, { bodies, doors }: Traffic): Survey {
  const found = survey(level, moved, step, doors);
  for (const other of bodies) {
    if (other === body || other.z >= body.z + body.height || body.z >= other.z + other.height) continue;
    // Two that overlap already, as when one fell on the other, may part but come no closer.
    const apart = lengthOf(body.x - other.x, body.y - other.y);
    found.touch(moved, other.x, other.y, Math.min(body.radius + other.radius, apart));
  }
  return found;
}

/** Puts `moved` at the nearest free place to a point, with its feet on any step there, if there is one. */
function findPlace(level: Level, body: Body, x: number, y: number, step: number, traffic: Traffic): boolean {
  moved.x = x;
  moved.y = y;
  moved.z = body.z;
  moved.height = body.height;
  moved.radius = body.radius;
  // The line that the last push put the body on: its normal, and its offset along that.
  let lastX = 0;
  let lastY = 0;
  let lastOffset = 0;
  for (let pushes = 0; ; pushes++) {
    // Deepest first: a wall's face then clears the body before the seams between its cells can catch it.
    const found = surveyMoved(level, body, step, traffic);
    if (found.depth === 0) {
      moved.z = Math.max(body.z, found.floor);
      return admits(found, body, step);
    }
    const distance = lengthOf(moved.x - found.x, moved.y - found.y);
    if (distance === 0 || pushes === MAX_PUSHES) return false;
    const outX = (moved.x - found.x) / distance;
    const outY = (moved.y - found.y) / distance;
    const offset = outX * found.x + outY * found.y + found.clearance;
    const cross = lastX * outY - lastY * outX;
    if (Math.abs(cross) > SLACK) {
      // A corner of any angle holds the body where its two lines meet. Pushed from each in turn, it would shake.
      moved.x = (lastOffset * outY - offset * lastY) / cross;
      moved.y = (offset * lastX - lastOffset * outX) / cross;
      if (lengthOf(moved.x - x, moved.y - y) > 2 * body.radius) return false;
    } else {
      moved.x = found.x + outX * found.clearance;
      moved.y = found.y + outY * found.clearance;
    }
    lastX = outX;
    lastY = outY;
    lastOffset = offset;
  }
}

function arrive(body: Body): true {
  body.x = moved.x;
  body.y = moved.y;
  body.z = moved.z;
  return true;
}

/**
 * Puts a body at a point, pushed clear of obstacles and lifted onto a floor up to `step` above its feet.
 * If there is no room, it stays where it was and the result is `false`.
 */
export function tryPlace(level: Level, body: Body, x: number, y: number, step: number): boolean {
  return findPlace(level, body, x, y, step, NO_ONE) && arrive(body);
}

function stride(level: Level, body: Body, dx: number, dy: number, step: number, traffic: Traffic): boolean {
  if (!findPlace(level, body, body.x + dx, body.y + dy, step, traffic)) return false;
  const east = moved.x - body.x;
  const south = moved.y - body.y;
  const length = lengthOf(east, south);
  // Every move gains ground, so a body that is pressed into a corner comes to rest and does not tremble.
  const sound = length <= MAX_STRETCH * lengthOf(dx, dy) && east * dx + south * dy > 0;
  return sound && arrive(body);
}

/** The portal that a body's middle would pass in a stride. */
function passageAhead(level: Level, body: Body, dx: number, dy: number): Passage | undefined {
  if (!level.portals) return undefined;
  const z = body.z + body.height / 2;
  return firstCrossing(level, { x: body.x, y: body.y, z }, { x: body.x + dx, y: body.y + dy, z })?.passage;
}

const imageThrough = (passage: Passage, body: Body): Body => ({
  ...carried(passage, body),
  height: body.height,
  radius: body.radius,
  real: body.real ?? body,
});

/** A step that would lift the head into a neighbouring ceiling is a wall to slide along. */
const strideOrSlide = (
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  traffic: Traffic,
): boolean => stride(level, body, dx, dy, step, traffic) || stride(level, body, dx, dy, 0, traffic);

/** What a slide that goes wide of its aim meets first. This takes the strides again, so it is for those who ask. */
export function firstContact(
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  traffic = NO_ONE,
): Contact {
  const length = lengthOf(dx, dy);
  const strides = Math.ceil(length / (body.radius / 2));
  Object.assign(moved, { x: body.x, y: body.y, z: body.z, height: body.height, radius: body.radius });
  for (let i = 0; i < strides; i++) {
    const passage = passageAhead(level, moved, dx / strides, dy / strides);
    moved.x += dx / strides;
    moved.y += dy / strides;
    if (passage) {
      Object.assign(moved, exitOf(passage, moved));
      body = imageThrough(passage, body);
      [dx, dy] = turned([dx, dy], passage.turns);
    }
    traffic = traffic.from?.(moved) ?? traffic;
    const found = surveyMoved(level, body, step, traffic);
    const { x, y } = found;
    if (found.depth > 0) {
      const met = traffic.bodies.find((other) => other.x === x && other.y === y);
      if (!met) return contactAt(level, body, x, y);
      const { real = met } = met;
      return { x: real.x, y: real.y, z: body.z + body.height / 2 + (real.z - met.z), body: real };
    }
    // A step that leaves no room for the head.
    if (!admits(found, moved, step)) break;
    moved.z = Math.max(moved.z, found.floor);
  }
  return contactAt(level, body, moved.x + (dx / length) * body.radius, moved.y + (dy / length) * body.radius);
}

/** A point that `moved` touches, at the height of the body's middle. It may lie beyond a portal. */
function contactAt(level: Level, body: Body, x: number, y: number): Contact {
  const point = { x, y, z: body.z + body.height / 2 };
  const crossing = firstCrossing(level, { ...moved, z: point.z }, point);
  return crossing && crossing.share < 1 ? carried(crossing.passage, point) : point;
}

/**
 * Moves a body across the floor, sliding along obstacles and climbing steps up to `step` high. If that takes it
 * through portals, it returns what they did to it.
 */
export function slide(
  level: Level,
  body: Body,
  dx: number,
  dy: number,
  step: number,
  traffic = NO_ONE,
): Transform | undefined {
  // In strides of half a radius the axis never reaches an obstacle, however thin, so nothing tunnels.
  const strides = Math.ceil(lengthOf(dx, dy) / (body.radius / 2));
  let east = dx / strides;
  let south = dy / strides;
  let crossed: Transform | undefined;
  for (let i = 0; i < strides; i++) {
    if (i > 0) traffic = traffic.from?.(body) ?? traffic;
    const passage = passageAhead(level, body, east, south);
    if (!passage) {
      if (strideOrSlide(level, body, east, south, step, traffic)) continue;
      break;
    }
    // The whole stride is taken on the far side, from just behind the face there.
    const image = imageThrough(passage, body);
    const end = exitOf(passage, { x: body.x + east, y: body.y + south, z: body.z });
    traffic = traffic.from?.(end) ?? traffic;
    [east, south] = turned([east, south], passage.turns);
    if (!strideOrSlide(level, image, end.x - image.x, end.y - image.y, step, traffic)) break;
    arrive(body);
    crossed = compose(crossed, passage);
  }
  return crossed;
}
