// What `loadLevel` does in the browser and in Node alike.

import { useBuiltInTextures } from '../../assets/textures/built-in.ts';
import type { Level } from '../../level/level.ts';
import { checkFile, type CheckOptions, type CheckReport } from '../check/check-file.ts';
import { filesToCheck } from '../check/files-to-check.ts';
import { bestLevelOf, pathsOfLevels, type LevelPaths } from './choose-level.ts';
import type { LoadedLevel, ReadOptions } from '../draft.ts';
import { openDropped, takeDropped, type DroppedFiles } from '../files/dropped-files.ts';
import { overlay, type OpenedSource, type FileSet, type Platform } from '../files/file-set.ts';
import { openZips } from '../files/open-zips.ts';
import { withPlace, LevelError } from '../level-error.ts';
import { labelOf, readDraft } from './level-file.ts';
import { sectionNames } from './level-formats.ts';
import { draftLevel } from '../level-json.ts';
import type { LevelJson, Row } from '../level-schema.ts';
import { loadTextures } from './load-textures.ts';
import { createReferenceReader } from '../files/referenced-files.ts';
import { createCheckpoint, unlessCancelled, type ProgressOptions } from './progress.ts';

export type FileSource = string | URL | DroppedFiles;
export type LevelSource = Level | LevelJson | readonly Row[] | FileSource;

export interface FindOptions extends ProgressOptions {
  /** Which level of a folder, zip or drop to open, by the end of its path; `#name` picks one of a file's grids. Defaults to the best. */
  readonly file?: string;
  /** More files, in which to look for the textures and tilesets that the level lacks. */
  readonly extra?: DroppedFiles;
}

export type LoadOptions = FindOptions & ReadOptions;

/** One of the levels in a source. It can be loaded at any later time, also after a drop has ended. */
export interface LevelChoice {
  /** Its file, as messages name it. Empty for a level that is not from a file. */
  readonly file: string;
  load(options?: ReadOptions & ProgressOptions): Promise<LoadedLevel>;
}

interface Found extends LevelPaths {
  readonly files: FileSet;
}

const isLevel = (source: unknown): source is Level =>
  (source as Partial<Level> | null | undefined)?.cells instanceof Uint16Array;

const isBytes = (source: unknown): boolean =>
  ArrayBuffer.isView(source) ||
  source instanceof ArrayBuffer ||
  (source instanceof Blob && !(source instanceof File));

/** The files of a source and the levels among them. A level object has no files, and no paths. */
async function find(platform: Platform, source: LevelSource, options: FindOptions): Promise<Found> {
  if (isBytes(source))
    throw new LevelError(
      'bytes need a file name, which tells their format; pass new File([bytes], "level.json")',
    );
  const { signal } = options;
  const [dropped, extra] = await Promise.all(
    [source, options.extra].map((each) => Promise.resolve(takeDropped(each)?.(signal))),
  );
  await createCheckpoint(options)('Opening');
  const isLocation = typeof source === 'string' || source instanceof URL;
  const opened = dropped
    ? openDropped(dropped)
    : isLocation
      ? await platform.open(source, signal)
      : undefined;
  const bundle = opened && (await openZips(opened, signal));
  let files = bundle?.files ?? platform.home().files;
  if (extra?.size)
    files = overlay(files, (await openZips({ files: openDropped(extra).files }, signal)).files);
  return { files, ...(bundle ? await pathsOfLevels(bundle, options) : { paths: [] }) };
}

const choice = (file: string, load: (options: LoadOptions) => Promise<LoadedLevel>): LevelChoice => ({
  file,
  load: (later = {}) => unlessCancelled(load(later), later),
});

/** With `bySection`, a file that has several grids gives a choice for each. That takes a reading of every text file. */
async function choicesAmong(
  { files, paths, section: named }: Found,
  options: FindOptions,
  bySection = false,
): Promise<LevelChoice[]> {
  const checkpoint = createCheckpoint(options);
  const choices: LevelChoice[] = [];
  for (const path of new Set([await bestLevelOf(paths, files, options), ...paths])) {
    const read = (): Promise<Uint8Array | undefined> =>
      checkpoint('Listing levels', choices.length, paths.length).then(() => files.read(path, options.signal));
    for (const section of bySection && named === undefined ? await sectionNames(path, read) : [named])
      choices.push(
        choice(labelOf(files.label(path), section), async (later) =>
          (await readDraft(files, path, { ...later, section })).finish(),
        ),
      );
  }
  return choices;
}

async function choose(
  platform: Platform,
  source: LevelSource,
  options: FindOptions,
  bySection = false,
): Promise<LevelChoice[]> {
  const found = await find(platform, source, options);
  if (found.paths.length > 0) return choicesAmong(found, options, bySection);
  const { files } = found;
  const { folder } = platform.home();
  return [
    choice('', async (later) => {
      const read = createReferenceReader(files, later.signal);
      if (!isLevel(source)) return loadTextures(draftLevel(source), read, folder, createCheckpoint(later));
      // It may have been built in a worker, in which case this thread has not registered the built-in textures.
      useBuiltInTextures();
      return source;
    }),
  ];
}

/** The level files among those that are already open, best first. */
export async function findLevelsIn(
  opened: OpenedSource,
  options: Pick<FindOptions, 'file'> = {},
): Promise<LevelChoice[]> {
  const bundle = await openZips(opened);
  return choicesAmong({ files: bundle.files, ...(await pathsOfLevels(bundle, options)) }, options);
}

export function findLevelsOn(
  platform: Platform,
  source: LevelSource,
  options: FindOptions,
): Promise<LevelChoice[]> {
  return unlessCancelled(choose(platform, source, options, true), options);
}

export async function loadLevelOn(
  platform: Platform,
  source: LevelSource,
  options: LoadOptions,
): Promise<LoadedLevel> {
  const choices = await unlessCancelled(choose(platform, source, options), options);
  const level = await choices[0].load(options);
  if (choices.length === 1) return level;
  const notice = withPlace(
    choices[0],
    `this is one of ${choices.length} levels; name a file to open another`,
  );
  return { ...level, warnings: [...level.warnings, notice] };
}

export function checkLevelsOn(
  platform: Platform,
  source: FileSource,
  options: FindOptions & CheckOptions,
): Promise<CheckReport[]> {
  async function checkAll(): Promise<CheckReport[]> {
    const { files, paths, section } = await find(platform, source, options);
    const reports: CheckReport[] = [];
    for (const path of filesToCheck(paths, options.strict))
      reports.push(...(await checkFile(files, path, { ...options, section })));
    return reports;
  }
  return unlessCancelled(checkAll(), options);
}
