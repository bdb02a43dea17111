// Reads zips. It verifies checksums, and that local headers agree with the central directory.

import {
  ERR_INVALID_CRC32,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type EntryGetDataOptions,
  type FileEntry,
  type ZipReaderConstructorOptions,
} from '@zip.js/zip.js';
import { FatalError } from '../level-error.ts';
import { checkFileCount } from '../limits.ts';
import { quote } from '../wording.ts';

export interface ZipEntry {
  readonly name: string;
  /** Unpacked, as the zip declares it. An entry that holds more or less is damaged. */
  readonly size: number;
  /** Rejects with a `FatalError` that names the entry. */
  read(): Promise<Uint8Array>;
}

const OPTIONS: ZipReaderConstructorOptions = {
  checkCrc32: true,
  // Names and sizes have no checksum, but each is stored twice, and strict reading compares the copies.
  strictness: 'strict',
  // Downloads may be padded. Nothing is written to disk, so no name is unsafe.
  maxAppendedDataSize: 0xffff,
  filenameValidation: 'tolerant',
  useWebWorkers: false,
};

function reasonOf({ message, reason }: Error & { reason?: string }): string {
  return message === ERR_INVALID_CRC32 ? 'its checksum is wrong' : (reason ?? message);
}

/** The files of a zip. All headers are checked now, and an entry's contents when it is read. */
export async function unzip(bytes: Uint8Array, file: string): Promise<ZipEntry[]> {
  const found: FileEntry[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator())
      checkFileCount(found.push(entry as FileEntry), file);
  } catch (error) {
    if (error instanceof FatalError) throw error;
    throw new FatalError(`the zip is damaged (${reasonOf(error as Error)})`, { file });
  }

  const getData = (entry: FileEntry, options?: EntryGetDataOptions): Promise<Uint8Array> =>
    entry.getData(new Uint8ArrayWriter(), options).catch((error: Error) => {
      const name = quote(entry.filename);
      const cause = entry.encrypted
        ? `${name} in the zip has a password`
        : `the zip is damaged at ${name} (${reasonOf(error)})`;
      throw new FatalError(cause, { file });
    });
  for (const entry of found) await getData(entry, { checkOverlappingEntryOnly: true });
  // The attributes that mark a folder are stored only once, so its name decides.
  return found
    .filter(({ filename }) => !/[\\/]$/.test(filename))
    .map((entry) => ({ name: entry.filename, size: entry.uncompressedSize, read: () => getData(entry) }));
}
