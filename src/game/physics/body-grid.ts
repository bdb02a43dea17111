// A spatial hash of bodies: the broad phase of collisions between them.

import type { Level } from '../../level/level.ts';
import type { Spot } from '../../render/line-of-sight.ts';
import type { Body } from './body.ts';
import type { Colliders } from './collision.ts';
import { imageOf, passagesFacing, transformPoint } from './crossing.ts';

const BUCKET_BITS = 5;
const MASK = (1 << BUCKET_BITS) - 1;
/** A body may have moved this far since it was added. */
const DRIFT = 0.5;

/** Buckets are one cell wide, and repeat across the map. */
const bucketOf = (x: number, y: number): number => ((y & MASK) << BUCKET_BITS) | (x & MASK);

export class BodyGrid<Member extends Body = Body> {
  /** A body that has been added again since the last `rebuild` is here twice. */
  readonly bodies: Member[] = [];
  readonly #isMember: (body: Member) => boolean;
  readonly #exists: (body: Member) => boolean;
  readonly #heads = new Int32Array(1 << (2 * BUCKET_BITS));
  readonly #next: number[] = [];
  readonly #nearby = { bodies: [] as Member[], doors: true };
  #count = 0;
  #widest = 0;

  /** Both are called in each query, so a body drops out as soon as it changes or is removed. */
  constructor(isMember: (body: Member) => boolean, exists: (body: Member) => boolean) {
    this.#isMember = isMember;
    this.#exists = exists;
  }

  /** Empties the grid, and adds the player and the actors at their current positions. */
  rebuild(player: Member, actors: Iterable<Member>): void {
    this.#heads.fill(-1);
    this.#widest = this.#count = 0;
    this.add(player);
    for (const actor of actors) this.add(actor);
    this.bodies.length = this.#count;
  }

  /** For a body that is new, or has moved to another cell. */
  add(body: Member): void {
    if (!this.#isMember(body)) return;
    const bucket = bucketOf(body.x, body.y);
    this.bodies[this.#count] = body;
    this.#next[this.#count] = this.#heads[bucket];
    this.#heads[bucket] = this.#count++;
    this.#widest = Math.max(this.#widest, body.radius);
  }

  /** The others that a body could touch within `distance`. The result lasts until the next call. */
  around(body: Body, distance: number): Colliders & { readonly bodies: readonly Member[] } {
    const { bodies } = this.#nearby;
    const reach = Math.min(body.radius + distance + this.#widest + DRIFT, (MASK + 1) / 2);
    const self = body.real ?? body;
    let count = 0;
    for (let y = Math.floor(body.y - reach); y <= body.y + reach; y++) {
      for (let x = Math.floor(body.x - reach); x <= body.x + reach; x++) {
        for (let i = this.#heads[bucketOf(x, y)]; i >= 0; i = this.#next[i]) {
          const other = this.bodies[i];
          if (other !== self && this.#isMember(other) && this.#exists(other)) bodies[count++] = other;
        }
      }
    }
    bodies.length = count;
    return this.#nearby;
  }

  /** The same, with the images of those that it could touch through a portal. */
  colliders(level: Level, body: Body, distance: number): Colliders {
    const passages = passagesFacing(level, body, body.radius + distance + this.#widest);
    if (passages.length === 0) return this.around(body, distance);
    const movedTo = ({ x, y, z }: Spot): Body => ({ ...body, x, y, z, real: body.real ?? body });
    const bodies: Body[] = [...this.around(body, distance).bodies];
    for (const passage of passages) {
      for (const real of this.around(movedTo(transformPoint(passage, body)), distance).bodies) {
        const { x, y, z, height, radius } = real;
        const image = imageOf(passage, body, { x, y, z, height, radius, real });
        if (image) bodies.push(image);
      }
    }
    return { bodies, doors: true, from: (position) => this.colliders(level, movedTo(position), distance) };
  }
}
