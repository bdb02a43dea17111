import { extname } from 'pathe';
import type { Level, TextureName } from '../level/level.ts';
import { finishLevel, needsImage, type Draft, type ImageResult } from './draft.ts';
import type { FileSet } from './files/file-set.ts';
import { pathOf } from './files/site-files.ts';
import { createTextureSearch, isElsewhere } from './find-texture.ts';
import { decodeImage, isImagePath, NOT_AN_IMAGE } from './images/decode-image.ts';
import { describe, LevelError, LimitError } from './level-error.ts';
import { createTexelBudget, MAX_PATH_LENGTH } from './limits.ts';
import { quote } from './wording.ts';

/** Enough to hide a network's delay, and few enough to bound the memory and the open files. */
const PARALLEL_READS = 6;

/** The path that a texture's name stands for. Throws if the level may not read it. */
function permittedPath(name: TextureName, files: FileSet): string {
  let path = name;
  if (/^[a-z][\w+-]+:/i.test(name) && URL.canParse(name)) {
    const url = new URL(name);
    if (url.origin !== files.origin) throw new LevelError('a level reads only the files that came with it');
    path = pathOf(url);
  }
  if (path.length > MAX_PATH_LENGTH) throw new LevelError(`the path is over ${MAX_PATH_LENGTH} characters`);
  if (!isImagePath(path)) throw new LevelError(NOT_AN_IMAGE);
  return path;
}

/** Finds and decodes the images of a draft whose file is in `folder`. */
export async function loadTextures(draft: Draft, files: FileSet, folder: string): Promise<Level> {
  const search = createTextureSearch(files);
  const claim = createTexelBudget();
  const results = new Map<TextureName, ImageResult>();
  const standIns = new Map<TextureName, string>();

  async function load(name: TextureName): Promise<void> {
    try {
      const written = permittedPath(name, files);
      for (const path of search(written, folder, draft.texturesAbove)) {
        const bytes = await files.read(path);
        if (!bytes) continue;
        if (isElsewhere(written, path)) standIns.set(name, files.label(path));
        results.set(name, await decodeImage(bytes, files.label(path), claim));
        return;
      }
    } catch (error) {
      if (!(error instanceof LevelError) || error instanceof LimitError) throw error;
      results.set(name, error);
    }
  }

  // A name with no extension is a misspelt built-in or the subject's example path: it is simply not found.
  const names = [...draft.textures.keys()].filter((name) => needsImage(name) && extname(name));
  for (let i = 0; i < names.length; i += PARALLEL_READS)
    await Promise.all(names.slice(i, i + PARALLEL_READS).map(load));

  const warnings = [...draft.level.warnings];
  for (const [name, placeOf] of draft.textures)
    if (standIns.has(name))
      warnings.push(describe(placeOf(), `texture ${quote(name)} was taken from ${standIns.get(name)}`));
  return finishLevel({ ...draft, level: { ...draft.level, warnings } }, results);
}
