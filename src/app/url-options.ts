import { LEVEL_CHOICES, type LevelChoice } from '../levels/built-in.ts';
import type { RenderPath } from '../render/renderer.ts';
import { toast } from './toasts.ts';

/** Reads `?path=` and `?level=`. An unknown value gets a warning, and the default. */
export function readUrlOptions(): { path: RenderPath | 'auto'; builtIn: LevelChoice } {
  const ids = LEVEL_CHOICES.map(({ id }) => id);
  return {
    path: readChoice('path', ['auto', 'gpu', 'cpu']),
    builtIn: LEVEL_CHOICES[ids.indexOf(readChoice('level', ids))],
  };
}

function readChoice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const given = new URLSearchParams(location.search).get(name) || choices[0];
  const choice = choices.find((choice) => choice === given.trim().toLowerCase());
  if (!choice) toast(`There is no ${name} "${given}". The choices are: ${choices.join(', ')}.`, 'warning');
  return choice ?? choices[0];
}

/** Keeps the address in step with the level, so that a reload or a bookmark opens the same one. */
export function writeLevelToUrl(id: string | undefined): void {
  const url = new URL(location.href);
  if (id) url.searchParams.set('level', id);
  else url.searchParams.delete('level');
  history.replaceState(null, '', url);
}
