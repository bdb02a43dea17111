export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(Math.max(value, low), high);
}

/** Moves a value toward a target by at most `change`, and lands on it exactly. */
export function approach(value: number, target: number, change: number): number {
  return clamp(target, value - change, value + change);
}

/** Engines round `Math.hypot` differently, but not `Math.sqrt`. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
