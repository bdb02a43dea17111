import { NO_FILES } from './files/file-set.ts';
import { openLink, pathOf, siteFiles } from './files/site-files.ts';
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

/** A worker has no document, and a script outside a browser has neither. */
const pageUrl = (): string | undefined => globalThis.document?.baseURI ?? globalThis.location?.href;

const WEB: Platform = {
  open: (link, signal) => openLink(link, signal, pageUrl()),
  home() {
    const page = pageUrl();
    if (!page?.startsWith('http')) return { files: NO_FILES, folder: '/' };
    const folder = new URL('.', page);
    return { files: siteFiles(folder), folder: pathOf(folder) };
  },
};

/**
 * Lists the levels in a source, starting with the one that `loadLevel` would open.
 * For a drop, call it in the event's handler, before any `await`.
 */
export function findLevels(source: LevelSource, options: FindOptions = {}): Promise<LevelChoice[]> {
  return findLevelsOn(WEB, source, options);
}

/**
 * Loads a level and its textures from a level object, a bare array of rows, a URL or dropped files.
 * Rejects with a `LevelError`. For a drop, call it in the event's handler, before any `await`.
 */
export function loadLevel(source: LevelSource, options: LoadOptions = {}): Promise<LoadedLevel> {
  return loadLevelOn(WEB, source, options);
}

/** Lists the faults of each level in a source. Rejects with a `LevelError` only if it finds no level to check. */
export function checkLevels(
  source: FileSource,
  options: FindOptions & CheckOptions = {},
): Promise<CheckReport[]> {
  return checkLevelsOn(WEB, source, options);
}
