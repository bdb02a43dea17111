import { fileURLToPath } from 'node:url';
import { resolve } from 'pathe';
import type { Level } from '../level/level.ts';
import type { LevelChoice } from './choose-level.ts';
import { diskFiles, openPath } from './files/disk-files.ts';
import { openLink } from './files/site-files.ts';
import { explain } from './level-error.ts';
import {
  findLevelsOn,
  loadChoice,
  type LevelSource,
  type LoadOptions,
  type Platform,
} from './level-source.ts';

export type { LevelChoice, LevelSource, LoadOptions };

const NODE: Platform = {
  async open(location) {
    const text = String(location);
    if (/^(https?|data|blob):/i.test(text)) return openLink(location);
    if (typeof location === 'string' && !/^file:/i.test(text)) return openPath(text);
    return openPath(await explain({ file: text }, 'cannot be opened', () => fileURLToPath(location)));
  },
  home: () => ({ files: diskFiles(), folder: resolve() }),
};

/** Lists the levels in a source, such as a folder, starting with the one that `loadLevel` would open. */
export function findLevels(source: LevelSource): Promise<LevelChoice[]> {
  return findLevelsOn(NODE, source);
}

/**
 * Loads a level and its textures from the path of a file or folder, a URL, a level object, a bare array of
 * rows, or `File` objects. Rejects with a `LevelError`.
 */
export async function loadLevel(source: LevelSource, options: LoadOptions = {}): Promise<Level> {
  return loadChoice(await findLevels(source), options);
}
