import type { Level } from '../level/level.ts';
import type { LevelChoice } from './choose-level.ts';
import { NO_FILES } from './files/file-set.ts';
import { openLink, pathOf, siteFiles } from './files/site-files.ts';
import {
  findLevelsOn,
  loadChoice,
  type LevelSource,
  type LoadOptions,
  type Platform,
} from './level-source.ts';

export type { LevelChoice, LevelSource, LoadOptions };

/** A worker has no document, and a script outside a browser has neither. */
const pageUrl = (): string | undefined => globalThis.document?.baseURI ?? globalThis.location?.href;

const WEB: Platform = {
  open: (link) => openLink(link, pageUrl()),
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
export function findLevels(source: LevelSource): Promise<LevelChoice[]> {
  return findLevelsOn(WEB, source);
}

/**
 * Loads a level and its textures from a level object, a bare array of rows, a URL or dropped files.
 * Rejects with a `LevelError`. For a drop, call it in the event's handler, before any `await`.
 */
export async function loadLevel(source: LevelSource, options: LoadOptions = {}): Promise<Level> {
  return loadChoice(await findLevels(source), options);
}
