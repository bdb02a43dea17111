import { LEVEL_CHOICES, type LevelChoice } from './levels/built-in.ts';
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

/** Changes the address without adding to the browser's history. */
export function changeAddress(change: (url: URL) => void): void {
  const url = new URL(location.href);
  change(url);
  if (url.href !== location.href) history.replaceState(null, '', url);
}

/** Keeps the address in step with the level, so that a reload or a bookmark opens the same one. */
export function writeLevelToUrl(id: string | undefined): void {
  changeAddress(({ searchParams }) => (id ? searchParams.set('level', id) : searchParams.delete('level')));
}
