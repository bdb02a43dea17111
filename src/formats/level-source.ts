// What `loadLevel` does in the browser and in Node alike.

import type { Level } from '../level/level.ts';
import { chooseLevels, type LevelChoice } from './choose-level.ts';
import { openDropped, takeDropped, type DroppedFiles } from './files/dropped-files.ts';
import type { Bundle, FileSet } from './files/file-set.ts';
import { describe, LevelError } from './level-error.ts';
import { draftLevel } from './level-json.ts';
import type { LevelJson, Row } from './level-schema.ts';
import { loadTextures } from './load-textures.ts';
import { quote } from './wording.ts';

export type LevelSource = Level | LevelJson | readonly Row[] | string | URL | DroppedFiles;

export interface LoadOptions {
  /** Which level of a folder or drop to open, by its path or the end of its path. Defaults to the best. */
  readonly file?: string;
}

/** What differs between the browser and Node. */
export interface Platform {
  open(location: string | URL): Promise<Bundle>;
  /** Where the texture paths of a level object start from. */
  home(): { files: FileSet; folder: string };
}

const isLevel = (source: unknown): source is Level =>
  (source as Partial<Level> | null | undefined)?.cells instanceof Uint16Array;

export async function findLevelsOn(platform: Platform, source: LevelSource): Promise<LevelChoice[]> {
  const dropped = takeDropped(source);
  if (dropped) return chooseLevels(await openDropped(dropped));
  if (typeof source === 'string' || source instanceof URL) return chooseLevels(await platform.open(source));
  const { files, folder } = platform.home();
  const load = async (): Promise<Level> =>
    isLevel(source) ? source : loadTextures(draftLevel(source), files, folder);
  return [{ file: '', load }];
}

export async function loadChoice(choices: readonly LevelChoice[], { file }: LoadOptions): Promise<Level> {
  if (file === undefined) {
    const level = await choices[0].load();
    if (choices.length === 1) return level;
    const notice = describe(
      choices[0],
      `this is one of ${choices.length} levels; name a file to open another`,
    );
    return { ...level, warnings: [...level.warnings, notice] };
  }
  const choice =
    choices.find((each) => each.file === file) ?? choices.find((each) => each.file.endsWith(`/${file}`));
  if (!choice) throw new LevelError(`found no level named ${quote(file)} among the files`);
  return choice.load();
}
