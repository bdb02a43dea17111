// Binds the form in index.html to the preferences. Each control is named after the setting that it changes.

import type { PlaySettings } from '../game/runtime/settings.ts';
import type { App } from './app.ts';
import { byId } from './dom.ts';
import type { Preferences } from './preferences.ts';

type Key = keyof PlaySettings;

/** Settings with a checkbox, named `KEY-on`, that chooses between the control's value and this one. */
const WHEN_OFF: Partial<PlaySettings> = { fov: 'auto', strips: 0, floorColor: null, ceilingColor: null };

export function mountSettingsForm(app: App, preferences: Preferences): void {
  const form = byId<HTMLFormElement>('settings');
  const control = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

  function read(key: Key): unknown {
    const { type, checked, value } = control(key);
    if (type === 'checkbox') return checked;
    return Number.isNaN(Number(value)) ? value : Number(value);
  }

  function show(): void {
    for (const [key, value] of Object.entries(preferences.current)) {
      const input = control(key);
      const off = key in WHEN_OFF && value === WHEN_OFF[key as Key];
      if (key in WHEN_OFF) control(`${key}-on`).checked = !off;
      if (typeof value === 'boolean') input.checked = value;
      else if (!off) input.value = String(value);
      else if (key === 'fov') input.value = String(app.view.camera.fov);

      const row = input.closest('.setting') as HTMLElement;
      row.classList.toggle('off', off);
      row.classList.toggle('preset', key in preferences.presets);
      const output = row.querySelector('output');
      if (output) output.value = describe(key as Key, value);
    }
  }

  function apply({ target }: Event): void {
    const { name, checked } = target as HTMLInputElement;
    const key = name.replace(/-on$/, '') as Key;
    preferences.choose({ [key]: name !== key && !checked ? WHEN_OFF[key] : read(key) });
  }

  form.oninput = apply;
  form.onsubmit = (event) => event.preventDefault();
  byId('reset').onclick = () => {
    // A control that is switched off keeps its value, for when it is switched on again.
    for (const input of Object.keys(WHEN_OFF).map(control)) input.value = input.defaultValue;
    preferences.reset();
  };
  preferences.onChange(show);
  show();
}

function describe(key: Key, value: unknown): string {
  if (typeof value !== 'number') return 'Auto';
  if (key === 'fov') return `${Math.round(value)}°`;
  if (key === 'lookLimit') return `${Math.round(value * 100)}%`;
  if (key === 'sensitivity') return `${value.toFixed(1)}×`;
  return value === 0 ? 'Off' : String(value);
}
