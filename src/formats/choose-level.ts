import { basename, dirname, extname } from 'pathe';
import type { Level } from '../level/level.ts';
import { needsImage, type Draft } from './draft.ts';
import type { Bundle, FileSet } from './files/file-set.ts';
import { createTextureSearch } from './find-texture.ts';
import { LevelError } from './level-error.ts';
import { isLevelFile, levelExtensions, readLevelFile } from './level-formats.ts';
import { loadTextures } from './load-textures.ts';

/** One of the levels in a source. It can be loaded at any later time, also after a drop has ended. */
export interface LevelChoice {
  /** Its file, as messages name it. Empty for a level that is not from a file. */
  readonly file: string;
  load(): Promise<Level>;
}

/** cub3D projects keep scenes that are wrong on purpose, under names like these. */
const MEANT_TO_FAIL = /(^|[^a-z])(bad|broken|error|fail|incorrect|invalid|wrong)s?([^a-z]|$)/i;
/** How many of a folder's levels are read in search of one that is whole. */
const MAX_TRIALS = 64;

async function readDraft(files: FileSet, path: string): Promise<Draft> {
  const file = files.label(path);
  const bytes = await files.read(path);
  if (!bytes) throw new LevelError('this is not a file that can be read', { file });
  return readLevelFile(bytes, path, file);
}

async function loadFile(files: FileSet, path: string): Promise<Level> {
  const level = await loadTextures(await readDraft(files, path), files, dirname(path));
  return { ...level, name: level.name ?? (basename(path, extname(path)) || undefined) };
}

/** The levels of a folder: those nearest the top first and then by name, with those meant to fail last. */
async function listLevels(files: FileSet): Promise<string[]> {
  const paths: string[] = [];
  for (const path of files.listed) if (await isLevelFile(path, () => files.read(path))) paths.push(path);
  const isSuspect = (path: string): number => Number(MEANT_TO_FAIL.test(files.label(path)));
  const depth = (path: string): number => path.split('/').length;
  const byName = new Intl.Collator('en', { numeric: true });
  return paths.sort((a, b) => isSuspect(a) - isSuspect(b) || depth(a) - depth(b) || byName.compare(a, b));
}

/** The first level that is valid and has all its textures, or else the first that is valid. */
async function bestOf(paths: readonly string[], files: FileSet): Promise<string> {
  const listed = new Set(files.listed);
  const search = createTextureSearch(files);
  let firstValid: string | undefined;
  for (const path of paths.slice(0, MAX_TRIALS)) {
    // A level's own fault is reported when it is loaded.
    const draft = await readDraft(files, path).catch(() => undefined);
    if (!draft) continue;
    const isHere = (name: string): boolean =>
      search(name, dirname(path), draft.texturesAbove).some((guess) => listed.has(guess));
    if ([...draft.textures.keys()].filter(needsImage).every(isHere)) return path;
    firstValid ??= path;
  }
  return firstValid ?? paths[0];
}

/** The levels in a bundle, with the one to open first. There is at least one. */
export async function chooseLevels({ files, entry, folder }: Bundle): Promise<LevelChoice[]> {
  const paths = entry === undefined ? await listLevels(files) : [entry];
  if (paths.length === 0)
    throw new LevelError(`found no level (a ${levelExtensions()} file) among the files`, { file: folder });
  const best = paths.length > 1 ? await bestOf(paths, files) : paths[0];
  return [...new Set([best, ...paths])].map((path) => ({
    file: files.label(path),
    load: () => loadFile(files, path),
  }));
}
