// Finds the levels among a set of files, and the one to open first.

import { dirname, normalize } from 'pathe';
import { needsImage, spellingsOf } from '../draft.ts';
import type { OpenedSource, FileSet } from '../files/file-set.ts';
import { createTextureSearch } from '../files/path-search.ts';
import { isImagePath } from '../images/decode-image.ts';
import { isError, LevelError, skipBadFile } from '../level-error.ts';
import { readDraft } from './level-file.ts';
import { holdsLevel, mayHoldMap } from './level-formats.ts';
import { createCheckpoint, type ProgressOptions } from './progress.ts';
import { hasWord, SAMPLE_LENGTH } from '../grids/grid-lines.ts';
import { LEVEL_KINDS, quote } from '../wording.ts';

/** cub3D projects keep scenes that are wrong on purpose, under names like these. */
const MEANT_TO_FAIL = /(^|[^a-z])(bad|broken|error|fail|incorrect|invalid|wrong)s?([^a-z]|$)/i;
/** A file like this is more often data that only looks like a grid. */
const TABLE = /\.(txt|csv|tsv)$/i;
/** How many of a folder's levels are read in search of one that has all its files. */
const MAX_TRIALS = 64;
const SEARCHING = 'Looking for levels';

/** Whether a file may be other data, as a text grid, an array, a picture or a JSON list of names may. */
async function mayBeData(path: string, files: FileSet, { signal }: ProgressOptions): Promise<boolean> {
  if (!/\.json$/i.test(path)) return TABLE.test(path) || mayHoldMap(path) || isImagePath(path);
  const bytes = await files.read(path, signal).catch(skipBadFile);
  const start = new TextDecoder().decode(bytes?.subarray(0, SAMPLE_LENGTH));
  return /^\s*\[\s*"/.test(start) && hasWord(start);
}

/** The levels of a folder: by depth and then by name, with test cases and possible data files last. */
export async function listLevels(files: FileSet, options: ProgressOptions): Promise<string[]> {
  const checkpoint = createCheckpoint(options);
  const paths: string[] = [];
  const data = new Set<string>();
  for (const [index, path] of files.listed.entries()) {
    const read = (): Promise<Uint8Array | undefined> =>
      checkpoint(SEARCHING, index, files.listed.length).then(() => files.read(path, options.signal));
    if (!(await holdsLevel(path, read))) continue;
    paths.push(path);
    if (await mayBeData(path, files, options)) data.add(path);
  }
  const doubt = (path: string): number =>
    2 * Number(MEANT_TO_FAIL.test(files.label(path))) + Number(data.has(path));
  const depth = (path: string): number => path.split('/').length;
  const byName = new Intl.Collator('en', { numeric: true });
  return paths.sort((a, b) => doubt(a) - doubt(b) || depth(a) - depth(b) || byName.compare(a, b));
}

export interface LevelPaths {
  readonly paths: readonly string[];
  /** The one grid that is wanted, of a file that has several. */
  readonly section?: string;
}

/** What a `file` option names: the end of a path, that and `#section`, or a section of the only file. */
function findNamed({ files, entry }: OpenedSource, file: string): LevelPaths {
  const all = entry === undefined ? files.listed : [entry];
  const labelOf = (path: string): string => normalize(files.label(path));
  const pathOf = (wanted: string): string | undefined =>
    all.find((each) => labelOf(each) === normalize(wanted)) ??
    all.find((each) => labelOf(each).endsWith(`/${normalize(wanted)}`));
  const whole = pathOf(file);
  if (whole !== undefined) return { paths: [whole] };
  const hash = file.lastIndexOf('#');
  const path = hash > 0 ? pathOf(file.slice(0, hash)) : entry;
  if (path === undefined) throw new LevelError(`found no level named ${quote(file)} among the files`);
  return { paths: [path], section: file.slice(hash + 1) };
}

/** The paths of the levels in a bundle, or with `file` of the one that it names. There is at least one. */
export async function pathsOfLevels(
  bundle: OpenedSource,
  options: ProgressOptions & { readonly file?: string },
): Promise<LevelPaths> {
  const { files, entry, folder } = bundle;
  if (options.file !== undefined) return findNamed(bundle, options.file);
  const paths = entry === undefined ? await listLevels(files, options) : [entry];
  if (paths.length === 0)
    throw new LevelError(`found no level (${LEVEL_KINDS}) among the files`, { file: folder });
  return { paths };
}

/** The first level that is valid and has all its files, or else the first that is valid. */
export async function bestLevelOf(
  paths: readonly string[],
  files: FileSet,
  options: ProgressOptions,
): Promise<string> {
  if (paths.length === 1) return paths[0];
  const listed = new Set(files.listed);
  const search = createTextureSearch(files);
  let firstValid: string | undefined;
  for (const path of paths.slice(0, MAX_TRIALS)) {
    // A level's own fault is reported when it is loaded.
    const { draft } = (await readDraft(files, path, options).catch(skipBadFile)) ?? {};
    if (!draft || draft.diagnostics.some(isError)) continue;
    // A plain grid has no textures to miss, so it must not outrank an earlier level that misses one.
    if (firstValid !== undefined && (await mayBeData(path, files, options))) break;
    const isHere = (name: string): boolean =>
      draft.embedded?.has(name) ||
      spellingsOf(name, draft)
        .flatMap((written) => search(written, dirname(path), draft.hasLoosePaths ?? false))
        .some((guess) => listed.has(guess));
    if (
      [...draft.textures.keys()].filter(needsImage).every(isHere) &&
      !draft.diagnostics.some(({ missing }) => missing)
    )
      return path;
    firstValid ??= path;
  }
  return firstValid ?? paths[0];
}
