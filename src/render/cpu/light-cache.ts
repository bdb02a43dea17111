// Pixels near one another sample the lights at the same point of the lattice. This remembers the latest sums.

import { sumLights } from '../../core/light.ts';

const SLOT_BITS = 12;
/** A slot holds the set and face, the point, and the sum. */
const SLOT_SIZE = 5;
const FACE_BITS = 4;
const slots = /* @__PURE__ */ new Int32Array(SLOT_SIZE << SLOT_BITS);

/** Sets are numbered afresh in every frame. */
export function forgetLights(): void {
  slots.fill(0);
}

export function cachedLights(
  lists: Int32Array,
  set: number,
  x: number,
  y: number,
  z: number,
  face: number,
): number {
  const kind = (set << FACE_BITS) | face;
  const hash = Math.imul(x ^ (y << 10) ^ (z << 19) ^ (kind << 3), 0x61c88647);
  const slot = (hash >>> (32 - SLOT_BITS)) * SLOT_SIZE;
  // One test is easier to predict than four.
  const differs =
    (slots[slot] ^ kind) | (slots[slot + 1] ^ x) | (slots[slot + 2] ^ y) | (slots[slot + 3] ^ z);
  if (differs === 0) return slots[slot + 4];
  slots[slot] = kind;
  slots[slot + 1] = x;
  slots[slot + 2] = y;
  slots[slot + 3] = z;
  return (slots[slot + 4] = sumLights(lists, set, x, y, z, face));
}
