// The panorama: a late-afternoon gradient, then the sun, clouds and mountains from far to near.

import type { Bitmap } from '../../level/level.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { toBitmap } from './kit.ts';
import { fractal, hash, noise } from './noise.ts';
import { mix, tone, type Ramp, type Rgb } from './palette.ts';

const WIDTH = 2048;
const HORIZON = 512;
/** In the south-west, where face shading has its light. Column 0 is east. */
const SUN_COLUMN = 700;
const SUN_ALTITUDE = 70;
const FIRST_CLOUD_COLUMN = 598;
/** Columns from one cloud to the next: the golden section of the sky, which spreads them evenly. */
const CLOUD_SPACING = 1266;
const CLOUD_SHADES = 8;

/** The colour at and below the horizon. Fog of this colour melts into the sky. */
export const HAZE = '#e9c3a2';
const HAZE_RGB = 0xe9c3a2;
const AIR: Ramp = [0xffd9a0, 0xf9c79e, 0xd9b8b4, 0x92a6c8, 0x5686c0, 0x3a68ac, 0x2b4f94, 0x22397a];
const DUSK: Ramp = [0x0a0c24, 0x11163c, 0x1e2456, 0x35306c, 0x5c3c7c, 0xa8507c, 0xe07060, 0xffb880];
const CLOUD: Ramp = [0x7c7aa8, 0xa888ac, 0xe0a0a4, 0xffc8a4, 0xfff0d0];

/** Blends a colour into the texel that is `altitude` rows above the horizon. */
type Brush = (x: number, altitude: number, color: number, opacity: number) => void;

/** Columns to the sun by the shorter way round: negative where it is to the left. */
const toSun = (x: number): number => ((SUN_COLUMN - x + WIDTH / 2) & (WIDTH - 1)) - WIDTH / 2;

function paintSun(brush: Brush): void {
  for (let altitude = 0; altitude < 240; altitude++)
    for (let x = -340; x < 340; x++) {
      const distance = lengthOf(x / 2, altitude - SUN_ALTITUDE);
      const glow = 1 - distance / 170;
      if (glow <= 0) continue;
      const halo = clamp(8 / lengthOf(x + 0.5, altitude - SUN_ALTITUDE));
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
  const middle = FIRST_CLOUD_COLUMN + seed * CLOUD_SPACING;
  const size = (8 + base * 0.38) * (0.5 + hash(0, 0, seed));
  const sunward = clamp(toSun(middle) / 300, -0.7, 0.7);
  const shades = Array.from({ length: CLOUD_SHADES + 1 }, (_, shade) =>
    mix(tone(CLOUD, shade / CLOUD_SHADES), AIR[1], clamp(0.7 - base / 150)),
  );
  for (let puff = 0; puff < 48; puff++) {
    const along = 2 * hash(puff, 1, seed) - 1;
    const heap = 1 - Math.abs(along);
    const radius = Math.ceil(size * (0.04 + 0.16 * heap * hash(puff, 2, seed)));
    const centerX = middle + Math.round(along * size);
    const centerY = Math.round(heap * size * 0.42 * (1 - puff / 48));
    for (let y = Math.max(-radius, -centerY); y <= radius; y++)
      for (let x = -2 * radius; x <= 2 * radius; x++) {
        if (lengthOf(x / 1.6, y) > radius + 0.3) continue;
        const light = 0.3 + (1.5 * (centerY + y)) / size + (0.2 * (y + sunward * x)) / radius;
        brush(centerX + x, base + centerY + y, shades[Math.round(clamp(light) * CLOUD_SHADES)], 1);
      }
  }
}

/** A ridge whose sunward slopes catch the light, and whose foot is lost in the haze. */
function paintRange(brush: Brush, seed: number, height: number, color: number): void {
  const peaks = new Float64Array(WIDTH).map((_, x) => {
    const crest = 0.85 - 0.8 * Math.abs(noise(x, 0, 32, 1, seed, WIDTH));
    return height * crest * (1 + 1.3 * fractal(x, 0, 128, seed + 1, WIDTH));
  });
  const lit = mix(color, CLOUD[3], 0.25);
  peaks.forEach((peak, x) => {
    for (let altitude = 0; altitude < peak; altitude++) {
      // The edge of the light runs down from each summit in a zigzag.
      const spur = Math.round(x + (peak - altitude) * 0.6 + 9 * noise(x, altitude, 16, 4, seed, WIDTH));
      const slope = peaks[(spur + 2) & (WIDTH - 1)] - peaks[(spur - 2) & (WIDTH - 1)];
      brush(
        x,
        altitude,
        mix(HAZE_RGB, slope * toSun(x) < 0 ? lit : color, clamp((1.5 * altitude) / height)),
        1,
      );
    }
  });
}

/** A colour of the day as it looks an hour later: the warmer it was, the more of its light it keeps. */
const atDusk = (color: Rgb): Rgb => tone(DUSK, (color >> 16) / 400 + ((color >> 8) & 255) / 800, 256);

function panorama(grade: (color: Rgb) => Rgb, stars: number): Bitmap {
  const colors = new Int32Array(WIDTH * HORIZON * 2).fill(grade(HAZE_RGB));
  const rowAt = (altitude: number): number => (HORIZON - 1 - altitude) * WIDTH;
  const brush: Brush = (x, altitude, color, opacity) => {
    const at = rowAt(altitude) + (x & (WIDTH - 1));
    colors[at] = opacity < 1 ? mix(colors[at], grade(color), opacity) : grade(color);
  };
  for (let altitude = 0; altitude < HORIZON; altitude++)
    colors.fill(
      grade(tone(AIR, (1.3 * altitude) / (altitude + 160), 256)),
      rowAt(altitude),
      rowAt(altitude - 1),
    );
  for (let star = 0; star < stars; star++)
    brush(hash(star, 0, 1) * WIDTH, 90 + (star % 400), 0xffffff, hash(star, 1, 1));
  paintSun(brush);
  for (let cloud = 0; cloud < 44; cloud++) paintCloud(brush, cloud, 40 + Math.floor((cloud * cloud) / 13));
  paintRange(brush, 80, 52, 0xa898b8);
  paintRange(brush, 90, 26, 0x8a80a4);
  return toBitmap(WIDTH, colors);
}

export const sky = (): Bitmap => panorama((color) => color, 0);
export const dusk = (): Bitmap => panorama(atDusk, 1200);
