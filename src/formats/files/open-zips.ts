import { dirname, extname } from 'pathe';
import { extensionOf } from './extensions.ts';
import { overlay, type OpenedSource } from './file-set.ts';

const isZipPath = (path: string): boolean => extensionOf(path) === '.zip';
const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** If the entry is a zip, its contents become the whole source. Zips among dropped files become folders. */
export async function openZips(bundle: OpenedSource, signal?: AbortSignal): Promise<OpenedSource> {
  const { files, entry } = bundle;
  const isLoose = (path: string): boolean => isZipPath(path) && dirname(path) === '/';
  // A download link may have no extension.
  const paths =
    entry === undefined ? files.listed.filter(isLoose) : isZipPath(entry) || !extname(entry) ? [entry] : [];
  let opened = bundle;
  for (const path of paths) {
    const bytes = await files.read(path, signal);
    if (!bytes || !(isZipPath(path) || isZip(bytes))) continue;
    const { zipFiles } = await import('./zip-files.ts');
    const label = files.label(path);
    if (entry !== undefined) return { files: await zipFiles(bytes, label, ''), folder: label };
    opened = { files: overlay(opened.files, await zipFiles(bytes, label, path)) };
  }
  return opened;
}
