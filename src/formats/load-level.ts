import { platform } from '#platform';
import { checkLevelsOn, findLevelsOn, loadLevelOn } from './level-source.ts';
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

/**
 * Lists the levels in a source, starting with the one that `loadLevel` would open.
 * For a drop, call it in the event's handler, before any `await`.
 */
export function findLevels(source: LevelSource, options: FindOptions = {}): Promise<LevelChoice[]> {
  return findLevelsOn(platform, source, options);
}

/**
 * Loads a level and its textures from a level object, a bare array of rows, a URL or dropped files. In Node,
 * also from the path of a file, folder or zip. Rejects with a `LevelError`.
 * For a drop, call it in the event's handler, before any `await`.
 */
export function loadLevel(source: LevelSource, options: LoadOptions = {}): Promise<LoadedLevel> {
  return loadLevelOn(platform, source, options);
}

/** Lists the faults of each level in a source. Rejects with a `LevelError` only if it finds no level to check. */
export function checkLevels(
  source: FileSource,
  options: FindOptions & CheckOptions = {},
): Promise<CheckReport[]> {
  return checkLevelsOn(platform, source, options);
}
