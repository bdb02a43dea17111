import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Bitmap } from '../level/level.ts';
import { decodePicture } from '../validation/pictures.ts';
import { onPath } from './file-errors.ts';

export async function readPicture(file: string): Promise<Bitmap> {
  return decodePicture(await onPath(file, (path) => readFile(path)), file);
}

/** Makes the file's folder, if need be. */
export async function writeOutput(file: string, contents: Uint8Array | string): Promise<void> {
  await onPath(dirname(file), (path) => mkdir(path, { recursive: true }));
  await onPath(file, (path) => writeFile(path, contents));
}
