// Keeps a map loaded while its files change.

import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPath } from '../../formats/files/disk-files.ts';
import type { FileSet } from '../../formats/files/file-set.ts';
import { findLevelsIn } from '../../formats/load/level-source.ts';
import { storedZipOf } from '../../export/level-files.ts';
import type { LevelUpdate } from '../../export/live.ts';
import { loadOptionsOf, type LevelOptions } from '../level-options.ts';

/** Polling sees what watchers miss: saves by renaming, files and folders that are not there yet, network drives. */
const POLL_MILLISECONDS = 150;

export interface LiveMap {
  /** The file that is played, which for a folder or zip is one of its levels. */
  readonly file: string;
  /** The last level that loaded. */
  zip: Uint8Array;
  update: LevelUpdate;
  onUpdate(listener: (update: LevelUpdate) => void): void;
}

const stampOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs].join(),
    () => '',
  );

/** Rejects if the map does not load at first. After that, a fault is only reported. */
export async function watchMap(map: string, options: LevelOptions): Promise<LiveMap> {
  let { file } = options;
  /** Every path that the last load tried, found or not, as it was just before. */
  const stamps = new Map<string, string>();
  async function note(path: string): Promise<void> {
    if (!stamps.has(path)) stamps.set(path, await stampOf(path));
  }

  async function load(): Promise<Omit<LiveMap, 'onUpdate'>> {
    stamps.clear();
    await note(map);
    const { files, ...bundle } = await openPath(map);
    const read: FileSet['read'] = (path) => note(path).then(() => files.read(path));
    const [choice] = await findLevelsIn({ ...bundle, files: { ...files, read } }, { file });
    // Keeps to this level: otherwise, saving it with an error would switch to another in its folder.
    file = choice.file;
    const level = await choice.load(loadOptionsOf(options));
    const zip = storedZipOf(level);
    const revision = createHash('sha256').update(zip).digest('hex');
    return { file, zip, update: { revision, warnings: level.warnings } };
  }

  const listeners: ((update: LevelUpdate) => void)[] = [];
  const live: LiveMap = { ...(await load()), onUpdate: (listener) => listeners.push(listener) };

  async function poll(): Promise<never> {
    for (;;) {
      await sleep(POLL_MILLISECONDS, undefined, { ref: false });
      const same = await Promise.all(
        [...stamps].map(async ([path, stamp]) => stamp === (await stampOf(path))),
      );
      if (same.every(Boolean)) continue;
      const [before, watched] = [JSON.stringify(live.update), [...stamps.keys()]];
      try {
        Object.assign(live, await load());
      } catch (error) {
        live.update = { ...live.update, error: (error as Error).message };
        // A level that has gone from its folder is never read, and must still be seen when it comes back.
        await Promise.all(watched.map(note));
      }
      if (JSON.stringify(live.update) !== before) for (const listener of listeners) listener(live.update);
    }
  }
  void poll();
  return live;
}
