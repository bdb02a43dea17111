import { unzipSync, type UnzipFileInfo, type Unzipped } from 'fflate';
import { resolve } from 'pathe';
import { isImagePath } from '../images/decode-image.ts';
import { explain, LimitError } from '../level-error.ts';
import { isMapPath } from '../level-formats.ts';
import { checkFileCount, checkFileSize, MAX_UNPACKED_BYTES } from '../limits.ts';
import { isClutter, type FileSet } from './file-set.ts';

/** Each pass over a zip reads its whole directory, so small files are unpacked together, up to this size. */
const BATCH_BYTES = 2 ** 22;

interface Batch {
  readonly names: Set<string>;
  bytes: number;
  files?: Promise<Unzipped>;
}

/** The batch of each entry, by its name. */
function batchesOf(entries: Iterable<UnzipFileInfo>): Map<string, Batch> {
  const batches = new Map<string, Batch>();
  let batch: Batch | undefined;
  for (const { name, size, originalSize } of entries) {
    const bytes = Math.max(size, originalSize);
    if (!batch || batch.bytes + bytes > BATCH_BYTES) batch = { names: new Set(), bytes: 0 };
    batch.names.add(name);
    batch.bytes += bytes;
    batches.set(name, batch);
  }
  return batches;
}

/**
 * The maps and images in a zip, under the path `root`. Nothing else is unpacked, and so no zip inside it.
 * Its sizes are held to the limits as its directory declares them: no entry is given more room than that.
 */
export async function zipFiles(bytes: Uint8Array, file: string, root: string): Promise<FileSet> {
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Promise<Unzipped> =>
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

  const batches = batchesOf(entries.values());
  const label = (path: string): string => file + path.slice(root.length);

  async function read(path: string): Promise<Uint8Array | undefined> {
    const entry = entries.get(path);
    if (!entry) return undefined;
    checkFileSize(entry.originalSize, label(path));
    const alone = (): Promise<Unzipped> => unzip(({ name }) => name === entry.name);
    const batch = batches.get(entry.name) as Batch;
    if (batch.names.size === 1) return (await alone())[entry.name];
    batch.files ??= unzip(({ name }) => batch.names.has(name));
    // The damage may be in another file of the batch.
    return (await batch.files.catch(alone))[entry.name];
  }

  return { listed: [...entries.keys()], read, label };
}
