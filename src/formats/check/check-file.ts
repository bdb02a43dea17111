// Reads a level as `loadLevel` does, but reports every fault instead of stopping at the first.

import type { FileSet } from '../files/file-set.ts';
import type { Interpretation, Roles } from '../legend.ts';
import {
  errorAt,
  isError,
  LevelError,
  type MapPicture,
  type Diagnostic,
  type SourceLocation,
} from '../level-error.ts';
import { labelOf, readDraft, type DraftFile } from '../load/level-file.ts';
import { isMapPath } from '../load/level-formats.ts';
import type { ProgressOptions } from '../load/progress.ts';

export interface CheckOptions extends ProgressOptions {
  /** Applies the rules of the cub3D assignment, as a careful evaluator would. */
  readonly strict?: boolean;
  /** Makes missing and corrupt textures errors. */
  readonly textures?: boolean;
  /** Roles for the symbols of a map's legend, as for `loadLevel`. */
  readonly roles?: Roles;
}

type FileOptions = CheckOptions & { readonly section?: string };

export interface Fault extends SourceLocation {
  readonly severity: 'error' | 'warning';
  readonly cause: string;
  /** The line itself. Of a very long one, only the part around the fault. */
  readonly text?: string;
  /** The column at which `text` starts, if not the first. */
  readonly textColumn?: number;
  /** Where an open map leaks. */
  readonly picture?: MapPicture;
}

export interface CheckReport extends Interpretation {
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

interface Outcome extends Interpretation {
  readonly diagnostics: readonly Diagnostic[];
  readonly opened?: DraftFile;
}

type Open = () => DraftFile | Promise<DraftFile>;

async function tryLevel(open: Open, label: string, signal?: AbortSignal): Promise<Outcome> {
  let opened: DraftFile | undefined;
  try {
    opened = await open();
    const { legend: entries, guesses } = await opened.finish();
    const legend = entries?.map(({ symbol, layer, count, role }) => ({
      symbol,
      ...(layer && { layer }),
      count,
      role,
    }));
    return { opened, diagnostics: opened.draft.diagnostics, ...(legend && { legend, guesses }) };
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof LevelError)) throw error;
    const { file = label, line, column, cause, others } = error;
    const diagnostics = opened?.draft.diagnostics ?? [];
    const isListed = diagnostics.some((diagnostic) => isError(diagnostic) && diagnostic.cause === cause);
    const own = isListed ? [] : [errorAt({ file, line, column }, cause)];
    return { opened, diagnostics: [...new Set([...diagnostics, ...own, ...others])] };
  }
}

/** A report for each of a file's grids, or for the one that `section` names. */
export async function checkFile(files: FileSet, path: string, options: FileOptions): Promise<CheckReport[]> {
  const file = files.label(path);
  // A fault may be in a tileset, so the text of every map part that is read is kept for quoting.
  const contents = new Map<string | undefined, Uint8Array | undefined>();
  const read: FileSet['read'] = async (other, signal) => {
    const bytes = await files.read(other, signal);
    if (other === path || isMapPath(other)) contents.set(files.label(other), bytes);
    return bytes;
  };

  const lines = new Map<string | undefined, string[]>();
  function faultOf({ severity, file, line, column, cause, isTexture, draw }: Diagnostic): Fault {
    if (!lines.has(file)) lines.set(file, new TextDecoder().decode(contents.get(file)).split(/\r\n?|\n/));
    const text = line && contents.has(file) ? lines.get(file)?.[line - 1] : undefined;
    const picture = draw?.();
    return {
      severity: isTexture && options.textures ? 'error' : severity,
      ...{ file, line, column, cause },
      ...(text !== undefined && excerptOf(text, column)),
      ...(picture && { picture }),
    };
  }

  const isForeign = (fault: Fault): number => Number(fault.file !== file);
  const byPlace = (a: Fault, b: Fault): number =>
    isForeign(a) - isForeign(b) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
  const isMisnamed = options.strict && !/[^/]\.cub$/.test(path);
  const onName = isMisnamed ? [errorAt({ file }, 'the name of a scene must end in ".cub"')] : [];

  const reports: CheckReport[] = [];
  const queue: [string | undefined, Open][] = [
    [options.section, () => readDraft({ ...files, read }, path, options)],
  ];
  for (const [section, open] of queue) {
    const { opened, diagnostics, ...interpretation } = await tryLevel(open, file, options.signal);
    const faults = [...onName, ...diagnostics].map(faultOf).sort(byPlace);
    const label = labelOf(file, opened ? opened.draft.section : section);
    reports.push({ file: label, ok: !faults.some(isError), faults, ...interpretation });
    queue.push(...(opened?.others ?? []));
  }
  return reports;
}
