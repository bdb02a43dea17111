import { extname } from 'pathe';

/** Tiled's tilesets and templates. */
export const PART_EXTENSIONS = ['.tsx', '.tsj', '.tx', '.tj'];

const SOURCE_EXTENSIONS =
  '.c .h .cc .cpp .cxx .hh .hpp .inc .ino .cs .java .kt .pde .js .mjs .cjs .ts .html .htm .py .rs .go'.split(
    ' ',
  );

export const extensionOf = (path: string): string => extname(path).toLowerCase();

export const isSourcePath = (path: string): boolean => SOURCE_EXTENSIONS.includes(extensionOf(path));

export const isPartPath = (path: string): boolean =>
  [...PART_EXTENSIONS, '.json', '.xml'].includes(extensionOf(path));
