// Reads one level among a set of files.

import { basename, dirname, extname } from 'pathe';
import type { Draft, LoadedLevel } from './draft.ts';
import type { FileSet } from './files/file-set.ts';
import { LevelError } from './level-error.ts';
import { readLevelFile } from './level-formats.ts';
import { loadTextures } from './load-textures.ts';
import { neighboursIn } from './neighbours.ts';
import { createPace, type ProgressOptions } from './progress.ts';
import type { ReadOptions, Source } from './reader-source.ts';

type FileOptions = ReadOptions & ProgressOptions & Pick<Source, 'strict'>;

interface DraftFile {
  readonly draft: Draft;
  /** Reads its images, and builds it. */
  finish(): Promise<LoadedLevel>;
}

export async function readDraft(files: FileSet, path: string, options: FileOptions): Promise<DraftFile> {
  const { signal, swapSides, strict } = options;
  const file = files.label(path);
  const pace = createPace(options);
  const readNeighbour = neighboursIn(files, signal);
  await pace(`Reading ${basename(file)}`);
  const bytes = await files.read(path, signal);
  if (!bytes) throw new LevelError('this is not a file that can be read', { file });
  const draft = await readLevelFile(bytes, { path, file, swapSides, strict, readNeighbour, pace });
  return {
    draft,
    async finish() {
      const level = await loadTextures(draft, readNeighbour, dirname(path), pace);
      return { ...level, name: level.name ?? (basename(path, extname(path)) || undefined) };
    },
  };
}
