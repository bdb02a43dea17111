// The formats of level files. To add one, add a line to the table: its reader loads when a file needs it.

import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { extensionOf, isPartPath, isSourcePath, PART_EXTENSIONS } from '../files/extensions.ts';
import { isImagePath, unsupportedImage } from '../images/decode-image.ts';
import { LevelError, skipBadFile } from '../level-error.ts';
import { draftLevel } from '../level-json.ts';
import { MAX_SEARCHED_SOURCE } from '../limits.ts';
import { isPastedList, looksLikeCode, looksLikeGrid } from '../grids/grid-lines.ts';
import { toText } from '../files/to-text.ts';
import { LEVEL_KINDS, quote } from '../wording.ts';

type Read = () => Promise<Uint8Array | undefined>;

interface LevelFormat {
  /** The extensions that mean this format, whatever the text. */
  readonly own?: readonly string[];
  /** Those that it shares with other formats or programs. It is the guess for them if no text fits. */
  readonly shared?: readonly string[];
  readonly fits: (text: string) => boolean;
  /** Whether it takes a text that has one of its `shared` extensions, even if another format fits too. */
  readonly claims?: (text: string) => boolean;
  read(text: string, source: ReaderInput): Promise<ParsedLevel>;
}

/** Tiled's JavaScript export has the JSON inside a call. */
const isTiled = (text: string): boolean =>
  /^\s*</.test(text)
    ? /<map\s[^<]*\btilewidth\b/.test(text)
    : /\{\s*"/.test(text) && /"layers"\s*:\s*\[/.test(text) && /"tilewidth"\s*:\s*\d/.test(text);

/** JPEG blurs colours, and XPM is only used for textures. */
const isPixelMapPath = (path: string): boolean => isImagePath(path) && !/\.(jpe?g|xpm)$/i.test(path);

const TILED: LevelFormat = {
  own: ['.tmx', '.tmj'],
  fits: isTiled,
  read: async (text, source) => (await import('../tiled/read-tiled.ts')).readTiled(text, source),
};

const GRID: LevelFormat = {
  shared: ['.map', '.txt', '.csv', '.tsv', '.lvl', '.level', '.maze'],
  fits: looksLikeGrid,
  claims: isPastedList,
  read: async (text, source) => (await import('../grids/read-text.ts')).readText(text, source),
};

const FORMATS: readonly LevelFormat[] = [
  TILED,
  {
    shared: ['.json'],
    fits: (text) => /^\s*(\[\s*["[]|[{/][^]*"(map"\s*:\s*\[|legend"\s*:))/.test(text),
    // With a typo in its key, a level that has one row on each line would pass for a grid.
    claims: (text) => /[[{]/.test(text) && !isTiled(text),
    async read(text, source) {
      const { value, locate } = (await import('../json/parse-json.ts')).parseJson(text, source.file);
      if (!Array.isArray(value)) return draftLevel(value, locate);
      return (await import('../grids/json-rows.ts')).readJsonRows(value, locate, source);
    },
  },
  {
    own: ['.cub'],
    fits: (text) =>
      /^[ \t]*(NO|SO|WE|EA)[ \t]+[^\s/]{0,99}(\/|\.xpm|\.png)/m.test(text.slice(0, 2 ** 16)) &&
      /^[ \t]*1[1 ]+$/m.test(text),
    read: async (text, source) => (await import('../cub/read-cub.ts')).readCub(text, source),
  },
  GRID,
];

const formatBy = (kind: 'own' | 'shared', path: string): LevelFormat | undefined =>
  FORMATS.find((format) => format[kind]?.includes(extensionOf(path)));

/** Whether a file may be a level or a part of one, going by its name. */
export const isMapPath = (path: string): boolean =>
  isPartPath(path) || (formatBy('own', path) ?? formatBy('shared', path)) !== undefined;

/** Whether a file met in a folder is a level, as `package.json` and `README.txt` are not. */
export async function isLevelFile(path: string, read: Read): Promise<boolean> {
  if (!formatBy('shared', path)) return formatBy('own', path) !== undefined;
  const text = new TextDecoder().decode(await read().catch(skipBadFile));
  return FORMATS.some(({ fits }) => fits(text));
}

/** Whether a file's name allows it to hold a map, though most files with such a name do not. */
export const mayHoldMap = (path: string): boolean => isSourcePath(path) || extensionOf(path) === '';

/** The pictures in a folder are textures, except for those that are named as maps. */
const isNamedAsMap = (path: string): boolean =>
  /(^|[^a-z])(map|level|maze)s?([^a-z]|$)/i.test(path.split('/').slice(-2).join('/'));

/** Whether a file is a picture in a few colours, with a wall all round it. */
export async function isMapPicture(path: string, read: Read): Promise<boolean> {
  const bytes = isPixelMapPath(path) ? await read().catch(skipBadFile) : undefined;
  if (!bytes) return false;
  const { isClosedPicture } = await import('../grids/picture.ts');
  return (await isClosedPicture(bytes, path).catch(skipBadFile)) ?? false;
}

/** As `isLevelFile`, and also for source code, pictures and files with no extension that surely hold a map. */
export async function holdsLevel(path: string, read: Read): Promise<boolean> {
  if (isImagePath(path)) return isNamedAsMap(path) && isMapPicture(path, read);
  if (!mayHoldMap(path)) return isLevelFile(path, read);
  async function hasMap(): Promise<boolean> {
    const bytes = (await read()) ?? new Uint8Array();
    if (isSourcePath(path) && bytes.length > MAX_SEARCHED_SOURCE) return false;
    const text = toText(bytes, path, isSourcePath(path));
    if (!isSourcePath(path)) return FORMATS.some(({ fits }) => fits(text));
    return isTiled(text) || (await import('../grids/source-code.ts')).sourceSections(text, path, path).isSure;
  }
  return (await hasMap().catch(skipBadFile)) ?? false;
}

/** A file's format, by its extension or, if that does not decide, by its text. */
function formatOf(text: string, path: string): LevelFormat | undefined {
  if (isSourcePath(path)) return isTiled(text) ? TILED : GRID;
  const guess = formatBy('shared', path);
  return (
    formatBy('own', path) ??
    (guess?.claims?.(text) ? guess : FORMATS.find(({ fits }) => fits(text))) ??
    guess ??
    (looksLikeCode(text) ? GRID : undefined)
  );
}

/** The names of the levels in a file, best first. The only level of a file has none. */
export async function sectionNames(path: string, read: Read): Promise<(string | undefined)[]> {
  async function names(): Promise<(string | undefined)[]> {
    const text = toText((await read()) ?? new Uint8Array(), path, isSourcePath(path));
    if (formatOf(text, path) !== GRID) return [];
    const { sections } = await (await import('../grids/read-text.ts')).sectionsIn(text, { path, file: path });
    return sections.map(({ name }) => name);
  }
  const isText = !isImagePath(path) && !formatBy('own', path) && extensionOf(path) !== '.json';
  // A file's own fault is reported when it is loaded.
  const found = (isText && (await names().catch(skipBadFile))) || [];
  return found.length > 1 ? found : [undefined];
}

export async function readLevelFile(bytes: Uint8Array, source: ReaderInput): Promise<ParsedLevel> {
  const { path, file } = source;
  if (isPixelMapPath(path)) return (await import('../grids/picture.ts')).readPicture(bytes, source);
  if (isImagePath(path) || PART_EXTENSIONS.includes(extensionOf(path))) {
    const kind = isImagePath(path) ? 'an image' : 'a tileset or template';
    throw new LevelError(`this is ${kind}, not a level; open the level that uses it`, { file });
  }
  const refusal = unsupportedImage(path, bytes);
  if (refusal) throw new LevelError(refusal, { file });
  const text = toText(bytes, file, isSourcePath(path));
  if (!/\S/.test(text)) throw new LevelError('the file is empty', { file });
  const format = formatOf(text, path);
  if (!format) throw new LevelError(`this is not a level; expected ${LEVEL_KINDS}`, { file });
  if (source.section !== undefined && format !== GRID)
    throw new LevelError(`found no level named ${quote(source.section)}`, { file });
  return format.read(text, source);
}
