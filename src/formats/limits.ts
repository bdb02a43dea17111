import { MAX_IMAGE_SIDE, MAX_LEVEL_TEXELS, MAX_MAP_SIDE } from '../level/level.ts';
import { LevelError, LimitError, type SourceLocation } from './level-error.ts';

/** Bytes in one file. The largest image, as an XPM with 8 characters to a pixel, still fits. */
export const MAX_FILE_BYTES = 160 * 2 ** 20;
/** Files and folders in one dropped or named folder, or in one zip. */
const MAX_FILES = 50_000;
/** Bytes that the levels and images in a zip unpack to, together. */
const MAX_UNPACKED_BYTES = 2 ** 30;
/** Tiles in all the layers of a Tiled map: sixteen layers of the largest size. */
export const MAX_TILES = 16 * MAX_MAP_SIDE ** 2;
/** Different tiles in one layer of it, and different stacks of tiles on its cells. */
export const MAX_KINDS = 65_535;
/** Tilesets and templates that one Tiled map refers to. */
export const MAX_PARTS = 4096;
/** Tags in an XML file. */
export const MAX_XML_TAGS = 2_000_000;
/** Faults of one kind that are listed for a file. */
export const MAX_FAULTS = 100;
/** Levels of nested objects and lists in a JSON file, or of elements in an XML file. */
export const MAX_NESTING = 64;
/** Values in a JSON file: the cells of the largest map, and room for everything else. */
export const MAX_JSON_VALUES = 5_000_000;
/** Items in one JSON list. Each may cost a fault of its own, so this keeps a refusal quick. */
export const MAX_LIST_LENGTH = 65_536;
/** Lines in a scene or grid, and characters in one of them. The largest map fits with a space between cells. */
const MAX_LINES = 16_384;
const MAX_LINE_LENGTH = 16_384;
/** Different symbols in a scene or grid. */
export const MAX_GRID_SYMBOLS = 2048;
/** Characters in a source file. The largest map fits with three digits, a comma and a space for each cell. */
export const MAX_SOURCE_LENGTH = 32 * 2 ** 20;
/** Bytes in a source file that is searched for maps when it is not named. Larger ones are bundles and libraries. */
export const MAX_SEARCHED_SOURCE = 2 ** 19;
/** Arrays in a source file that have the shape of a map, and brackets that are open at once. */
export const MAX_ARRAYS = 4096;
/** Colours in a picture that is read as a map. One with more is a texture. */
export const MAX_MAP_COLORS = 16;
/** Characters in the path of a texture. */
export const MAX_PATH_LENGTH = 1024;

export function checkMapSize(width: number, height: number, place: SourceLocation): void {
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE)
    throw new LimitError(`the map is ${width}x${height}; the limit is ${MAX_MAP_SIDE} cells a side`, place);
}

export function checkLineLength(line: string, place: SourceLocation): void {
  if (line.length > MAX_LINE_LENGTH)
    throw new LimitError(`the line is over the limit of ${MAX_LINE_LENGTH} characters`, place);
}

/** The lines of a scene or grid. */
export function splitIntoLines(text: string, file: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw new LimitError(`the file is over the limit of ${MAX_LINES} lines`, { file });
  lines.forEach((line, index) => checkLineLength(line, { file, line: index + 1 }));
  return lines;
}

export const tooManySymbols = (place: SourceLocation): LimitError =>
  new LimitError(`the map is over the limit of ${MAX_GRID_SYMBOLS} different symbols`, place);

export function checkFileSize(bytes: number, file: string): void {
  if (bytes > MAX_FILE_BYTES)
    throw new LimitError(`the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`, { file });
}

export function checkUnpackedSize(entries: readonly { readonly size: number }[], file: string): void {
  if (entries.reduce((total, { size }) => total + size, 0) > MAX_UNPACKED_BYTES)
    throw new LimitError(`the zip unpacks to over the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB`, {
      file,
    });
}

export function checkFileCount(count: number, folder?: string): void {
  if (count > MAX_FILES)
    throw new LimitError(`the folder holds over ${MAX_FILES} files; choose a smaller one`, { file: folder });
}

/** Counts an image against a level's texel limit, or throws. Decoders call it before they allocate. */
export type ReserveTexels = (width: number, height: number, place: SourceLocation) => void;

export function createTexelBudget(): ReserveTexels {
  let left = MAX_LEVEL_TEXELS;
  return (width, height, place) => {
    const size = `the image is ${width}x${height}`;
    if (width < 1 || height < 1) throw new LevelError(`${size}, so it has no pixels`, place);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE)
      throw new LimitError(`${size}; the limit is ${MAX_IMAGE_SIDE} pixels a side`, place);
    left -= width * height;
    if (left < 0)
      throw new LimitError(`the level's images are over the limit of ${MAX_LEVEL_TEXELS} pixels`, place);
  };
}

/** Cuts a list of faults off at `MAX_FAULTS`. */
export const firstFaults = <Fault>(faults: readonly Fault[]): Fault[] => faults.slice(0, MAX_FAULTS);
