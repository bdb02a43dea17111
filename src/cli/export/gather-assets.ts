// From the paths that a game writes to the files that go in its page.

import { extname, join, matchesGlob, resolve } from 'pathe';
import { NO_FILES, type FileSet } from '../../formats/files/file-set.ts';
import { pathOf } from '../../formats/files/site-files.ts';
import { describe } from '../../formats/level-error.ts';
import { isLevelFile } from '../../formats/level-formats.ts';
import { findLevelsOn } from '../../formats/level-source.ts';
import { siteUrl } from '../../ship/page.ts';
import type { Mention } from './bundle-game.ts';
import { isLevelName, isMedia } from './find-references.ts';
import type { GameSite } from './game-site.ts';

export interface Assets {
  /** By their paths in the site. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly warnings: readonly string[];
}

/** Rejects if the game hands a loader a path that leads to no file. `included` are files on disk. */
export async function gatherAssets(
  site: GameSite,
  mentions: readonly Mention[],
  included: readonly string[],
): Promise<Assets> {
  const files = new Map<string, Uint8Array>();
  const warnings = new Set<string>();
  const faults = new Set<string>();
  const keeping: FileSet = {
    ...site,
    async read(path) {
      const bytes = files.get(path) ?? (await site.read(path));
      if (bytes) files.set(path, bytes);
      return bytes;
    },
  };

  /** Loads a level as the page will, so that exactly the files that it reads are kept. */
  async function keepLevel(entry: string): Promise<void> {
    const platform = {
      open: () => Promise.resolve({ files: keeping, entry }),
      home: () => ({ files: NO_FILES, folder: '/' }),
    };
    const [choice] = await findLevelsOn(platform, entry, {});
    for (const warning of (await choice.load()).warnings) warnings.add(warning);
  }

  /** A name alone does not let in a data file: `'save.json'` may be a key, and the file private. */
  async function keep(path: string, isLoaded: boolean, isLevel = false): Promise<boolean> {
    if (isLevel || (await isLevelFile(path, () => site.read(path))))
      await keepLevel(path).catch(({ message }: Error) => (isLevel ? faults : warnings).add(message));
    else if (isLoaded || isMedia(path)) await keeping.read(path);
    return files.has(path);
  }

  for (const file of included) {
    const path = site.pathOf(resolve(file));
    if (path.startsWith('/../')) faults.add(`${file} is outside the game's project`);
    else if (!(await keep(path, true))) faults.add(`${file}: there is no such file`);
  }

  // Computed paths come last, when all the files that may answer to them are known.
  for (const { parts, folder, loader, place } of mentions.toSorted(
    (a, b) => a.parts.length - b.parts.length,
  )) {
    const written = parts.join('*');
    if (/^([a-z][\w+.-]*:|\/\/)/i.test(written)) {
      if (loader && /^(http|\/\/)/i.test(written))
        warnings.add(
          describe(place(), `"${written}" is not included: the game will load it from the network`),
        );
      continue;
    }
    const path = pathOf(new URL(written, siteUrl(join(folder, '/'))));
    // `fetch` and `URL` also take what is not a file, such as a folder or a server's route.
    const isNeeded = loader !== undefined && (extname(path) !== '' || !['fetch', 'URL'].includes(loader));
    const complain = (cause: string): void =>
      void (isNeeded ? faults : warnings).add(describe(place(), `"${written}" ${cause}`));
    if (parts.length > 1) {
      const pattern = `**/${written.replace(/^[./]+/, '').replace(/\*+/g, '{*,**/*}')}`;
      if (![...files.keys()].some((each) => matchesGlob(each, pattern)))
        complain('is worked out as the game runs; name the files that it stands for with --include');
    } else if (await site.read(path)) {
      if (!(await keep(path, loader !== undefined, loader === 'loadLevel')))
        complain('is left out; if the game loads it, name it with --include');
    } else if (isNeeded || (extname(path) && (isMedia(path) || isLevelName(path)))) {
      complain(`was not found (looked for ${site.label(path)})`);
    }
  }
  if (faults.size > 0) throw new Error([...faults].join('\n'));
  return { files: new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))), warnings: [...warnings] };
}
