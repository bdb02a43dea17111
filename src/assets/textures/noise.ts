// Tileable noise that gives the same values in every JavaScript engine.

/** Texels along either side of every built-in texture but the sky. */
export const SIZE = 64;

export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
const ease = (share: number): number => share * share * (3 - 2 * share);

/** A number from 0 up to 1 that depends on three integers alone. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x2c9277b5) ^ Math.imul(y, 0x5f356495) ^ Math.imul(seed + 1, 0x6b43a9b5);
  bits = Math.imul(bits ^ (bits >>> 15), 0x4a39b70d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x12fad5c9);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}

/** Value noise on a lattice of `width` by `height`, from -0.5 to 0.5. All three sizes are powers of two. */
export function noise(
  x: number,
  y: number,
  width: number,
  height: number,
  seed: number,
  period = SIZE,
): number {
  const column = Math.floor(x / width);
  const row = Math.floor(y / height);
  const west = column & (period / width - 1);
  const east = (column + 1) & (period / width - 1);
  const north = row & (period / height - 1);
  const south = (row + 1) & (period / height - 1);
  const across = ease(x / width - column);
  const upper = lerp(hash(west, north, seed), hash(east, north, seed), across);
  const lower = lerp(hash(west, south, seed), hash(east, south, seed), across);
  return lerp(upper, lower, ease(y / height - row)) - 0.5;
}

/** Fractal noise: octaves from `size` down to 2 texels, summing to about -0.5 to 0.5. */
export function fractal(x: number, y: number, size: number, seed: number, period = SIZE): number {
  if (size < 2) return 0;
  return 0.6 * noise(x, y, size, size, seed, period) + 0.55 * fractal(x, y, size / 2, seed + 1, period);
}
