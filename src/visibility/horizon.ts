// What an eye sees so far: the circle round it, cut into wedges that each end on one wall.
//
//        \  wedge 2 /
//         \ ------ /          Walls come in any order and may cross. Each takes over the directions
//  wedge 1 \      / wedge 3   in which it is nearer than what was there. Fed from near to far, the
//     |     \    /    /       horizon soon `hides` whole boxes of walls, which are then never read.
//     |       eye    /

import { ANGLE_SLACK, FULL_TURN, compareDirections, roughAngle, type Direction } from './directions.ts';
import { GapList } from './gap-list.ts';
import { pointBetween, rightmost, sideOf, squaredDistanceTo, turn, type Box, type Line } from './geometry.ts';

/** `limit` is a side of the query's box. `contact` covers the directions into a solid that the eye touches. */
export type FaceKind = 'wall' | 'limit' | 'contact';

/** A wall that runs clockwise round the eye, which is therefore on its right. */
export interface Face extends Line {
  readonly kind: FaceKind;
  /** The squared distance from the eye to the further end, rounded up. */
  readonly reach: number;
}

/** Lasts until the next wedge starts. */
interface Wedge {
  readonly start: Direction;
  readonly face: Face;
}

const ROUND_UP = 1 + 1e-12;

export class Horizon {
  readonly x: number;
  readonly y: number;
  /** Clockwise from east. The last one only marks the end of the circle. */
  readonly wedges: GapList<Wedge>;
  readonly #limits: Box;

