// The page's address names what is on show, so that a reload, a bookmark and Back all lead to the same thing.

import { toast, toastError } from './toasts.ts';

/** With none of its parts, it stands for the opening level, or for one that no address can bring back. */
export interface Address {
  /** The id of a built-in level. */
  readonly level?: string;
  /** The id of one of the editor's drafts. */
  readonly draft?: string;
  /** The fragment of a share link. */
  readonly link?: string;
  /** The seed of the sandbox, while that is on show. */
  readonly seed?: string;
}

const PARAMETERS = ['level', 'draft', 'seed'] as const;

export function readAddress(): Address {
  const [query, fragment] = [location.search, location.hash.slice(1)].map(
    (part) => new URLSearchParams(part),
  );
  const [level, draft, seed] = PARAMETERS.map((name) => query.get(name)?.trim() || undefined);
  return { level, draft, seed, link: fragment.has('v') && fragment.has('level') ? location.hash : undefined };
}

let known = JSON.stringify(readAddress());

/** Changes the address without adding to the browser's history. */
export function writeAddress(address: Address): void {
  const url = new URL(location.href);
  for (const name of PARAMETERS) {
    const value = address[name];
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.hash = address.link ?? '';
  if (url.href !== location.href) history.replaceState(null, '', url);
  known = JSON.stringify(readAddress());
}

/** Calls back when Back, Forward or a pasted link leads to another address within the page. */
export function watchAddress(follow: (address: Address) => Promise<void>): void {
  window.addEventListener('popstate', () => {
    const address = readAddress();
    if (known !== (known = JSON.stringify(address))) follow(address).catch(toastError);
  });
}

/** A short name under which to store what belongs to a level, if its address can bring it back. */
export function storageKeyOf({ level, draft, link }: Address): string | undefined {
  // A link ends in its level's checksum.
  return link ? `link:${link.slice(-32)}` : draft ? `draft:${draft}` : level;
}

/** The value of a URL option. An unknown one gets a warning, and the first choice. */
export function readChoice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const given = new URLSearchParams(location.search).get(name) || choices[0];
  const choice = choices.find((choice) => choice === given.trim().toLowerCase());
  if (!choice) toast(`There is no ${name} "${given}". The choices are: ${choices.join(', ')}.`, 'warning');
  return choice ?? choices[0];
}
