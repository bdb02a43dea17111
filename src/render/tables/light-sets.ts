// The lights as the core reads them, and the sets of them that reach one place together.

import { hash, noise } from '../../assets/textures/noise.ts';
import * as C from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import type { Light } from '../../level/level.ts';
import type { LitArea } from '../../visibility/lit-area.ts';
import { MAX_LIGHTS } from './crossings.ts';
import type { Lists } from './lists.ts';
import { tintOf } from './materials.ts';

const MAX_INTENSITY = 4;
/** Dips per second. */
const FLICKER_RATE = 9;
const FLICKER_PERIOD = 4096;

/** How much of its colour a light gives at a time. Each flickers in its own way, by its place in the level's list. */
export function brightnessOf(light: Light, index: number, time: number): number {
  const intensity = checked("light's intensity", light.intensity ?? 1, 0, MAX_INTENSITY);
  const flicker = checked("light's flicker", light.flicker ?? 0, 0, 1);
  return flicker
    ? intensity * (1 - flicker * (0.5 + noise(time * FLICKER_RATE, 0, 1, 1, index, FLICKER_PERIOD)))
    : intensity;
}

/** A coordinate as `sumLights` takes it. */
export function toPoint(units: number): number {
  return Math.round(units * (1 << C.POINT_BITS)) | 0;
}

/** One texel: see LIGHT_X and what follows it in core/constants.ts. */
export function packLight(light: Light, area: LitArea, brightness: number): number[] {
  const place = (value: number): number => Math.floor(value * (1 << C.POINT_BITS)) << C.POINT_SHIFT;
  const radius = Math.max(area.radius * 2 ** (C.POINT_BITS + C.LIGHT_HEADROOM), C.FALLOFF_ONE / 2);
  const shift = 32 - Math.clz32(radius) - C.FALLOFF_BITS;
  const ratio = (C.FALLOFF_ONE << shift) / radius;
  const texel = [0, 0, 0, 0];
  texel[C.LIGHT_X] = place(area.x) | shift;
  // Rounding up keeps the light within its radius.
  texel[C.LIGHT_Y] = place(area.y) | Math.ceil((ratio * ratio - 1) * (1 << C.LIGHT_SCALE_BITS));
  texel[C.LIGHT_Z] = place(area.z);
  texel[C.LIGHT_COLOR] = tintOf(light.color, brightness);
  return texel;
}

const SLOT_BITS = 14;
/** A slot holds the two halves of a set's fingerprint, and its word. */
const SLOT_SIZE = 3;

/**
 * The set of lights that is on at a point along a ray. Neighbouring columns pass through the same sets, so the
 * latest are remembered by a 64-bit fingerprint, and are written only once.
 */
export class LightSets {
  readonly #slots = new Int32Array(SLOT_SIZE << SLOT_BITS);
  readonly #prints = Int32Array.from(
    { length: 2 * MAX_LIGHTS },
    (_, i) => (hash(i, 0, 1) * 2 ** 32) ^ (hash(i, 0, 2) * 2 ** 16),
  );
  readonly #members = new Int32Array(MAX_LIGHTS >> 5);
  #low = 0;
  #high = 0;

  startFrame(): void {
    this.#slots.fill(0);
  }

  startColumn(): void {
    for (let i = 0; i < this.#members.length; i++) this.#members[i] = 0;
    this.#low = this.#high = 0;
  }

  toggle(light: number): void {
    this.#members[light >> 5] ^= 1 << (light & 31);
    this.#low ^= this.#prints[2 * light];
    this.#high ^= this.#prints[2 * light + 1];
  }

  /** The set as a stretch holds it. `texels` are the frame's lights. */
  word(texels: readonly number[][], builder: Lists): number {
    const slots = this.#slots;
    const low = this.#low;
    const high = this.#high;
    const slot = (low >>> (32 - SLOT_BITS)) * SLOT_SIZE;
    if (low === 0 && high === 0) return 0;
    if (slots[slot] === low && slots[slot + 1] === high) return slots[slot + 2];
    slots[slot] = low;
    slots[slot + 1] = high;
    return (slots[slot + 2] = this.#write(texels, builder));
  }

  #write(texels: readonly number[][], builder: Lists): number {
    let first = 0;
    let count = 0;
    for (let word = 0; word < this.#members.length; word++) {
      for (let bits = this.#members[word]; bits !== 0 && count < C.SET_MASK; bits &= bits - 1) {
        const index = builder.claimForLights(1);
        if (index === 0) break;
        const texel = texels[32 * word + 31 - Math.clz32(bits & -bits)];
        for (let i = 0; i < C.TEXEL_SIZE; i++) builder.table[index * C.TEXEL_SIZE + i] = texel[i];
        if (count++ === 0) first = index;
      }
    }
    return (first << C.SET_BITS) | count;
  }
}
