// Each value has a storage entry of its own, so that a bad one spoils no other. The entry is the only copy that
// counts: it is read at each use, so tabs see each other's changes.

import * as v from 'valibot';

const VERSION = 1;

export interface Remembered<Value> {
  get(): Value;
  /** Returns `false` if storage is blocked or full. The value then lasts for this visit. */
  set(value: Value): boolean;
  /** Calls back when another tab has changed it. */
  onChange(listener: () => void): void;
}

/** A value that outlasts the visit. It is `fallback` when what was stored does not fit `schema`. */
export function remember<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Remembered<Value> {
  const entry = `twinray.${key}`;
  let current = fallback;
  /** The entry's text when `current` was last read or set. */
  let seen: string | null = null;

  function get(): Value {
    try {
      if (seen === (seen = localStorage.getItem(entry))) return current;
      current = fallback;
      const stored: unknown = JSON.parse(seen ?? '');
      current = v.parse(v.object({ version: v.literal(VERSION), value: schema }), stored).value;
    } catch {
      // The entry is missing or unreadable, or storage is blocked.
    }
    return current;
  }

  return {
    get,
    set(value) {
      get();
      current = value;
      try {
        const text = JSON.stringify({ version: VERSION, value });
        localStorage.setItem(entry, text);
        seen = text;
        return true;
      } catch {
        return false;
      }
    },
    onChange: (listener) =>
      window.addEventListener('storage', (event) => (event.key ?? entry) === entry && listener()),
  };
}
