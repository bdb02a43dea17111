// The editor takes nothing from the engine but its public API, which lacks these.

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));
