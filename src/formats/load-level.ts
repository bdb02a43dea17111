import { platform } from '#platform';
import type { CheckOptions, CheckReport } from './check/check-file.ts';
import type { LoadedLevel } from './draft.ts';
import {
  checkLevelsOn,
  findLevelsOn,
  loadLevelOn,
  type FileSource,
  type FindOptions,
  type LevelChoice,
  type LevelSource,
  type LoadOptions,
} from './load/level-source.ts';

export type { CheckOptions, CheckReport, Fault } from './check/check-file.ts';
export type { LoadedLevel } from './draft.ts';
export type { LegendEntry, Role, Roles } from './legend.ts';
export type { FileSource, FindOptions, LevelChoice, LevelSource, LoadOptions } from './load/level-source.ts';
export type { Progress } from './load/progress.ts';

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
