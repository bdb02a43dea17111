// Reads a level as `loadLevel` does, but reports every fault instead of stopping at the first.

import { isError } from '../draft.ts';
import type { FileSet } from '../files/file-set.ts';
import { errorAt, LevelError, type MapPicture, type Note, type Place } from '../level-error.ts';
import { readDraft } from '../level-file.ts';
import { isMapPath } from '../level-formats.ts';
import type { ProgressOptions } from '../progress.ts';

export interface CheckOptions extends ProgressOptions {
  /** Applies the rules of cub3D's subject, as a careful evaluator would. */
  readonly strict?: boolean;
  /** Makes missing and corrupt textures errors. */
  readonly textures?: boolean;
}

export interface Fault extends Place {
  readonly severity: 'error' | 'warning';
  readonly cause: string;
  /** The line itself. Of a very long one, only the part around the fault. */
  readonly text?: string;
  /** The column at which `text` starts, if not the first. */
  readonly textColumn?: number;
  /** Where an open map leaks. */
  readonly picture?: MapPicture;
}

export interface CheckReport {
  readonly file: string;
  /** Whether there is no error. */
  readonly ok: boolean;
  /** In the order of their lines. */
  readonly faults: readonly Fault[];
}

const MAX_EXCERPT = 160;

function excerptOf(text: string, column = 1): Pick<Fault, 'text' | 'textColumn'> {
  const start = Math.max(0, Math.min(column - MAX_EXCERPT / 2, text.length - MAX_EXCERPT));
  return { text: text.slice(start, start + MAX_EXCERPT), ...(start > 0 && { textColumn: start + 1 }) };
}

async function notesOn(files: FileSet, path: string, options: CheckOptions): Promise<readonly Note[]> {
  let notes: readonly Note[] = [];
  try {
    const file = await readDraft(files, path, options);
    notes = file.draft.notes;
    await file.finish();
    return notes;
  } catch (error) {
    options.signal?.throwIfAborted();
    if (!(error instanceof LevelError)) throw error;
    const { file = files.label(path), line, column, cause, others } = error;
    const isNoted = notes.some((note) => isError(note) && note.cause === cause);
    return [...new Set([...notes, ...(isNoted ? [] : [errorAt({ file, line, column }, cause)]), ...others])];
  }
}

export async function checkFile(files: FileSet, path: string, options: CheckOptions): Promise<CheckReport> {
  const file = files.label(path);
  // A fault may be in a tileset, so the text of every map part that is read is kept for quoting.
  const contents = new Map<string | undefined, Uint8Array | undefined>();
  const read: FileSet['read'] = async (other, signal) => {
    const bytes = await files.read(other, signal);
    if (other === path || isMapPath(other)) contents.set(files.label(other), bytes);
    return bytes;
  };
  const notes = [...(await notesOn({ ...files, read }, path, options))];
  if (options.strict && !/[^/]\.cub$/.test(path))
    notes.unshift(errorAt({ file }, 'the name of a scene must end in ".cub"'));

  const lines = new Map<string | undefined, string[]>();
  const faults = notes.map(({ severity, file, line, column, cause, isTexture, draw }): Fault => {
    if (!lines.has(file)) lines.set(file, new TextDecoder().decode(contents.get(file)).split(/\r\n?|\n/));
    const text = line && contents.has(file) ? lines.get(file)?.[line - 1] : undefined;
    const picture = draw?.();
    return {
      ...{ severity: isTexture && options.textures ? 'error' : severity, file, line, column, cause },
      ...(text !== undefined && excerptOf(text, column)),
      ...(picture && { picture }),
    };
  });
  const isForeign = (fault: Fault): number => Number(fault.file !== file);
  faults.sort(
    (a, b) =>
      isForeign(a) - isForeign(b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
  return { file, ok: !faults.some(isError), faults };
}
