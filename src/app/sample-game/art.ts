// The pictures that the built-in art lacks: a night sky, a crate, a halo, and new colours for old sprites.

import { repaint, sin, type Bitmap, type Rgba, type Rules } from '../../index.ts';

function paint(width: number, height: number, colorAt: (x: number, y: number) => Rgba): Bitmap {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(x, y);
      for (let channel = 0; channel < 4; channel++) data[at++] = color[channel];
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

const ramp = (value: number): number => Math.max(0, Math.min(value, 1));
const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

function mix(from: Rgba, to: Rgba, amount: number): Rgba {
  const share = ramp(amount);
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share), 255];
}

/** From 0 up to 1, by whole coordinates. */
function speckle(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 7, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 1597334677) >>> 0) / 2 ** 32;
}

/** Smooth, and the same again after `period` along `x`. */
function blotches(x: number, y: number, period: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [west, east] = [left % period, (left + 1) % period];
  const above = lerp(speckle(west, top), speckle(east, top), x - left);
  const below = lerp(speckle(west, top + 1), speckle(east, top + 1), x - left);
  return lerp(above, below, y - top);
}

/** In degrees. It hangs beside the tower in the first view. */
const MOON = { heading: 287, rise: 17, radius: 3 };
const MOONLIGHT: Rgba = [226, 236, 255, 255];
const ZENITH: Rgba = [8, 11, 36, 255];
const DEPTHS: Rgba = [6, 16, 36, 255];
const SKY_HEIGHT = 768;

function nightSky(x: number, y: number): Rgba {
  const heading = (x * 180) / SKY_HEIGHT;
  const rise = 90 - (y * 180) / SKY_HEIGHT;
  if (rise < -8) return DEPTHS;
  if (rise > 45) return speckle(x, y) > 0.998 ? MOONLIGHT : ZENITH;
  if (rise < 0) return mix([20, 40, 78, 255], DEPTHS, -rise / 6 - speckle(x >> 3, y) / 3);
  if (rise < 5 && rise < 6 * blotches(heading / 12, 0, 30) + 1.5 * blotches(heading / 2, 3, 180) - 2.5)
    return [20, 30, 62, 255];
  const [east, up] = [heading - MOON.heading, rise - MOON.rise];
  const fromMoon = Math.sqrt(east * east + up * up) / MOON.radius;
  if (fromMoon < 1) return mix(MOONLIGHT, [160, 178, 216, 255], 2.5 * blotches(x / 4, y / 4, 999) - 1.1);
  const halo = 0.45 * ramp(1.2 / fromMoon - 0.12);
  const air = mix(mix([52, 74, 130, 255], ZENITH, Math.sqrt(rise / 40)), [130, 160, 225, 255], halo);
  const cloud = 0.7 * blotches(heading / 15, rise / 2.5, 24) + 0.3 * blotches(heading / 3, rise, 120) - 0.62;
  if (cloud > 0) return mix(air, mix([58, 72, 120, 255], MOONLIGHT, 1.5 * halo), Math.ceil(cloud * 16) / 5);
  return speckle(x, y) > 0.993 ? mix(air, MOONLIGHT, speckle(y, x) * ramp(rise / 12)) : air;
}

/** Two boxes high and wide, so that a crate half a unit tall shows whole ones. */
function crate(x: number, y: number): Rgba {
  const [across, down] = [x % 32, y % 32];
  const inset = Math.min(across, down, 31 - across, 31 - down);
  const brace = Math.abs(across - down);
  const isBatten = inset < 4 || brace < 3;
  const isGap = inset === 0 || (!isBatten && (inset === 4 || brace === 3 || across % 6 === 1));
  const grain = speckle(x, y >> 3) / 5;
  return mix([58, 36, 22, 255], [204, 152, 92, 255], isGap ? 0 : grain + (isBatten ? 0.75 : 0.45));
}

const HALO_FRAMES = 6;

/** A star with four rays, in a glow that breathes. */
function halo(frame: number): Bitmap {
  const swell = 1 + 0.08 * sin((frame * 360) / HALO_FRAMES);
  return paint(96, 96, (x, y) => {
    const [east, up] = [Math.abs(x - 47.5) / 48, Math.abs(y - 47.5) / 48];
    const near = ramp(1 - Math.sqrt(east * east + up * up));
    const strength = ramp(swell * (1.5 * near * near * near + near * ramp(1 - 90 * east * up)));
    return [lerp(60, 255, strength * strength), lerp(220, 255, strength), 255, 255 * strength];
  });
}

const POSES = ['', '-walk', '-aim', '-fire', '-hurt', '-die'];
/** The row of the brazier's picture at which its bowl begins. */
const BRAZIER_RIM = 34;

/** What the level is built with. */
export const levelImages = (): Record<string, Bitmap> => ({
  night: paint(2 * SKY_HEIGHT, SKY_HEIGHT, nightSky),
  crate: paint(64, 64, crate),
  ...Object.fromEntries(Array.from({ length: HALO_FRAMES }, (_, frame) => [`halo-${frame}`, halo(frame)])),
});

export const HALO = { frames: Array.from({ length: HALO_FRAMES }, (_, frame) => `halo-${frame}`) };

/** What only actors wear. */
export const actorTextures = (): Rules['textures'] => ({
  // Teal armour turns gold, and red cloth black.
  ...repaint(Object.fromEntries(POSES.map((pose) => [`captain${pose}`, `guard${pose}`])), ([r, g, b, a]) =>
    b > r + 20
      ? [b * 1.4, g * 1.1, r * 0.7, a]
      : r > 2 * g && r < 230
        ? [g, g * 0.8, r * 0.45, a]
        : [r, g, b, a],
  ),
  ...repaint({ 'brazier-out': 'brazier' }, ([r, g, b, a], _, y) => [
    r * 0.7,
    g * 0.8,
    b,
    y < BRAZIER_RIM ? 0 : a,
  ]),
  ...repaint({ ruby: 'gem' }, ([r, g, b, a]) => [b * 1.2, r * 0.9, (r + g) / 2.4, a]),
});
