import { resolve } from 'pathe';
import { isImagePath } from '../images/decode-image.ts';
import { isMapPath, mayHoldMap } from '../load/level-formats.ts';
import { checkFileSize, checkUnpackedSize } from '../limits.ts';
import { isIgnored, type FileSet } from './file-set.ts';
import { unzip } from './unzip.ts';

/** The maps and images in a zip, under the path `root`. Nothing else is unpacked, and so no zip inside it. */
export async function zipFiles(bytes: Uint8Array, file: string, root: string): Promise<FileSet> {
  const entries = new Map(
    (await unzip(bytes, file)).flatMap((entry) => {
      const path = resolve('/', entry.name);
      const isWanted =
        !path.split('/').some(isIgnored) && (isMapPath(path) || mayHoldMap(path) || isImagePath(path));
      return isWanted ? [[root + path, entry] as const] : [];
    }),
  );
  checkUnpackedSize([...entries.values()], file);
  const label = (path: string): string => file + path.slice(root.length);

  async function read(path: string): Promise<Uint8Array | undefined> {
    const entry = entries.get(path);
    checkFileSize(entry?.size ?? 0, label(path));
    return entry?.read();
  }

  return { listed: [...entries.keys()], read, label };
}
