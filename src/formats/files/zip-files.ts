import { unzipSync, type UnzipFileInfo } from 'fflate';
import { resolve } from 'pathe';
import { isImagePath } from '../images/decode-image.ts';
import { explain, LimitError } from '../level-error.ts';
import { isMapPath } from '../level-formats.ts';
import { checkFileCount, checkFileSize, MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from '../limits.ts';
import { isClutter, type FileSet } from './file-set.ts';

/**
 * The maps and images in a zip, under the path `root`. Nothing else is unpacked, and so no zip inside it.
 * Its sizes are held to the limits as its directory declares them: no entry is given more room than that.
 */
export async function zipFiles(bytes: Uint8Array, file: string, root: string): Promise<FileSet> {
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Promise<Record<string, Uint8Array>> =>
    explain({ file }, 'the zip is damaged or has a password', () => unzipSync(bytes, { filter }));

  const entries = new Map<string, UnzipFileInfo>();
  let [count, total] = [0, 0];
  await unzip((entry) => {
    checkFileCount(++count, file);
    const path = resolve('/', entry.name);
    if (path.split('/').some(isClutter) || !(isMapPath(path) || isImagePath(path))) return false;
    if ((total += entry.originalSize) > MAX_UNPACKED_BYTES)
      throw new LimitError(`the zip unpacks to over the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB`, {
        file,
      });
    entries.set(root + path, entry);
    return false;
  });

  // Each pass reads the whole directory. A search for levels reads many maps, so they share one.
  let maps: ReturnType<typeof unzip> | undefined;
  const mapNames = new Set(
    [...entries.values()].flatMap(({ name, originalSize }) =>
      isMapPath(name) && originalSize <= MAX_FILE_BYTES ? name : [],
    ),
  );
  const label = (path: string): string => file + path.slice(root.length);

  async function read(path: string): Promise<Uint8Array | undefined> {
    const entry = entries.get(path);
    if (!entry) return undefined;
    checkFileSize(entry.originalSize, label(path));
    const unpacked = mapNames.has(entry.name)
      ? (maps ??= unzip(({ name }) => mapNames.has(name)))
      : unzip(({ name }) => name === entry.name);
    return (await unpacked)[entry.name];
  }

  return { listed: [...entries.keys()], read, label };
}
