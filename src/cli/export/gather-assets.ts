// Resolves the paths found in a game's code to the files that are packed into its page.

import { extname, join, matchesGlob, resolve } from 'pathe';
import type { FileSet } from '../../formats/files/file-set.ts';
import { pathOf } from '../../formats/files/site-files.ts';
import { unknownKind } from '../../formats/actor-names.ts';
import { withPlace } from '../../formats/level-error.ts';
import { isLevelFile } from '../../formats/load/level-formats.ts';
import { findLevelsIn } from '../../formats/load/level-source.ts';
import { missingTexture } from '../../formats/wording.ts';
import { siteUrl } from '../../export/page.ts';
import { isMedia } from './find-references.ts';
import type { GameSite } from './game-site.ts';
import type { LocatedReference, ModuleScan } from './scan-modules.ts';

export interface Assets {
  /** By their paths in the site. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly warnings: readonly string[];
}

/** Rejects if the game hands a loader a path that leads to no file. `included` are files on disk. */
export async function gatherAssets(
  site: GameSite,
  { references, words }: ModuleScan,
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
    const [choice] = await findLevelsIn({ files: keeping, entry });
    const level = await choice.load();
    // The game is not run, so it is assumed to supply any texture or kind of actor whose name is in its code.
    const textures = (level.missing ?? []).filter((name) => words.has(name) && !extname(name));
    const kinds = level.sprites.flatMap(({ name }) => (name !== undefined && words.has(name) ? name : []));
    const supplied = [...textures.map(missingTexture), ...new Set(kinds.map(unknownKind))];
    for (const warning of level.warnings)
      if (!supplied.some((cause) => warning.includes(cause))) warnings.add(warning);
  }

  /** A data file is packed only if it is passed to a loader: `'save.json'` may be a key, and the file private. */
  async function keep(path: string, isLoaded: boolean, isLevel = false): Promise<boolean> {
    if (isLevel || (await isLevelFile(path, () => site.read(path))))
      await keepLevel(path).catch(({ message }: Error) => (isLevel ? faults : warnings).add(message));
    else if (isLoaded || isMedia(path)) await keeping.read(path);
    return files.has(path);
  }

  const named = included.map((file) => site.pathOf(resolve(file)));
  for (const [index, path] of named.entries()) {
    if (path.startsWith('/../')) faults.add(`${included[index]} is outside the game's project`);
    else if (!(await keep(path, true))) faults.add(`${included[index]}: there is no such file`);
  }

  async function follow({ parts, folder, loader, isInMarkup, place }: LocatedReference): Promise<void> {
    const written = parts.join('*');
    const say = (isFatal: boolean, cause: string): void =>
      void (isFatal ? faults : warnings).add(withPlace(place(), `"${written}" ${cause}`));
    if (/^([a-z][\w+.-]*:|\/\/)/i.test(written)) {
      if ((loader ?? isInMarkup) && /^(http|\/\/)/i.test(written))
        say(false, 'is left out, and will load from the network');
      return;
    }
    if (isInMarkup)
      return say(true, 'is in a string of HTML or CSS; import the file, and write its address there');
    const path = pathOf(new URL(written, siteUrl(join(folder, '/'))));
    // `fetch` and `URL` also take what is not a file, such as a folder or a server's route.
    const isNeeded = loader !== undefined && (extname(path) !== '' || !['fetch', 'URL'].includes(loader));
    if (parts.length > 1) {
      const pattern = `**/${written.replace(/^[./]+/, '').replace(/\*+/g, '{*,**/*}')}`;
      const fits = (each: string): boolean => matchesGlob(each, pattern);
      // It is only a warning if some packed files already match, since they may be all that it needs.
      const isFatal = isNeeded && ![...files.keys()].some(fits);
      if (!named.some(fits)) say(isFatal, 'is worked out as the game runs; name its files with --include');
    } else if (await site.read(path)) {
      if (!(await keep(path, loader !== undefined, loader === 'loadLevel')))
        say(isNeeded, 'is left out; if the game loads it, name it with --include');
    } else if (isNeeded || loader === 'fetch' || extname(path)) {
      say(isNeeded, `was not found (looked for ${site.label(path)})`);
    }
  }

  // Computed paths come last, when all the files that may match them are known.
  for (const reference of references.toSorted((a, b) => a.parts.length - b.parts.length))
    await follow(reference);
  if (faults.size > 0) throw new Error([...faults].join('\n'));
  return { files: new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))), warnings: [...warnings] };
}
