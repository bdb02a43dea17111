// What an eye sees so far: the circle round it, cut into wedges that each end on one wall.
//
//        \  wedge 2 /
//         \ ------ /          Walls come in any order and may cross. Each takes over the directions
//  wedge 1 \      / wedge 3   in which it is nearer than what was there. Fed from near to far, the
//     |     \    /    /       horizon soon `hides` whole boxes of walls, which are then never read.
//     |       eye    /

import { ANGLE_SLACK, compareDirections, FULL_TURN, roughAngle, type Direction } from './directions.ts';
import { pointBetween, rightmost, sideOf, squaredDistanceTo, turn, type Box, type Line } from './geometry.ts';

/** `limit` is a side of the query's box. `contact` covers the directions into a solid that the eye touches. */
export type FaceKind = 'wall' | 'limit' | 'contact';

/** A wall that runs clockwise round the eye, which is therefore on its right. */
export interface Face extends Line {
  readonly kind: FaceKind;
  /** The squared distance from the eye to its nearest point is no less than this. */
  readonly near: number;
  /** The squared distance from the eye to the further end, rounded up. */
  readonly reach: number;
}

/** It starts in a direction, and lasts until the next one starts. The last only marks the end of the circle. */
export interface Wedge extends Direction {
  face: Face;
  previous: Wedge | undefined;
  next: Wedge | undefined;
}

const ROUND_UP = 1 + 1e-12;

export class Horizon {
  readonly x: number;
  readonly y: number;
  /** A linked list, clockwise from east. */
  readonly first: Wedge;
  readonly last: Wedge;
  /** Searches go on from the last wedge found. Walls come out of a tree neighbour by neighbour, so they are short. */
  #cursor: Wedge;
  readonly #limits: Box;

