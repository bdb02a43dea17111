// Every texture takes its colours from these ramps. All run from a cool shadow to a warm highlight, which
// is what makes them look lit by one sun.

import { clamp } from '../../level/scalar.ts';
import { lerp } from './noise.ts';

/** A colour, `0xrrggbb`. */
export type Rgb = number;
export type Ramp = readonly Rgb[];

export const STONE: Ramp = [0x1e1c28, 0x45424f, 0x716b70, 0x9f958b, 0xd6c8ae];
export const SAND: Ramp = [0x3a2730, 0x7f5645, 0xbb8a5c, 0xe2b97f, 0xfbe8b8];
export const CLAY: Ramp = [0x2c161e, 0x5e2a2c, 0x964632, 0xc26d45, 0xeaa572];
export const WOOD: Ramp = [0x1c1118, 0x452922, 0x72462c, 0xa06c3c, 0xd2a262];
export const LEAF: Ramp = [0x122022, 0x254430, 0x486d34, 0x7e9a40, 0xc9cb6a];
export const IRON: Ramp = [0x11131c, 0x2b3140, 0x4e596a, 0x84919c, 0xd6dad2];
export const SILVER: Ramp = [0x2b3140, 0x84919c, 0xd6dad2, 0xffffff];
export const TEAL: Ramp = [0x101f3a, 0x174866, 0x217a8a, 0x55b2ab, 0xd8f0d8];
export const CHALK: Ramp = [0x43394e, 0x8c7d84, 0xc4b2a4, 0xe8d9c0, 0xfff6e0];
export const CRIMSON: Ramp = [0x220c1e, 0x55122a, 0x8e1e30, 0xc23c38, 0xf08058];
export const GOLD: Ramp = [0x3a1f1a, 0x80501e, 0xc48a28, 0xf0c24c, 0xfff4b8];

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return (
    (lerp(from >> 16, to >> 16, share) << 16) |
    (lerp((from >> 8) & 255, (to >> 8) & 255, share) << 8) |
    lerp(from & 255, to & 255, share)
  );
}

/** The colour at `light` along a ramp, from 0 to 1. Few `steps` leave the flat patches of pixel art. */
export function tone(ramp: Ramp, light: number, steps = 20): Rgb {
  const position = (Math.round(clamp(light) * steps) / steps) * (ramp.length - 1);
  const below = Math.floor(position);
  return mix(ramp[below], ramp[Math.ceil(position)], position - below);
}
