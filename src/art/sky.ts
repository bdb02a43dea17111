// The panorama: a late-afternoon gradient, then the sun, clouds and mountains from far to near.

import type { Bitmap } from '../level/level.ts';
import { toBitmap } from './kit.ts';
import { clamp, fractal, hash, length, noise } from './noise.ts';
import { mix, tone, type Ramp } from './palette.ts';

const WIDTH = 2048;
const HORIZON = 512;
const SUN_COLUMN = 1400;
const SUN_ALTITUDE = 70;

/** The colour at and below the horizon. Fog of this colour melts into the sky. */
export const HAZE = '#e9c3a2';
const HAZE_RGB = 0xe9c3a2;
const AIR: Ramp = [0xffd9a0, 0xf9c79e, 0xd9b8b4, 0x92a6c8, 0x5686c0, 0x3a68ac, 0x2b4f94, 0x22397a];
const CLOUD: Ramp = [0x7c7aa8, 0xa888ac, 0xe0a0a4, 0xffc8a4, 0xfff0d0];

/** Blends a colour into the texel that is `altitude` rows above the horizon. */
type Brush = (x: number, altitude: number, color: number, opacity: number) => void;

/** Columns to the sun by the shorter way round: negative where it is to the left. */
const toSun = (x: number): number => ((SUN_COLUMN - x + WIDTH / 2) & (WIDTH - 1)) - WIDTH / 2;

function paintSun(brush: Brush): void {
  for (let altitude = 0; altitude < 240; altitude++)
    for (let x = -340; x < 340; x++) {
      const distance = length(x / 2, altitude - SUN_ALTITUDE);
      const glow = clamp(1 - distance / 170);
      const halo = clamp(8 / length(x + 0.5, altitude - SUN_ALTITUDE));
      brush(
        SUN_COLUMN + x,
        altitude,
        halo < 1 ? 0xffeab4 : 0xfffdf0,
        glow * Math.max(halo, 0.8 * glow * glow),
      );
    }
}

/** A heap of round puffs on a flat base, each lit on its sunward side. Low clouds are far, small and pale. */
function paintCloud(brush: Brush, seed: number, base: number): void {
  const middle = Math.floor(((seed * 0.618) % 1) * WIDTH);
  const size = (10 + base * 0.42) * (0.5 + hash(0, 0, seed));
  const sunward = clamp(toSun(middle) / 300, -0.7, 0.7);
  for (let puff = 0; puff < 48; puff++) {
    const along = 2 * hash(puff, 1, seed) - 1;
    const heap = 1 - Math.abs(along);
    const radius = Math.ceil(size * (0.04 + 0.16 * heap * hash(puff, 2, seed)));
    const centerX = middle + Math.round(along * size);
    const centerY = Math.round(heap * size * 0.42 * (1 - puff / 48));
    for (let y = Math.max(-radius, -centerY); y <= radius; y++)
      for (let x = -2 * radius; x <= 2 * radius; x++) {
        if (length(x / 1.6, y) > radius + 0.3) continue;
        const light = 0.2 + (1.5 * (centerY + y)) / size + (0.2 * (y + sunward * x)) / radius;
        const color = mix(tone(CLOUD, light + 0.1, 8), AIR[1], clamp(0.7 - base / 150));
        brush(centerX + x, base + centerY + y, color, 1);
      }
  }
}

/** A ridge whose sunward slopes catch the light, and whose foot is lost in the haze. */
function paintRange(brush: Brush, seed: number, height: number, color: number): void {
  for (let x = 0; x < WIDTH; x++) {
    const crest = (at: number): number => 0.95 - 2.4 * Math.abs(noise(at, 0, 64, 1, seed, WIDTH));
    const peak = height * (0.55 + 0.3 * crest(x) + 0.7 * fractal(x, 0, 128, seed + 1, WIDTH));
    for (let altitude = 0; altitude < peak; altitude++) {
      const spur = x + (peak - altitude) * noise(x, altitude, 16, 4, seed, WIDTH);
      const lit = (crest(spur + 1) - crest(spur)) * toSun(x) < 0;
      brush(
        x,
        altitude,
        mix(HAZE_RGB, mix(color, CLOUD[3], lit ? 0.25 : 0), clamp((1.5 * altitude) / height)),
        1,
      );
    }
  }
}

export function sky(): Bitmap {
  const colors = new Int32Array(WIDTH * HORIZON * 2).fill(HAZE_RGB);
  const rowAt = (altitude: number): number => (HORIZON - 1 - altitude) * WIDTH;
  const brush: Brush = (x, altitude, color, opacity) => {
    const at = rowAt(altitude) + (x & (WIDTH - 1));
    colors[at] = mix(colors[at], color, opacity);
  };
  for (let altitude = 0; altitude < HORIZON; altitude++)
    colors.fill(tone(AIR, (1.3 * altitude) / (altitude + 160), 256), rowAt(altitude), rowAt(altitude - 1));
  paintSun(brush);
  for (let cloud = 0; cloud < 44; cloud++) paintCloud(brush, cloud, 24 + Math.floor((cloud * cloud) / 11));
  paintRange(brush, 80, 52, 0xa898b8);
  paintRange(brush, 90, 26, 0x8a80a4);
  return toBitmap(WIDTH, colors);
}