  /** The eye must lie strictly inside the limits. */
  constructor(x: number, y: number, limits: Box) {
    this.x = x;
    this.y = y;
    this.#limits = limits;
    const { minX, minY, maxX, maxY } = limits;
    const east = this.#face(maxX, minY, maxX, maxY, 'limit');
    let wedge = (this.first = this.#cursor = this.#towards(maxX, y, east));
    wedge = link(wedge, this.#towards(maxX, maxY, this.#face(maxX, maxY, minX, maxY, 'limit')));
    wedge = link(wedge, this.#towards(minX, maxY, this.#face(minX, maxY, minX, minY, 'limit')));
    wedge = link(wedge, this.#towards(minX, minY, this.#face(minX, minY, maxX, minY, 'limit')));
    wedge = link(wedge, this.#towards(maxX, minY, east));
    this.last = link(wedge, this.#towards(maxX, y, east, undefined, FULL_TURN));
  }

  /** A wall in line with the eye covers no angle, and is ignored. */
  add(x1: number, y1: number, x2: number, y2: number, kind: FaceKind): void {
    const { x, y } = this;
    const winding = turn(x1, y1, x2, y2, x, y);
    if (winding === 0) return;
    const face = winding > 0 ? this.#face(x1, y1, x2, y2, kind) : this.#face(x2, y2, x1, y1, kind);
    const from = this.#towards(face.x1, face.y1, face);
    const to = this.#towards(face.x2, face.y2, face);
    if (from.y < y && to.y >= y) {
      this.#insert(face, from, this.last);
      if (to.y > y) this.#insert(face, this.first, to);
    } else this.#insert(face, from, to);
  }

  /** True only if nothing in the box can be seen. It may be false of a box that is barely hidden. */
  hides(box: Box): boolean {
    const limits = this.#limits;
    const { x, y } = this;
    const { minX, minY, maxX, maxY } = box;
    if (minX > limits.maxX || maxX < limits.minX || minY > limits.maxY || maxY < limits.minY) return true;
    const distance = squaredDistanceTo(box, x, y);
    if (distance === 0) return false;
    // The two corners that bound the box's silhouette, clockwise.
    const west = x < minX;
    const east = x > maxX;
    const north = y < minY;
    const south = y > maxY;
    const from = roughAngle(
      (north || (east && !south) ? maxX : minX) - x,
      (east || (south && !west) ? maxY : minY) - y,
    );
    const to = roughAngle(
      (south || (east && !north) ? maxX : minX) - x,
      (west || (south && !east) ? maxY : minY) - y,
    );
    return from - to < 1
      ? this.#hidesBetween(box, distance, from, to)
      : this.#hidesBetween(box, distance, from, FULL_TURN) && this.#hidesBetween(box, distance, 0, to);
  }

  #hidesBetween(box: Box, distance: number, from: number, to: number): boolean {
    for (let wedge = this.#wedgeNear(from); wedge.next && wedge.angle <= to + ANGLE_SLACK; wedge = wedge.next)
      if (wedge.face.reach >= distance && rightmost(wedge.face, box) >= 0) return false;
    return true;
  }

  /** Gives a face every interval between two directions in which it is the nearest. */
  #insert(face: Face, from: Wedge, to: Wedge): void {
    const { x, y } = this;
    let wedge = this.#wedgeNear(from.angle);
    while (compareDirections(wedge.next as Wedge, from, x, y) <= 0) wedge = wedge.next as Wedge;
    let start = compareDirections(wedge, from, x, y) === 0 ? wedge : from;
    for (let order = -1; order < 0;) {
      const next = wedge.next as Wedge;
      order = compareDirections(next, to, x, y);
      if (face.near <= wedge.face.reach) this.#resolve(face, wedge, start, order > 0 ? to : next);
      wedge = start = next;
    }
  }

  /**
   * Gives a face the part of a wedge, from `start` to `end`, in which it is at least as near as the wedge's
   * current face.
   */
  #resolve(face: Face, wedge: Wedge, start: Wedge, end: Wedge): void {
    const current = wedge.face;
    if (current.kind === 'contact') return;
    if (face.kind === 'contact') return this.#assign(face, wedge, start, end);
    // Unless they cross, one of two walls lies wholly to one side of the other, and that settles it.
    const first = sideOf(current, face.x1, face.y1);
    const second = sideOf(current, face.x2, face.y2);
    if (first >= 0 && second >= 0) return this.#assign(face, wedge, start, end);
    if (first <= 0 && second <= 0) return;
    const currentFirst = sideOf(face, current.x1, current.y1);
    const currentSecond = sideOf(face, current.x2, current.y2);
    if (currentFirst <= 0 && currentSecond <= 0) return this.#assign(face, wedge, start, end);
    if (currentFirst >= 0 && currentSecond >= 0) return;

    // The crossing is the one rounded quantity. Both walls span the wedge, so its error cannot open a gap.
    const [x, y] =
      current.kind === 'limit'
        ? pointBetween(current, currentFirst, currentSecond)
        : pointBetween(face, first, second);
    const nearerBefore = first > 0;
    if (turn(start.x, start.y, x, y, this.x, this.y) <= 0) {
      if (!nearerBefore) this.#assign(face, wedge, start, end);
    } else if (turn(x, y, end.x, end.y, this.x, this.y) <= 0) {
      if (nearerBefore) this.#assign(face, wedge, start, end);
    } else {
      const crossing = this.#towards(x, y, face, [face, current]);
      this.#assign(face, wedge, nearerBefore ? start : crossing, nearerBefore ? crossing : end);
    }
  }

  /** `start` is the wedge or lies within it, and `end` is the next wedge or lies within this one. */
  #assign(face: Face, wedge: Wedge, start: Wedge, end: Wedge): void {
    const { previous } = wedge;
    if (end !== wedge.next) link(wedge, end).face = wedge.face;
    if (start !== wedge) link(wedge, start);
    else if (previous?.face !== face) wedge.face = face;
    else {
      previous.next = wedge.next;
      (wedge.next as Wedge).previous = this.#cursor = previous;
    }
  }

  /** The wedge that holds a rough angle, or one just before it. */
  #wedgeNear(angle: number): Wedge {
    const before = angle - ANGLE_SLACK;
    let wedge = this.#cursor;
    while (wedge.angle >= before && wedge.previous) wedge = wedge.previous;
    for (let next = wedge.next as Wedge; next.angle < before; next = next.next as Wedge) wedge = next;
    return (this.#cursor = wedge);
  }

  /** A wedge that is not yet in the list. */
  #towards(
    x: number,
    y: number,
    face: Face,
    crossing?: Line[],
    angle = roughAngle(x - this.x, y - this.y),
  ): Wedge {
    return { x, y, angle, crossing, face, previous: undefined, next: undefined };
  }

  #face(x1: number, y1: number, x2: number, y2: number, kind: FaceKind): Face {
    if (kind === 'contact') return { x1, y1, x2, y2, kind, near: 0, reach: 0 };
    const { x, y } = this;
    const first = (x1 - x) * (x1 - x) + (y1 - y) * (y1 - y);
    const second = (x2 - x) * (x2 - x) + (y2 - y) * (y2 - y);
    // The nearest point is within half the wall's length of an end.
    const near = Math.min(first, second) / ROUND_UP - ((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1)) / 4;
    return { x1, y1, x2, y2, kind, near, reach: Math.max(first, second) * ROUND_UP };
  }
}

/** Puts one wedge after another, and returns it. */
function link(previous: Wedge, wedge: Wedge): Wedge {
  const { next } = previous;
  wedge.previous = previous;
  wedge.next = next;
  if (next) next.previous = wedge;
  return (previous.next = wedge);
}
