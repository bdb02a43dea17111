// Each value has a storage entry of its own, so that a bad one spoils no other, and tabs do not undo each other.

import * as v from 'valibot';
import type { Remembered } from './app.ts';

const VERSION = 1;

export function remember<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Remembered<Value> {
  const entry = `twinray.${key}`;
  let current = fallback;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(entry) ?? '');
    current = v.parse(v.object({ version: v.literal(VERSION), value: schema }), stored).value;
  } catch {
    // The entry is missing or unreadable, or storage is blocked.
  }
  return {
    get: () => current,
    set(value) {
      current = value;
      try {
        localStorage.setItem(entry, JSON.stringify({ version: VERSION, value }));
      } catch {
        // Storage is blocked or full, and the value lasts for this visit.
      }
    },
  };
}
