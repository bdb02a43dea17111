// Reads levels off the page's thread. It keeps nothing between requests, so ending it is a clean cancel.

import { basename, extname } from 'pathe';
import { listLevels } from '../../formats/choose-level.ts';
import { openDropped, type FileMap } from '../../formats/files/dropped-files.ts';
import { openZips } from '../../formats/files/open-zips.ts';
import { checkLevels, findLevels, loadLevel } from '../../formats/load-level.ts';
import type { CheckOptions, LoadOptions, Progress } from '../../formats/types.ts';

type Options = LoadOptions & CheckOptions & { readonly missing?: readonly string[] };
/** Dropped files, or a link. */
type Files = FileMap | string;

const stemOf = (path: string): string => basename(path, extname(path)).normalize().toLowerCase();

const TASKS = {
  load: loadLevel,
  check: checkLevels,
  find: async (files: Files, options: Options) => (await findLevels(files, options)).map(({ file }) => file),
  /** Whether a drop holds one of the missing files, and no level of its own. */
  async fills(dropped: Files, options: Options) {
    const { files } = await openZips({ files: openDropped(dropped as FileMap).files });
    const wanted = new Set(options.missing?.map(stemOf));
    return (
      files.listed.some((path) => wanted.has(stemOf(path))) && (await listLevels(files, options)).length === 0
    );
  },
};

export type Task = keyof typeof TASKS;
export type ResultOf<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type Reply = { progress: Progress } | { result: unknown } | { error: string };

export interface Request<Name extends Task = Task> {
  readonly task: Name;
  readonly files: Files;
  readonly options?: Options;
}

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { task, files, options } }: MessageEvent<Request>) => {
  TASKS[task](files, { ...options, onProgress: (progress) => reply({ progress }) })
    .then((result) => reply({ result }))
    .catch((error: Error) => reply({ error: error.message }));
});
