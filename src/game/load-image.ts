// Loads a game's own pictures.

import { decodeImage } from '../formats/images/decode-image.ts';
import { createTexelBudget } from '../formats/limits.ts';
import type { Bitmap } from '../level/level.ts';

/** Reads an image from a URL or from its file's bytes, with the decoders that levels use. */
export async function loadImage(source: string | URL | Uint8Array): Promise<Bitmap> {
  if (source instanceof Uint8Array) return decodeImage(source, 'the image', createTexelBudget());
  const response = await fetch(source);
  if (!response.ok) throw new Error(`Cannot load ${String(source)}: the server answered ${response.status}`);
  return decodeImage(new Uint8Array(await response.arrayBuffer()), String(source), createTexelBudget());
}
