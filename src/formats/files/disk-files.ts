// Node only.

import { opendir, readdir, readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'pathe';
import { wrapErrors, LevelError } from '../level-error.ts';
import { checkFileCount, checkFileSize } from '../limits.ts';
import { foldCase, isIgnored, type OpenedSource, type FileSet } from './file-set.ts';

/** The path that a path or a `file:` URL names, or `undefined` for a URL that must be fetched. */
export function diskPathOf(location: string | URL): string | undefined {
  if (/^(https?|data|blob):/i.test(String(location))) return undefined;
  return typeof location === 'string' && !/^file:/i.test(location) ? location : fileURLToPath(location);
}

/** Links to folders are not followed, so the walk ends. A folder that we may not enter is passed over. */
async function listFolder(root: string, label: string, signal?: AbortSignal): Promise<string[]> {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    signal?.throwIfAborted();
    for await (const entry of await opendir(folder).catch(() => [])) {
      if (!isIgnored(entry.name)) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
      checkFileCount(files.length + folders.length, label);
    }
  }
  return files;
}

/** Finds a path part by part, in any letter case. Each folder is listed once. */
function createCaseMatcher(): (path: string) => Promise<string | undefined> {
  const listings = new Map<string, Promise<string[]>>();
  return async function matchCase(path): Promise<string | undefined> {
    if (await stat(path).catch(() => undefined)) return path;
    const folder = dirname(path) === path ? undefined : await matchCase(dirname(path));
    if (folder === undefined) return undefined;
    const listing = listings.get(folder) ?? readdir(folder).catch(() => []);
    listings.set(folder, listing);
    const wanted = foldCase(basename(path));
    const name = (await listing).find((each) => foldCase(each) === wanted);
    return name && join(folder, name);
  };
}

/** The whole disk: the textures of a scene are often above the folder that the user named. */
export function diskFiles(label = (path: string) => relative('.', path)): FileSet {
  const read: FileSet['read'] = (path, signal) =>
    wrapErrors({ file: label(path) }, 'cannot be read', async () => {
      const stats = await stat(path).catch(() => undefined);
      // Reading a pipe or a device might never end.
      if (!stats?.isFile()) return undefined;
      checkFileSize(stats.size, label(path));
      return readFile(path, { signal });
    });
  return { listed: [], read, matchCase: createCaseMatcher(), label };
}

export async function openPath(typed: string, signal?: AbortSignal): Promise<OpenedSource> {
  const path = resolve(typed);
  const files = diskFiles(isAbsolute(typed) ? (absolute) => absolute : undefined);
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such file or folder' : error.message;
    throw new LevelError(cause, { file: typed });
  });
  if (!stats.isDirectory()) return { files, entry: path };
  return { files: { ...files, listed: await listFolder(path, typed, signal) }, folder: typed };
}
