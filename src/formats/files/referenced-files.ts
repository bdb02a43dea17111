// Reads the files that a level names. This is the only way from a level's text to another file.

import type { FileSet } from './file-set.ts';
import { pathOf } from './site-files.ts';
import { createTextureSearch, isElsewhere } from './path-search.ts';
import { LevelError } from '../level-error.ts';
import { MAX_PATH_LENGTH } from '../limits.ts';

export interface ReferencedFile {
  readonly path: string;
  /** As messages name it. */
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Whether it has the right name, but is in a folder of another name. */
  readonly isElsewhere: boolean;
}

export interface FileReference {
  /** The path as the level writes it, and the folder that it starts from. */
  readonly written: string;
  readonly folder: string;
  readonly lookAbove?: boolean;
  /** Which paths may be read for this purpose, and the error message for any other. */
  readonly isAllowed: (path: string) => boolean;
  readonly refusal: string;
}

/** Resolves to `undefined` if there is no such file. Rejects if the level may not read it. */
export type ReadReferenced = (wanted: FileReference) => Promise<ReferencedFile | undefined>;

export function createReferenceReader(files: FileSet, signal?: AbortSignal): ReadReferenced {
  const search = createTextureSearch(files);
  return async ({ written, folder, lookAbove = false, isAllowed, refusal }) => {
    if (/^[a-z][\w+-]+:/i.test(written) && URL.canParse(written)) {
      const url = new URL(written);
      if (url.origin !== files.origin) throw new LevelError('a level reads only the files that came with it');
      written = pathOf(url);
    }
    if (written.length > MAX_PATH_LENGTH)
      throw new LevelError(`the path is over ${MAX_PATH_LENGTH} characters`);
    if (!isAllowed(written)) throw new LevelError(refusal);
    for (const guess of search(written, folder, lookAbove)) {
      const path = (await files.matchCase?.(guess)) ?? guess;
      const bytes = await files.read(path, signal);
      if (bytes) return { path, file: files.label(path), bytes, isElsewhere: isElsewhere(written, path) };
    }
    return undefined;
  };
}
