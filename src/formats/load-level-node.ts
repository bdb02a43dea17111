import { resolve } from 'pathe';
import { diskFiles, diskPathOf, openPath } from './files/disk-files.ts';
import { openLink } from './files/site-files.ts';
import { explain } from './level-error.ts';
import { checkLevelsOn, findLevelsOn, loadLevelOn, type Platform } from './level-source.ts';
import type {
  CheckOptions,
  CheckReport,
  FileSource,
  FindOptions,
  LevelChoice,
  LevelSource,
  LoadedLevel,
  LoadOptions,
} from './types.ts';

export type * from './types.ts';

const NODE: Platform = {
  async open(location, signal) {
    const path = await explain({ file: String(location) }, 'cannot be opened', () => diskPathOf(location));
    return path === undefined ? openLink(location, signal) : openPath(path, signal);
  },
  home: () => ({ files: diskFiles(), folder: resolve() }),
};

/** Lists the levels in a source, such as a folder, starting with the one that `loadLevel` would open. */
export function findLevels(source: LevelSource, options: FindOptions = {}): Promise<LevelChoice[]> {
  return findLevelsOn(NODE, source, options);
}

/**
 * Loads a level and its textures from the path of a file, folder or zip, a URL, a level object, a bare array of
 * rows, or `File` objects. Rejects with a `LevelError`.
 */
export function loadLevel(source: LevelSource, options: LoadOptions = {}): Promise<LoadedLevel> {
  return loadLevelOn(NODE, source, options);
}

/** Lists the faults of each level in a source. Rejects with a `LevelError` only if it finds no level to check. */
export function checkLevels(
  source: FileSource,
  options: FindOptions & CheckOptions = {},
): Promise<CheckReport[]> {
  return checkLevelsOn(NODE, source, options);
}
