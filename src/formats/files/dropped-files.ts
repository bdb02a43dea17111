import { explain, LevelError } from '../level-error.ts';
import { checkFileCount, checkFileSize } from '../limits.ts';
import { isClutter, type Bundle } from './file-set.ts';

export type DroppedFiles = File | readonly File[] | FileList | DataTransfer;

type Dropped = File | FileSystemEntry;

/**
 * The files and folders of a drop, or `undefined` for any other source. A browser empties a `DataTransfer`
 * when the event's handler returns, so this must run before the first `await`.
 */
export function takeDropped(source: unknown): Dropped[] | undefined {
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
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

export async function openDropped(dropped: readonly Dropped[]): Promise<Bundle> {
  const openers = new Map<string, () => Promise<File>>();
  let count = 0;

  async function add(item: Dropped): Promise<void> {
    if (item instanceof File) {
      const path = item.webkitRelativePath || item.name;
      if (path.split('/').slice(1).some(isClutter)) return;
      openers.set(`/${path}`, () => Promise.resolve(item));
    } else if (item.isFile) {
      const entry = item as FileSystemFileEntry;
      openers.set(entry.fullPath, () => new Promise((resolve, reject) => entry.file(resolve, reject)));
    } else {
      for await (const child of childrenOf(item as FileSystemDirectoryEntry))
        if (!isClutter(child.name)) await add(child);
    }
    checkFileCount(++count);
  }

  if (dropped.length === 0) throw new LevelError('no files were given');
  for (const item of dropped) await explain({ file: item.name }, 'cannot be listed', () => add(item));

  const listed = [...openers.keys()];
  const label = (path: string): string => path.slice(1);
  const read = (path: string): Promise<Uint8Array | undefined> =>
    explain({ file: label(path) }, 'cannot be read', async () => {
      const file = await openers.get(path)?.();
      if (!file) return undefined;
      checkFileSize(file.size, label(path));
      return new Uint8Array(await file.arrayBuffer());
    });
  return { files: { listed, read, label }, entry: listed.length === 1 ? listed[0] : undefined };
}
