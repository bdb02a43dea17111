// One of the user's levels once it is loaded: which files it lacks, and whether a later drop supplies them.

import { basename, extname } from 'pathe';
import { foldCase } from '../../formats/files/file-set.ts';
import { counted } from '../../formats/wording.ts';
import type { Level } from '../../level/level.ts';
import type { OwnLevel } from './user-files.ts';
import type { ResultOf } from './worker.ts';

export type LoadedFile = OwnLevel & ResultOf<'load'>;

/** A file's name without its extension, which a scene may leave out. */
export const stemOf = (path: string): string => foldCase(basename(path, extname(path)));
export const missingFilesOf = ({ level, unreadable }: LoadedFile): string[] => [
  ...(level.missing ?? []),
  ...unreadable,
];

export function describeMissing(loaded: LoadedFile): string {
  const counts = { lacks: loaded.level.missing?.length ?? 0, 'cannot read': loaded.unreadable.length };
  const faults = Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? [`${verb} ${counted(count, 'file')}`] : [],
  );
  return faults.length > 0 ? ` It ${faults.join(' and ')}, which you can drop on the page.` : '';
}

/** Whether a drop is meant for the current level: it has what that lacks, or only new versions of its images. */
export function isPatch(own: LoadedFile, { paths, levels }: ResultOf<'find'>): boolean {
  // A map that is dropped by itself, or dropped again, is meant to be opened.
  if (levels.some((file) => file === own.file || !file.includes('/'))) return false;
  const wanted = new Set(
    [...missingFilesOf(own), ...(levels.length > 0 ? [] : own.level.images.keys())].map(stemOf),
  );
  return paths.some((path) => wanted.has(stemOf(path)));
}

/** A save fits any level that has its walls in the same places. */
export function hasSameWalls(a: Level, b: Level): boolean {
  const isSame = (type: number, at: number): boolean =>
    a.cellTypes[type].kind === b.cellTypes[b.cells[at]].kind;
  return a.width === b.width && a.height === b.height && a.cells.every(isSame);
}
