/** Returns a number that is in range, and throws an error that names any other. */
export function checked(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    throw new RangeError(`The ${name} must be a finite number, not ${String(value)}`);
  }
  if (value < min || value > max)
    throw new RangeError(`The ${name} must be from ${min} to ${max}, not ${value}`);
  return value;
}
