// Reads levels off the page's thread. It keeps nothing between requests, so ending it is a clean cancel.

import type { CheckOptions, LoadOptions, Progress } from '../../formats/load-level.ts';
import { listLevels } from '../../formats/load/choose-level.ts';
import type { FileMap } from '../../formats/files/dropped-files.ts';
import { NO_FILES, type OpenedSource, type Platform } from '../../formats/files/file-set.ts';
import { isImagePath } from '../../formats/images/decode-image.ts';
import { isMapPath, isMapPicture } from '../../formats/load/level-formats.ts';
import { checkLevelsOn, findLevelsOn, loadLevelOn } from '../../formats/load/level-source.ts';
import { PART_EXTENSIONS, extensionOf } from '../../formats/files/extensions.ts';
import { combineFiles, openSource } from './combine-files.ts';
import type { SearchPath } from './user-files.ts';

type Options = LoadOptions & CheckOptions;
type Path = SearchPath<FileMap | string>;

/** Hands the loader files that are already open. */
const platformOf = (bundle: OpenedSource): Platform => ({
  open: () => Promise.resolve(bundle),
  home: () => ({ files: NO_FILES, folder: '/' }),
});

async function bundleFor(path: Path, file: string): Promise<OpenedSource> {
  const own = await openSource(path.own);
  return { ...own, files: await combineFiles(own.files, path, file) };
}

const isPart = (path: string): boolean => isImagePath(path) || PART_EXTENSIONS.includes(extensionOf(path));

const TASKS = {
  /**
   * The files of a source, and its levels with the best first. One of images or tilesets alone has no levels,
   * but `pictures` has an image that came by itself and could be a map.
   */
  async find({ own }: Path, options: Options) {
    const bundle = await openSource(own);
    const { files, entry } = bundle;
    const paths = files.listed.filter((path) => isMapPath(path) || isImagePath(path) || path === entry);
    const hasPartsAlone = paths.some(isPart) && (await listLevels(files, options)).length === 0;
    const choices = hasPartsAlone ? [] : await findLevelsOn(platformOf(bundle), '', options);
    const pictures =
      hasPartsAlone && entry !== undefined && (await isMapPicture(entry, () => files.read(entry)))
        ? [files.label(entry)]
        : [];
    return {
      paths: paths.map((path) => files.label(path)),
      levels: choices.map(({ file }) => file),
      pictures,
    };
  },
  /** `unreadable` lists the images that were found, and could not be decoded. */
  async load(path: Path, options: Options) {
    const bundle = await bundleFor(path, options.file as string);
    const level = await loadLevelOn(platformOf(bundle), '', options);
    const faults = level.warnings.filter((text) => text.includes(' is unreadable: '));
    const unreadable = bundle.files.listed
      .map((each) => bundle.files.label(each))
      .filter((file) => faults.some((text) => text.includes(` is unreadable: ${file}:`)));
    return { level, unreadable };
  },
  /** Checks some of a source's levels. */
  async check(
    path: Path,
    options: Options & { readonly levels?: readonly Pick<Options, 'file' | 'roles'>[] },
  ) {
    const { levels = [] } = options;
    const bundle = await bundleFor(path, levels[0].file as string);
    const reports = [];
    for (const level of levels)
      reports.push(...(await checkLevelsOn(platformOf(bundle), '', { ...options, ...level })));
    return reports;
  },
};

export type Task = keyof typeof TASKS;
export type OptionsOf<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type Reply = { progress: Progress } | { result: unknown } | { error: string };

export interface Request {
  readonly task: Task;
  readonly path: Path;
  readonly options?: Options;
}

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { task, path, options } }: MessageEvent<Request>) => {
  TASKS[task](path, { ...options, onProgress: (progress) => reply({ progress }) })
    .then((result) => reply({ result }))
    .catch((error: Error) => reply({ error: error.message }));
});
