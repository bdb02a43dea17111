// Makes one set of files out of a level's own drop and the user's others. Each file name comes from one drop.

import { basename } from 'pathe';
import { openDropped, type FileMap } from '../../formats/files/dropped-files.ts';
import { foldCase, overlay, type FileSet } from '../../formats/files/file-set.ts';
import { openZips } from '../../formats/files/open-zips.ts';
import { openLink } from '../../formats/files/site-files.ts';
import { LevelError } from '../../formats/level-error.ts';
import type { SearchPath } from './user-files.ts';

const nameOf = (path: string): string => foldCase(basename(path));

export const openSource = async (source: FileMap | string): ReturnType<typeof openZips> =>
  openZips(
    typeof source === 'string' ? await openLink(source, undefined, location.href) : openDropped(source),
  );

/** Another drop that can no longer be read is no fault of this level's. */
async function openOthers(sources: readonly (FileMap | string)[]): Promise<FileSet[]> {
  const drops = sources.filter((source) => typeof source !== 'string');
  const opened = await Promise.allSettled(drops.map(openSource));
  return opened.flatMap((result) => {
    if (result.status === 'fulfilled') return [result.value.files];
    if (result.reason instanceof LevelError) return [];
    throw result.reason;
  });
}

/** The level's own files that a later drop replaces: the only one of a name, or the one that could not be decoded. */
function replacements(
  own: FileSet,
  patches: readonly FileSet[],
  isWanted: (path: string, isOnlyOne: boolean) => boolean,
): Map<string, readonly [FileSet, string]> {
  const counts = new Map<string, number>();
  for (const name of own.listed.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const latest = new Map(
    patches
      .toReversed()
      .flatMap((files) => files.listed.map((path) => [nameOf(path), [files, path] as const])),
  );
  return new Map(
    own.listed.flatMap((path) => {
      const patch = latest.get(nameOf(path));
      return patch && isWanted(path, counts.get(nameOf(path)) === 1) ? [[path, patch]] : [];
    }),
  );
}

/** `level` is the one to be opened, as `file` or `file#section`. No patch replaces its file. */
export async function combineFiles(
  own: FileSet,
  { patches, others, unreadable }: SearchPath<FileMap | string>,
  level: string,
): Promise<FileSet> {
  const [patchSets, otherSets] = await Promise.all([patches, others].map(openOthers));
  const replaced = replacements(
    own,
    patchSets,
    (path, isOnlyOne) =>
      !`${level}#`.startsWith(`${own.label(path)}#`) && (isOnlyOne || unreadable.includes(own.label(path))),
  );
  const locate = (path: string): readonly [FileSet, string] => replaced.get(path) ?? [own, path];
  let files: FileSet = {
    ...own,
    read: (path, signal) => locate(path)[0].read(locate(path)[1], signal),
    label: (path) => locate(path)[0].label(locate(path)[1]),
  };

  const taken = new Set(own.listed.map(nameOf));
  for (const other of [...patchSets, ...otherSets]) {
    const listed = other.listed.filter((path) => !taken.has(nameOf(path)));
    for (const path of listed) taken.add(nameOf(path));
    files = overlay(files, { ...other, listed });
  }
  return files;
}
