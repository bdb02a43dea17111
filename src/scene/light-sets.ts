// The lights as the core reads them, and the sets of them that reach one place together.

import { noise } from '../art/noise.ts';
import * as C from '../core/constants.ts';
import type { Light } from '../level/level.ts';
import type { LitArea } from '../visibility/lit-area.ts';
import type { Lists } from './lists.ts';
import { tintOf } from './materials.ts';
import { checked } from './view.ts';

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

/** One texel: see LIGHT_X and what follows it in core/constants.ts. */
export function packLight(light: Light, area: LitArea, brightness: number): number[] {
  const place = (value: number): number => Math.floor(value * (1 << C.POINT_BITS)) << C.POINT_SHIFT;
  const radius = Math.max(area.radius * 2 ** (C.POINT_BITS + C.LIGHT_HEADROOM), C.FALLOFF_ONE / 2);
  const shift = 32 - Math.clz32(radius) - C.FALLOFF_BITS;
  const ratio = (C.FALLOFF_ONE << shift) / radius;
  const texel = [];
  texel[C.LIGHT_X] = place(area.x) | shift;
  // Rounding up keeps the light within its radius.
  texel[C.LIGHT_Y] = place(area.y) | Math.ceil((ratio * ratio - 1) * (1 << C.LIGHT_SCALE_BITS));
  texel[C.LIGHT_Z] = place(area.z);
  texel[C.LIGHT_COLOR] = tintOf(light.color, brightness);
  return texel;
}

export interface LightSet {
  /** Indices among the frame's lights, in order. */
  readonly members: readonly number[];
  /** As a stretch holds it. It is -1 until a stretch needs it. */
  word: number;
  /** By a light's index, the set with that one added or taken away. */
  readonly toggled: (LightSet | undefined)[];
}

/** Neighbouring columns pass through the same sets, so each is found and written only once. */
export class LightSets {
  readonly empty: LightSet;
  private readonly known = new Map<string, LightSet>();
  private readonly texels: readonly number[][];
  private readonly builder: Lists;

  constructor(texels: readonly number[][], builder: Lists) {
    this.texels = texels;
    this.builder = builder;
    this.empty = this.find([]);
    this.empty.word = 0;
  }

  toggle(set: LightSet, light: number): LightSet {
    return (set.toggled[light] ??= this.find(
      set.members.includes(light)
        ? set.members.filter((member) => member !== light)
        : [...set.members, light].sort((a, b) => a - b),
    ));
  }

  wordOf(set: LightSet): number {
    if (set.word < 0) {
      const members = set.members.slice(0, C.SET_MASK);
      const first = this.builder.claim(members.length);
      if (first > 0)
        this.builder.table.set(
          members.flatMap((member) => this.texels[member]),
          first * C.TEXEL_SIZE,
        );
      set.word = first > 0 ? (first << C.SET_BITS) | members.length : 0;
    }
    return set.word;
  }

  private find(members: readonly number[]): LightSet {
    const key = members.join();
    if (!this.known.has(key))
      this.known.set(key, {
        members,
        word: -1,
        toggled: Array<undefined>(this.texels.length).fill(undefined),
      });
    return this.known.get(key) as LightSet;
  }
}
