import { extname } from 'pathe';

/** Tiled's tilesets and templates. */
export const PART_EXTENSIONS = ['.tsx', '.tsj', '.tx', '.tj'];

export const extensionOf = (path: string): string => extname(path).toLowerCase();

export const isPartPath = (path: string): boolean =>
  [...PART_EXTENSIONS, '.json', '.xml'].includes(extensionOf(path));
