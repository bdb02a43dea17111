// The settings in force are the user's, which are remembered, under a level's presets, which never are.

import type { GenericSchema } from 'valibot';
import { DEFAULT_SETTINGS, settingSchemas, type PlaySettings } from '../game/runtime/settings.ts';
import { remember } from './storage.ts';

export interface Preferences {
  readonly current: Readonly<PlaySettings>;
  /** The settings that the level decides for now. */
  readonly presets: Readonly<Partial<PlaySettings>>;
  /** Records the user's choices. They also replace the presets that they touch. */
  choose(changes: Partial<PlaySettings>): void;
  /** Goes back to the defaults, and to the level's presets. */
  reset(): void;
  setPresets(presets: Partial<PlaySettings>): void;
  onChange(listener: () => void): void;
}

export function createPreferences(): Preferences {
  const schemas: Record<string, GenericSchema> = settingSchemas();
  const stored = Object.entries<unknown>(DEFAULT_SETTINGS).map(
    ([key, fallback]) => [key, remember(key, schemas[key], fallback)] as const,
  );
  const listeners: (() => void)[] = [];
  let levelPresets: Record<string, unknown> = {};
  let presets: Record<string, unknown> = {};

  function store(changes: Record<string, unknown>): void {
    for (const [key, value] of stored) if (key in changes) value.set(changes[key]);
  }

  function keepPresets(from: Record<string, unknown>, except: object = {}): void {
    presets = Object.fromEntries(
      Object.entries(from).filter(([key, value]) => value !== undefined && !(key in except)),
    );
    for (const listener of listeners) listener();
  }

  return {
    get current() {
      const chosen = Object.fromEntries(stored.map(([key, value]) => [key, value.get()]));
      return { ...DEFAULT_SETTINGS, ...chosen, ...presets };
    },
    get presets() {
      return presets;
    },
    choose(changes) {
      store(changes);
      keepPresets(presets, changes);
    },
    reset() {
      store(DEFAULT_SETTINGS);
      keepPresets(levelPresets);
    },
    setPresets: (next) => keepPresets((levelPresets = next)),
    onChange: (listener) => listeners.push(listener),
  };
}
