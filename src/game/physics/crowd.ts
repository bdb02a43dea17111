// Finds the bodies near a point, so that a thousand actors need not each ask all the others.

import type { Traffic } from './collision.ts';
import type { Body } from './obstacles.ts';

const BUCKET_BITS = 5;
const MASK = (1 << BUCKET_BITS) - 1;
/** A body may have moved this far since it was filed. */
const DRIFT = 0.5;

/** Buckets are one cell wide, and repeat across the map. */
const bucketOf = (x: number, y: number): number => ((y & MASK) << BUCKET_BITS) | (x & MASK);

export class Crowd {
  readonly bodies: Body[] = [];
  readonly #heads = new Int32Array(1 << (2 * BUCKET_BITS));
  readonly #next: number[] = [];
  readonly #nearby = { bodies: [] as Body[], doors: true };
  #widest = 0;

  /** Files the player and the solid actors where they are now. */
  gather(player: Body, actors: readonly (Body & { solid: boolean })[]): void {
    this.#heads.fill(-1);
    this.#widest = 0;
    let count = 0;
    this.#file(player, count++);
    for (const actor of actors) if (actor.solid) this.#file(actor, count++);
    this.bodies.length = count;
  }

  /** Those that a body could touch within `distance`. The result lasts until the next call. */
  around(body: Body, distance: number): Traffic {
    const { bodies } = this.#nearby;
    const reach = Math.min(body.radius + distance + this.#widest + DRIFT, MASK / 2);
    let count = 0;
    for (let y = Math.floor(body.y - reach); y <= body.y + reach; y++) {
      for (let x = Math.floor(body.x - reach); x <= body.x + reach; x++) {
        for (let i = this.#heads[bucketOf(x, y)]; i >= 0; i = this.#next[i]) bodies[count++] = this.bodies[i];
      }
    }
    bodies.length = count;
    return this.#nearby;
  }

  #file(body: Body, index: number): void {
    const bucket = bucketOf(body.x, body.y);
    this.bodies[index] = body;
    this.#next[index] = this.#heads[bucket];
    this.#heads[bucket] = index;
    this.#widest = Math.max(this.#widest, body.radius);
  }
}
