import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Bitmap } from '../level/level.ts';
import { decodePicture } from '../validation/pictures.ts';

export async function readPicture(file: string): Promise<Bitmap> {
  return decodePicture(await readFile(file), file);
}

/** Makes the file's folder, if need be. */
export async function writeOutput(file: string, contents: Uint8Array | string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, contents);
}
