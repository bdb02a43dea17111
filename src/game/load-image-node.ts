// Node only: images also load from the disk, as levels do.

import { diskFiles, diskPathOf } from '../formats/files/disk-files.ts';
import { decodeImage } from '../formats/images/decode-image.ts';
import { createTexelBudget } from '../formats/limits.ts';
import type { Bitmap } from '../level/level.ts';
import { loadImage as loadAnywhere } from './load-image.ts';

/** Reads an image from a path, a URL or its file's bytes, with the decoders that levels use. */
export async function loadImage(source: string | URL | Uint8Array): Promise<Bitmap> {
  const path = source instanceof Uint8Array ? undefined : diskPathOf(source);
  if (path === undefined) return loadAnywhere(source);
  const bytes = await diskFiles().read(path);
  if (!bytes) throw new Error(`Cannot load ${path}: there is no such file`);
  return decodeImage(bytes, path, createTexelBudget());
}
