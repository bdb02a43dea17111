// Reads the pictures that a user brings in.

import { portablePathOf } from '../../../export/level-files.ts';
import { loadLevel, type Bitmap, type Level } from '../../../index.ts';

export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.xpm'];

export const isImage = ({ name }: File): boolean =>
  IMAGE_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));

/** The loader decodes it as the texture of a level, so that it has the same bytes and limits as any other. */
async function readImage(file: File): Promise<[string, Bitmap]> {
  if (!isImage(file)) throw new Error(`${file.name} is not a PNG, JPEG or XPM image.`);
  // A name that began with # would be taken for a colour, and one with a colon for a URL.
  const name = file.name.trim().replace(/[#:\\]/g, '_');
  const json = JSON.stringify({ map: ['.'], sky: name });
  const { images, warnings } = await loadLevel([new File([json], 'level.json'), new File([file], name)]);
  if (warnings.length > 0) throw new Error(warnings[0].replace(/^level\.json[:\d]* */, ''));
  return [name, images.get(name) as Bitmap];
}

/** By their files' names. One bad file refuses them all. */
export async function readImages(files: readonly File[]): Promise<Map<string, Bitmap>> {
  const images = new Map<string, Bitmap>();
  for (const file of files) images.set(...(await readImage(file)));
  return images;
}

/**
 * The image that a file replaces, or else its own name. A file knows nothing of its folder, so `n.xpm` stands for the
 * level's `art/n.xpm`, if that is its only one. It also stands for what Save has made of it.
 */
export function nameIn({ images }: Level, name: string): string {
  const namesakes = [...images.keys()].filter((path) => path.split(/[/\\]/).at(-1) === name);
  if (namesakes.length === 1) return namesakes[0];
  return namesakes.length === 0 && images.has(portablePathOf(name)) ? portablePathOf(name) : name;
}
