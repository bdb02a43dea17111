// The formats of images. To add one, add a line to the table: its decoder loads when a file needs it.

import { extname } from 'pathe';
import type { Bitmap } from '../../level/level.ts';
import { LevelError } from '../level-error.ts';
import type { ClaimTexels } from '../limits.ts';

type Decoder = (bytes: Uint8Array, file: string, claim: ClaimTexels) => Bitmap | Promise<Bitmap>;

interface ImageFormat {
  readonly extensions: readonly string[];
  /** Tested on the first bytes, since people convert a picture by renaming it. */
  readonly signature: RegExp;
  load(): Promise<Decoder>;
}

const HEAD_LENGTH = 64;

const FORMATS: readonly ImageFormat[] = [
  { extensions: ['.png'], signature: /^\x89PNG/, load: async () => (await import('./png.ts')).decodePng },
  {
    extensions: ['.jpg', '.jpeg'],
    signature: /^\xff\xd8\xff/,
    load: async () => (await import('./jpeg.ts')).decodeJpeg,
  },
  { extensions: ['.xpm'], signature: /\/\* *XPM/, load: async () => (await import('./xpm.ts')).decodeXpm },
];

export const NOT_AN_IMAGE = 'only PNG, JPEG and XPM images are read';

const formatOf = (path: string): ImageFormat | undefined =>
  FORMATS.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));

export const isImagePath = (path: string): boolean => formatOf(path) !== undefined;

export async function decodeImage(bytes: Uint8Array, file: string, claim: ClaimTexels): Promise<Bitmap> {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_LENGTH));
  const format = FORMATS.find(({ signature }) => signature.test(head)) ?? formatOf(file);
  if (!format) throw new LevelError(NOT_AN_IMAGE, { file });
  return (await format.load())(bytes, file, claim);
}
