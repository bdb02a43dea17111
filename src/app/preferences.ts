// The settings in force. A level's presets override the user's own, and the user can override those for that level.

import * as v from 'valibot';
import { DEFAULT_SETTINGS, settingSchemas, type PlaySettings } from '../game/runtime/settings.ts';
import { remember } from './storage.ts';

type Changes = Partial<PlaySettings>;

export interface Preferences {
  readonly current: Readonly<PlaySettings>;
  /** The settings that belong to this level alone. */
  readonly presets: Readonly<Changes>;
  /** Records the user's choices: for this level where it has a preset, and else for every level. */
  choose(changes: Changes): void;
  /** Goes back to the defaults, and to the levels' presets. */
  reset(): void;
  /** Changes to the presets are stored under `key`. Without one, they end with the level. */
  setPresets(presets: Changes, key?: string): void;
  onChange(listener: () => void): void;
}

const only = (changes: Changes, isWanted: (name: string, value: unknown) => boolean): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([name, value]) => isWanted(name, value)));

export function createPreferences(): Preferences {
  const schemas = settingSchemas();
  const stored = Object.entries<unknown>(DEFAULT_SETTINGS).map(
    ([name, fallback]) => [name, remember<unknown>(name, schemas[name as keyof Changes], fallback)] as const,
  );
  const byLevel = remember<Record<string, Changes>>(
    'levelSettings',
    v.record(v.string(), v.partial(v.object(schemas))),
    {},
  );
  const listeners: (() => void)[] = [];
  let level: { presets: Changes; key?: string; changes: Changes } = { presets: {}, changes: {} };

  const announce = (): void => listeners.forEach((listener) => listener());
  const isPreset = (name: string): boolean => name in level.presets;
  const levelChanges = (): Changes =>
    only(level.key === undefined ? level.changes : (byLevel.get()[level.key] ?? {}), isPreset);

  function store(changes: Record<string, unknown>): void {
    for (const [name, value] of stored) if (name in changes) value.set(changes[name]);
  }

  for (const value of [byLevel, ...stored.map(([, each]) => each)]) value.onChange(announce);
  return {
    get current() {
      const chosen = Object.fromEntries(stored.map(([name, value]) => [name, value.get()]));
      return { ...DEFAULT_SETTINGS, ...chosen, ...level.presets, ...levelChanges() };
    },
    get presets() {
      return level.presets;
    },
    choose(changes) {
      store(only(changes, (name) => !isPreset(name)));
      if (Object.keys(changes).some(isPreset)) {
        level.changes = { ...levelChanges(), ...only(changes, isPreset) };
        if (level.key !== undefined) byLevel.set({ ...byLevel.get(), [level.key]: level.changes });
      }
      announce();
    },
    reset() {
      store(DEFAULT_SETTINGS);
      byLevel.set({});
      level.changes = {};
      announce();
    },
    setPresets(presets, key) {
      level = { presets: only(presets, (_, value) => value !== undefined), key, changes: {} };
      announce();
    },
    onChange: (listener) => listeners.push(listener),
  };
}