  /** The eye must lie strictly inside the limits. */
  constructor(x: number, y: number, limits: Box) {
    this.x = x;
    this.y = y;
    this.#limits = limits;
    const { minX, minY, maxX, maxY } = limits;
    const sides = [
      this.#face(maxX, minY, maxX, maxY, 'limit'),
      this.#face(maxX, maxY, minX, maxY, 'limit'),
      this.#face(minX, maxY, minX, minY, 'limit'),
      this.#face(minX, minY, maxX, minY, 'limit'),
    ];
    const east = this.#towards(maxX, y);
    this.wedges = new GapList([
      { start: east, face: sides[0] },
      ...[1, 2, 3, 0].map((i) => ({ start: this.#towards(sides[i].x1, sides[i].y1), face: sides[i] })),
      { start: { x: maxX, y, angle: FULL_TURN, crossing: undefined }, face: sides[0] },
    ]);
  }

  /** A wall in line with the eye covers no angle, and is ignored. */
  add(x1: number, y1: number, x2: number, y2: number, kind: FaceKind): void {
    const winding = turn(x1, y1, x2, y2, this.x, this.y);
    if (winding === 0) return;
    const face = winding > 0 ? this.#face(x1, y1, x2, y2, kind) : this.#face(x2, y2, x1, y1, kind);
    const from = this.#towards(face.x1, face.y1);
    const to = this.#towards(face.x2, face.y2);
    if (from.y < this.y && to.y >= this.y) {
      this.#contest(face, from, this.wedges.at(this.wedges.length - 1).start);
      if (to.y > this.y) this.#contest(face, this.wedges.at(0).start, to);
    } else this.#contest(face, from, to);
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
    const [west, east, north, south] = [x < minX, x > maxX, y < minY, y > maxY];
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
    const { wedges } = this;
    for (
      let i = this.#indexNear(from);
      i < wedges.length - 1 && wedges.at(i).start.angle <= to + ANGLE_SLACK;
      i++
    ) {
      const { face } = wedges.at(i);
      if (face.reach >= distance && rightmost(face, box) >= 0) return false;
    }
    return true;
  }

  /** Gives a face every stretch between two directions in which it is the nearest. */
  #contest(face: Face, from: Direction, to: Direction): void {
    const { wedges } = this;
    const won: Direction[] = [];
    for (let i = this.#indexOf(from), start = from; start !== to; i++) {
      const end = this.#compare(wedges.at(i + 1).start, to) < 0 ? wedges.at(i + 1).start : to;
      this.#duel(face, wedges.at(i).face, start, end, won);
      start = end;
    }
    for (let i = 0; i < won.length; i += 2) this.#assign(face, won[i], won[i + 1]);
  }

  /** Adds to `won` the part of one wedge in which `face` is at least as near as `holder`. */
  #duel(face: Face, holder: Face, start: Direction, end: Direction, won: Direction[]): void {
    if (holder.kind === 'contact') return;
    if (face.kind === 'contact') return extend(won, start, end);
    // Unless they cross, one of two walls lies wholly to one side of the other, and that settles it.
    const first = sideOf(holder, face.x1, face.y1);
    const second = sideOf(holder, face.x2, face.y2);
    if (first >= 0 && second >= 0) return extend(won, start, end);
    if (first <= 0 && second <= 0) return;
    const holderFirst = sideOf(face, holder.x1, holder.y1);
    const holderSecond = sideOf(face, holder.x2, holder.y2);
    if (holderFirst <= 0 && holderSecond <= 0) return extend(won, start, end);
    if (holderFirst >= 0 && holderSecond >= 0) return;

    // The crossing is the one rounded quantity. Both walls span the wedge, so its error cannot open a gap.
    const [x, y] =
      holder.kind === 'limit'
        ? pointBetween(holder, holderFirst, holderSecond)
        : pointBetween(face, first, second);
    const nearerBefore = first > 0;
    if (turn(start.x, start.y, x, y, this.x, this.y) <= 0) {
      if (!nearerBefore) extend(won, start, end);
    } else if (turn(x, y, end.x, end.y, this.x, this.y) <= 0) {
      if (nearerBefore) extend(won, start, end);
    } else {
      const crossing = this.#towards(x, y, [face, holder]);
      extend(won, nearerBefore ? start : crossing, nearerBefore ? crossing : end);
    }
  }

  #assign(face: Face, from: Direction, to: Direction): void {
    const { wedges } = this;
    let first = this.#indexOf(from);
    let last = first;
    while (last + 1 < wedges.length && this.#compare(wedges.at(last + 1).start, to) <= 0) last++;
    if (this.#compare(wedges.at(first).start, from) < 0) first++;
    const rest = wedges.at(last);
    wedges.cut(first, last + 1);
    wedges.insert({ start: from, face });
    wedges.insert(this.#compare(rest.start, to) === 0 ? rest : { start: to, face: rest.face });
  }

  /** The wedge that holds a direction. */
  #indexOf(direction: Direction): number {
    let index = this.#indexNear(direction.angle);
    while (this.#compare(this.wedges.at(index + 1).start, direction) <= 0) index++;
    return index;
  }

  /** The wedge that holds a rough angle, or one just before it. */
  #indexNear(angle: number): number {
    const { wedges } = this;
    let low = 0;
    for (let high = wedges.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (wedges.at(middle).start.angle < angle - ANGLE_SLACK) low = middle;
      else high = middle;
    }
    return low;
  }

  #compare(a: Direction, b: Direction): number {
    return compareDirections(a, b, this.x, this.y);
  }

  #towards(x: number, y: number, crossing?: Line[]): Direction {
    return { x, y, angle: roughAngle(x - this.x, y - this.y), crossing };
  }

  #face(x1: number, y1: number, x2: number, y2: number, kind: FaceKind): Face {
    const { x, y } = this;
    const far = Math.max((x1 - x) ** 2 + (y1 - y) ** 2, (x2 - x) ** 2 + (y2 - y) ** 2);
    return { x1, y1, x2, y2, kind, reach: kind === 'contact' ? 0 : far * ROUND_UP };
  }
}

/** Appends a stretch to a list of starts and ends, joining it to the last one where they meet. */
function extend(stretches: Direction[], start: Direction, end: Direction): void {
  if (stretches.at(-1) === start) stretches[stretches.length - 1] = end;
  else stretches.push(start, end);
}
