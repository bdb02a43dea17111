// Reads one level among a set of files.

import { basename, dirname, extname } from 'pathe';
import type { ParsedLevel, LoadedLevel, ReadOptions, ReaderInput } from '../draft.ts';
import type { FileSet } from '../files/file-set.ts';
import { unusedRoles } from '../legend.ts';
import { withPlace, LevelError } from '../level-error.ts';
import { readLevelFile } from './level-formats.ts';
import { loadTextures } from './load-textures.ts';
import { createReferenceReader } from '../files/referenced-files.ts';
import { createCheckpoint, type ProgressOptions } from './progress.ts';

type FileOptions = ReadOptions & ProgressOptions & Pick<ReaderInput, 'strict' | 'section'>;

export interface DraftFile {
  readonly draft: ParsedLevel;
  /** The file's other grids, by name. */
  readonly others: ReadonlyMap<string, () => DraftFile>;
  /** Reads its images, and builds it. */
  finish(): Promise<LoadedLevel>;
}

/** A level as messages and the `file` option name it. */
export const labelOf = (file: string, section?: string): string =>
  section === undefined ? file : `${file}#${section}`;

export async function readDraft(files: FileSet, path: string, options: FileOptions): Promise<DraftFile> {
  const { signal, swapSides, roles, strict, section } = options;
  const file = files.label(path);
  const checkpoint = createCheckpoint(options);
  const readReferenced = createReferenceReader(files, signal);
  await checkpoint(`Reading ${basename(file)}`);
  const bytes = await files.read(path, signal);
  if (!bytes) throw new LevelError('this is not a file that can be read', { file });
  const source = { path, file, swapSides, roles, strict, section, readReferenced, checkpoint };

  const fileOf = (draft: ParsedLevel): DraftFile => ({
    draft,
    others: new Map([...(draft.others ?? [])].map(([name, read]) => [name, () => fileOf(read())])),
    async finish() {
      const level = await loadTextures(draft, readReferenced, dirname(path), checkpoint);
      const unused = unusedRoles(roles, level, file);
      draft.diagnostics.push(...unused);
      return {
        ...level,
        name: level.name ?? (labelOf(basename(path, extname(path)), draft.section) || undefined),
        warnings: [...level.warnings, ...unused.map((diagnostic) => withPlace(diagnostic, diagnostic.cause))],
      };
    },
  });
  return fileOf(await readLevelFile(bytes, source));
}
