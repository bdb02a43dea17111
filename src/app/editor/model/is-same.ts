/** Compares plain data, whatever the order of its keys, and takes a missing key for an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => isSame(first[key], second[key]));
}
