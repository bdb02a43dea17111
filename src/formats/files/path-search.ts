// Where a texture's file may be. Paths in cub3D scenes are relative to wherever their author ran the
// program, and files dropped one by one have lost their folders, so the path as written is only a first guess.

import { basename, dirname, join, normalize, resolve } from 'pathe';
import { foldCase, type FileSet } from './file-set.ts';

/** The most parts of a path to try on their own, which bounds the requests for a missing file. */
const MAX_TAIL = 3;

const partsOf = (path: string): string[] =>
  normalize(path)
    .split('/')
    .filter((part) => part !== '' && part !== '.' && part !== '..');

function sharedLength(a: readonly string[], b: readonly string[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** How many parts two paths share at their ends. */
const sharedTail = (a: string, b: string): number =>
  sharedLength(partsOf(foldCase(a)).reverse(), partsOf(foldCase(b)).reverse());

/** Whether a file that has the right name is in a folder of another name, and so may be another picture. */
export const isElsewhere = (written: string, found: string): boolean =>
  sharedTail(written, found) < Math.min(partsOf(written).length, partsOf(found).length);

function folderAndAncestors(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...folderAndAncestors(parent)];
}

/** Gives the paths to try for a texture as a level writes it, best first. */
type TextureSearch = (written: string, folder: string, lookAbove: boolean) => string[];

export function createTextureSearch({ listed }: FileSet): TextureSearch {
  const byName = new Map<string, string[]>();
  for (const path of listed) {
    const name = foldCase(basename(path));
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }

  return (written, folder, lookAbove) => {
    // Two slashes at the start would name another machine on Windows.
    const path = written.replace(/^[\\/]+/, '/');
    const bases = lookAbove ? folderAndAncestors(folder) : [folder];
    const parts = partsOf(path);
    const tails = lookAbove ? parts.slice(-MAX_TAIL).map((_, i, last) => last.slice(i).join('/')) : [];
    const nearness = (other: string): number => sharedLength(partsOf(folder), partsOf(other));
    const guesses = [
      ...tails.flatMap((tail) => bases.map((base) => join(base, tail))),
      ...(byName.get(foldCase(basename(path))) ?? []).toSorted((a, b) => nearness(b) - nearness(a)),
    ].sort((a, b) => sharedTail(path, b) - sharedTail(path, a));
    return [...new Set([...bases.map((base) => resolve(base, path)), ...guesses])];
  };
}
