// The formats of images. To add one, add a line to the table: its decoder loads when a file needs it.

import type { Bitmap } from '../../level/level.ts';
import { extensionOf } from '../files/extensions.ts';
import { LevelError } from '../level-error.ts';
import type { ReserveTexels } from '../limits.ts';

type Decoder = (bytes: Uint8Array, file: string, reserve: ReserveTexels) => Bitmap | Promise<Bitmap>;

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
  {
    extensions: ['.bmp'],
    signature: /^BM[^]{4}\0{4}/,
    load: async () => (await import('./bmp.ts')).decodeBmp,
  },
  {
    extensions: ['.ppm', '.pgm', '.pnm'],
    signature: /^P[2356]\s/,
    load: async () => (await import('./ppm.ts')).decodePpm,
  },
  { extensions: ['.xpm'], signature: /\/\* *XPM/, load: async () => (await import('./xpm.ts')).decodeXpm },
];

/** Formats that are known, so that a message can name them, but not read. */
const UNSUPPORTED: readonly (readonly [name: string, extension: RegExp, signature?: RegExp])[] = [
  ['GIF', /\.gif$/i, /^GIF8[79]a/],
  ['WebP', /\.webp$/i, /^RIFF[^]{4}WEBP/],
  ['AVIF', /\.avif$/i, /^[^]{4}ftypavif/],
  ['TIFF', /\.tiff?$/i, /^(II\*\0|MM\0\*)/],
  ['TGA', /\.tga$/i],
  ['SVG', /\.svg$/i],
];

const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, HEAD_LENGTH));

/** What to say of a file that is an image in a format that is not read. */
export function unsupportedImage(path: string, bytes: Uint8Array = new Uint8Array()): string | undefined {
  const head = headOf(bytes);
  const format = UNSUPPORTED.find(
    ([, extension, signature]) => signature?.test(head) || extension.test(path),
  );
  return format && `${format[0]} images are not supported; save it as PNG`;
}

/** Why a path is not read as an image. */
export const refusalOf = (path: string): string =>
  unsupportedImage(path) ?? 'only PNG, JPEG, BMP, PPM and XPM images are read';

const formatOf = (path: string): ImageFormat | undefined =>
  FORMATS.find(({ extensions }) => extensions.includes(extensionOf(path)));

export const isImagePath = (path: string): boolean => formatOf(path) !== undefined;

export async function decodeImage(bytes: Uint8Array, file: string, reserve: ReserveTexels): Promise<Bitmap> {
  const head = headOf(bytes);
  const refusal = unsupportedImage(file, bytes);
  const format =
    FORMATS.find(({ signature }) => signature.test(head)) ?? (refusal ? undefined : formatOf(file));
  if (!format) throw new LevelError(refusal ?? refusalOf(file), { file });
  return (await format.load())(bytes, file, reserve);
}
