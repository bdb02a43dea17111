import { resolve } from 'pathe';
import { wrapErrors, LevelError } from '../level-error.ts';
import { checkFileCount, checkFileSize } from '../limits.ts';
import { isIgnored, type OpenedSource } from './file-set.ts';

/** Files by their paths, such as `maps/hall.cub`. */
export type FileMap = ReadonlyMap<string, Blob>;

export type DroppedFiles = File | readonly File[] | FileList | DataTransfer | FileMap;

/** Lists the files of a drop. Its folders are read afresh each time, so that edits since the drop are seen. */
export type Drop = (signal?: AbortSignal) => Promise<FileMap>;

/** Chromium reads a file from its dialog only as it was when it was chosen. */
export const CHANGED_ON_DISK = 'the file has changed on disk since it was opened; open it again';

type Dropped = File | FileSystemEntry;

function takeItems(source: unknown): Dropped[] | undefined {
  if (source instanceof File) return [source];
  if (Array.isArray(source)) return source[0] instanceof File ? (source as File[]) : undefined;
  if (typeof FileList !== 'undefined' && source instanceof FileList) return [...source];
  if (typeof DataTransfer !== 'undefined' && source instanceof DataTransfer)
    return [...source.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  return undefined;
}

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Each call gives one batch, and an empty batch ends the folder.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    yield* batch;
  }
}

async function gather(dropped: readonly Dropped[], signal?: AbortSignal): Promise<FileMap> {
  const files = new Map<string, File>();
  const entries: FileSystemFileEntry[] = [];
  let count = 0;

  async function add(item: Dropped): Promise<void> {
    signal?.throwIfAborted();
    if (item instanceof File) {
      const path = item.webkitRelativePath || item.name;
      if (path.split('/').slice(1).some(isIgnored)) return;
      files.set(path, item);
    } else if (item.isFile) {
      entries.push(item as FileSystemFileEntry);
    } else {
      for await (const child of childrenOf(item as FileSystemDirectoryEntry))
        if (!isIgnored(child.name)) await add(child);
    }
    checkFileCount(++count);
  }

  for (const item of dropped) await wrapErrors({ file: item.name }, 'cannot be listed', () => add(item));
  // An entry that gives no file, such as a broken link, is not there as far as a level is concerned.
  const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
    new Promise((done, fail) => entry.file(done, fail));
  for (const [index, result] of (await Promise.allSettled(entries.map(fileOf))).entries())
    if (result.status === 'fulfilled') files.set(entries[index].fullPath.slice(1), result.value);
  return files;
}

/**
 * The files of a drop, or `undefined` for any other source. A browser empties a `DataTransfer` when the
 * event's handler returns, so this must run before the first `await`.
 */
export function takeDropped(source: unknown): Drop | undefined {
  if (source instanceof Map) return () => Promise.resolve(source as FileMap);
  const items = takeItems(source);
  return items && ((signal) => gather(items, signal));
}

export function openDropped(dropped: FileMap): OpenedSource {
  if (dropped.size === 0) throw new LevelError('no files were given');
  checkFileCount(dropped.size);
  const blobs = new Map([...dropped].map(([path, blob]) => [resolve('/', path), blob]));
  const listed = [...blobs.keys()];
  const label = (path: string): string => path.slice(1);
  const read = (path: string): Promise<Uint8Array | undefined> =>
    wrapErrors({ file: label(path) }, 'cannot be read', async () => {
      const blob = blobs.get(path);
      if (!blob) return undefined;
      checkFileSize(blob.size, label(path));
      const bytes = await blob.arrayBuffer().catch((error: Error) => {
        // Firefox throws `AbortError` for a file that is gone.
        const isChanged = ['NotReadableError', 'NotFoundError', 'AbortError'].includes(error.name);
        throw isChanged ? new LevelError(CHANGED_ON_DISK, { file: label(path) }) : error;
      });
      return new Uint8Array(bytes);
    });
  return { files: { listed, read, label }, entry: listed.length === 1 ? listed[0] : undefined };
}
